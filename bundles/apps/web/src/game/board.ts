import type { Face } from '../counters/sprite';
import type { Details, Option, Scene, Unit } from '../api/types';
import { DIRECTIONS, NONE, type Point } from '../map/grid';
import { covers, SEA_BOXES } from '../map/sea-boxes';
import type { Stacks } from '../map/stacks';
import type { Spot, World } from '../map/world';
import { piecesOf } from './fleet';

const ECHELONS: Record<string, string> = { division: 'XX', corps: 'XXX', army: 'XXXX' };
const KIND_ORDER = { naval: 0, air: 1, land: 2 };

const faces = new WeakMap<Unit, Face>();

/** The figures on a counter: "9-6", an HQ's "6(3)3", or the ratings that its type names. */
function factorsOf({ strength, move, facts }: Unit, printed: string[] = []): string {
  const ratings: Record<string, unknown> = { ...facts, strength, move };
  const rating = (name: string) => Number(ratings[name] ?? 0);
  if (printed.length > 0) return printed.map(rating).join('-');
  return `${strength}${rating('reorganisation') > 0 ? `(${rating('reorganisation')})` : '-'}${move}`;
}

/** Where the units of one scene stand, and how they look. Immutable. */
export class Board {
  private readonly bySpot = new Map<Spot, Unit[]>();

  constructor(
    readonly world: World,
    private readonly scene: Pick<Scene, 'units' | 'unitTypes' | 'powers'>,
  ) {
    for (const unit of Object.values(scene.units)) {
      const spot = this.spotOf(unit.id);
      if (spot !== NONE) this.bySpot.set(spot, [...this.unitsAt(spot), unit]);
    }
    for (const [spot, units] of this.bySpot) this.bySpot.set(spot, this.sorted(units));
  }

  /** Units as they are stacked: the most telling on top. At sea that is a ship, and a carrier first. */
  sorted(units: Unit[]): Unit[] {
    const weight = (unit: Unit) => {
      const kind =
        unit.seaArea && this.isShip(unit) && !this.has(unit, 'convoy')
          ? 'land'
          : this.scene.unitTypes[unit.type]?.kind;
      return (
        (unit.aboard ? -1 : KIND_ORDER[kind ?? 'land']) * 1000 +
        unit.strength +
        10 * Number(unit.facts?.['air-group'] ?? 0)
      );
    };
    return units.toSorted((one, other) => weight(other) - weight(one));
  }

  units = (ids: string[]) => ids.flatMap((id) => this.unit(id) ?? []);

  isShip = (unit: Unit) => this.scene.unitTypes[unit.type]?.kind === 'naval';

  has = (unit: Unit, trait: string) =>
    this.scene.unitTypes[unit.type]?.traits.includes(trait) ?? false;

  typeName = (unit: Unit) => this.scene.unitTypes[unit.type]?.name ?? unit.type;

  sideOf = (unit: Unit) => this.scene.powers.find(({ id }) => id === unit.power)?.side ?? '';

  cargoOf = (ship: Unit) =>
    this.unitsAt(this.spotOf(ship.id)).filter(({ aboard }) => aboard === ship.id);

  inArea = (area: string | undefined) =>
    SEA_BOXES.flatMap((box) => this.unitsAt(this.world.seaSpot(area, box)));

  /** The name of the port or the whole sea area that a unit is in. */
  stationOf(unitId: string | undefined): string {
    const spot = this.spotOf(unitId);
    return this.world.seaArea(spot)?.name ?? this.world.describe(spot);
  }

  /** The spot at a point of the map. Ships that lie off a port stand for the port. */
  spotAt(point: Point): Spot {
    const { world } = this;
    const hex = world.grid.hexAt(point);
    const around = hex === NONE ? [] : DIRECTIONS.map((side) => world.grid.neighbour(hex, side));
    const port = around.find((each) => {
      if (!this.unitsAt(each).some(this.isShip)) return false;
      const [{ x, y }, offset] = [world.point(each), world.anchorage(each)];
      return covers(world.grid, { x: x + offset.x, y: y + offset.y, side: 1.1 }, point);
    });
    return port ?? world.spotAt(point);
  }

  unit = (id: string | undefined): Unit | undefined =>
    id !== undefined && Object.hasOwn(this.scene.units, id) ? this.scene.units[id] : undefined;

  /** The units of a spot, from the top of the stack down. */
  unitsAt = (spot: Spot) => this.bySpot.get(spot) ?? [];

  spotOf = (unitId: string | undefined): Spot => {
    const unit = this.unit(unitId);
    if (unit?.aboard) return this.spotOf(unit.aboard);
    if (unit?.seaArea) return this.world.seaSpot(unit.seaArea, unit.box ?? 0);
    return this.world.grid.parse(unit?.hex);
  };

  /** The unit that an option stands for, if any. */
  unitOf = (option: Option) => this.unit(option.details.unit) ?? this.unit(option.id);

  /** Where an option lies on the map. A whole sea area is all its boxes. */
  spotsOf = ({ id, details }: Pick<Option, 'id' | 'details'>): Spot[] => {
    const { world } = this;
    const boxes = typeof details.box === 'number' ? [details.box] : SEA_BOXES;
    const readings = [
      [world.grid.parse(details.hex)],
      [world.grid.parse(id)],
      boxes.map((box) => world.seaSpot(details.seaArea ?? id, box)),
      [this.spotOf(details.unit ?? id)],
      [...new Set((details.units ?? []).map(this.spotOf))],
    ];
    const found = readings.map((spots) => spots.filter((spot) => spot !== NONE));
    return found.find((spots) => spots.length > 0) ?? [];
  };

  /** Where a decision, an event or a note takes place. */
  placeOf(details: Details): Spot | undefined {
    const hex = details.hex ?? details.path?.at(-1);
    return this.spotsOf({ id: '', details: { ...details, hex } })[0];
  }

  route = (path: string[] | undefined): Spot[] =>
    (path ?? []).flatMap((id) => this.spotsOf({ id, details: { box: 2 } }));

  /** The way that a move goes: by its hexes, or through its sea areas to where it ends. */
  course({ path, route, seaArea, box, hex }: Details): Spot[] {
    if (!route) return this.route(path);
    const passed = this.route(route.filter((area) => area !== seaArea));
    return [
      ...passed,
      seaArea ? this.world.seaSpot(seaArea, box ?? 2) : this.world.grid.parse(hex),
    ];
  }

  get stacks(): Stacks {
    return new Map([...this.bySpot.keys()].map((spot) => [spot, piecesOf(this, spot)]));
  }

  face(unit: Unit): Face {
    let face = faces.get(unit);
    if (!face) faces.set(unit, (face = this.print(unit)));
    return face;
  }

  private print(unit: Unit): Face {
    const { colour } = this.scene.powers.find(({ id }) => id === unit.power) ?? unit;
    const type = this.scene.unitTypes[unit.type];
    const badge = unit.outOfSupply ? '!' : unit.badges?.[0];
    return {
      colour: unit.colour,
      symbol: type?.symbol ?? unit.type,
      echelon: ECHELONS[unit.size] ?? '',
      factors: factorsOf(unit, type?.printed),
      name: unit.name,
      nation: colour === unit.colour ? '' : unit.country.slice(0, 3).toUpperCase(),
      spent: unit.spent ?? false,
      badge: badge ? { text: badge, warning: unit.outOfSupply ?? false } : undefined,
    };
  }
}
