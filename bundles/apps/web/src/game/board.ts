import type { Face } from '../counters/sprite';
import type { Details, Option, Scene, Unit } from '../api/types';
import { NONE } from '../map/grid';
import type { Stacks } from '../map/stacks';
import { SEA_BOXES, type Spot, type World } from '../map/world';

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
    const weight = (unit: Unit) =>
      KIND_ORDER[scene.unitTypes[unit.type]?.kind ?? 'land'] * 1000 + unit.strength;
    for (const unit of Object.values(scene.units)) {
      const spot = this.spotOf(unit.id);
      if (spot !== NONE) this.bySpot.set(spot, [...this.unitsAt(spot), unit]);
    }
    for (const units of this.bySpot.values())
      units.sort((one, other) => weight(other) - weight(one));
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

  get stacks(): Stacks {
    const stacks: Stacks = new Map();
    for (const [spot, units] of this.bySpot) {
      const counters = units.filter((unit) => !unit.aboard);
      stacks.set(spot, counters.map((unit) => ({ id: unit.id, face: this.face(unit) })).reverse());
    }
    return stacks;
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
