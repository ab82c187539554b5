import { HexLayer, unpack } from '../api/layers';
import type { WorldMap } from '../api/types';
import { boxAround, centreOf, DIRECTIONS, Grid, NONE, type Point } from './grid';

type Located<T, K extends keyof T> = Omit<T, K> & Record<K, number>;

export type Place = Located<WorldMap['places'][number], 'hex'>;
export type Country = Located<WorldMap['countries'][number], 'labelHex'>;
export type SeaArea = Located<WorldMap['seaAreas'][number], 'labelHex'>;
export type Label = Located<WorldMap['labels'][number], 'hex'>;

/** Somewhere a counter can stand: a hex's number, or a greater number for a sea box. */
export type Spot = number;

export const SEA_BOXES = [0, 1, 2, 3, 4] as const;
export const BOX_SIDE = 1.3;

const WATER = new Set(['sea', 'lake']);

/** The map, unpacked so that every question about a hex is an array look-up. */
export class World {
  readonly grid: Grid;
  readonly version: string;
  readonly terrains: string[];
  readonly features: string[];
  readonly places: Place[];
  readonly countries: Country[];
  readonly seaAreas: SeaArea[];
  readonly labels: Label[];
  readonly weatherZones: HexLayer;

  private readonly ground: HexLayer;
  private readonly nations: HexLayer;
  private readonly seas: HexLayer;
  private readonly sides: Int32Array[];
  private readonly placeAt: Map<number, Place>;
  private readonly land: Uint8Array;
  private readonly shore: Int32Array;
  private readonly waterSides: number;
  /** The hex in which each sea box is printed. */
  private readonly boxHexes: number[];

  /** @param objectives the ids of the places that count in this scenario */
  constructor(map: WorldMap, objectives: string[] = []) {
    const grid = (this.grid = new Grid(map.columns, map.rows, map.wraps));
    const labelled = <T extends { labelHex?: string }>(areas: T[]) =>
      areas
        .map((area) => ({ ...area, labelHex: grid.parse(area.labelHex) }))
        .filter((area) => area.labelHex !== NONE);
    this.version = map.version;
    this.features = map.features;
    this.terrains = map.terrain.ids.filter((id) => !WATER.has(id));
    this.places = map.places.map((place) => ({
      ...place,
      hex: grid.parse(place.hex),
      objective: objectives.includes(place.id),
    }));
    this.labels = map.labels.map((label) => ({ ...label, hex: grid.parse(label.hex) }));
    this.countries = labelled(map.countries);
    this.seaAreas = labelled(map.seaAreas);
    this.weatherZones = HexLayer.of(map.weatherZone, grid.size);
    this.ground = HexLayer.of(map.terrain, grid.size);
    this.nations = HexLayer.of(map.country, grid.size);
    this.seas = HexLayer.of(map.seaArea, grid.size);
    this.sides = map.sides.map((runs) => unpack(runs, grid.size));
    this.placeAt = new Map(this.places.map((place) => [place.hex, place]));
    this.waterSides = this.mask('sea') | this.mask('lake') | this.mask('strait');
    const dry = map.terrain.ids.map((id) => (WATER.has(id) ? 0 : 1));
    this.land = new Uint8Array(grid.size).map((_, hex) => dry[this.ground.index(hex)] ?? 0);
    this.shore = this.findShores();
    this.boxHexes = this.seaAreas.flatMap((area) => this.findBoxes(area));
  }

  private findShores(): Int32Array {
    const shore = new Int32Array(this.grid.size).fill(NONE);
    for (let hex = 0; hex < shore.length; hex++) {
      if (!this.isLand(hex)) continue;
      shore[hex] = hex;
      for (const direction of DIRECTIONS) {
        const next = this.grid.neighbour(hex, direction);
        if (next !== NONE && !this.isLand(next)) shore[next] = hex;
      }
    }
    return shore;
  }

  /** Five hexes of open water by an area's name, in a row from west to east if there is room. */
  private findBoxes({ labelHex }: SeaArea): number[] {
    const middle = this.grid.centre(labelHex);
    const near: (Point & { hex: number })[] = [];

    this.grid.each(this.grid.patch(boxAround(middle, 0), 5), (hex, column, row) => {
      if (this.openSea(hex) === this.openSea(labelHex))
        near.push({ hex, ...centreOf(column, row) });
    });
    const away = ({ x, y }: Point) => Math.abs(x - middle.x) + 4 * Math.abs(y - middle.y - 0.4);
    const best = near.sort((one, other) => away(one) - away(other)).slice(0, SEA_BOXES.length);
    best.sort((one, other) => one.x - other.x || one.y - other.y);
    return SEA_BOXES.map((number) => best[number]?.hex ?? labelHex);
  }

  isLand = (hex: number) => this.land[hex] === 1;

  terrain = (hex: number) => this.ground.id(hex) ?? 'sea';

  /** The hex itself if it is land, else a neighbour that is, else NONE. */
  nearestLand = (hex: number) => this.shore[hex] ?? NONE;

  isNearLand = (hex: number) => this.nearestLand(hex) !== NONE;

  /** The terrain, carried one hex out to sea so that its colour reaches a curved coast. */
  shoreTerrain = (hex: number) => this.terrain(this.nearestLand(hex));

  countryIndex = (hex: number) => this.nations.index(hex);

  /** A number for the sea area of a hex of open water, or -1. */
  openSea = (hex: number) => (this.isLand(hex) ? -1 : this.seas.index(hex));

  place = (hex: number) => this.placeAt.get(hex);

  country = (hex: number) => this.countries.find(({ id }) => id === this.nations.id(hex));

  /** Whether water parts two land hexes. */
  isChannel = (hex: number, direction: number) =>
    ((this.sides[direction]?.[hex] ?? 0) & this.waterSides) !== 0 &&
    this.isLand(hex) &&
    this.isLand(this.grid.neighbour(hex, direction));

  sideTest(feature: string): (hex: number, direction: number) => boolean {
    const mask = this.mask(feature);
    return (hex, direction) => ((this.sides[direction]?.[hex] ?? 0) & mask) !== 0;
  }

  private mask(feature: string): number {
    const bit = this.features.indexOf(feature);
    return bit < 0 ? 0 : 1 << bit;
  }

  seaBox = (area: SeaArea, box: number) => this.point(this.seaSpot(area.id, box));

  seaSpot(areaId: unknown, box: number): Spot {
    const index = this.seaAreas.findIndex(({ id }) => id === areaId);
    return index < 0 ? NONE : this.grid.size + index * SEA_BOXES.length + box;
  }

  isHex = (spot: Spot) => spot >= 0 && spot < this.grid.size;

  /** The sea area of a box, or of a hex of open water. */
  seaArea(spot: Spot): SeaArea | undefined {
    if (spot >= this.grid.size) {
      return this.seaAreas[Math.floor((spot - this.grid.size) / SEA_BOXES.length)];
    }
    return this.isLand(spot)
      ? undefined
      : this.seaAreas.find(({ id }) => id === this.seas.id(spot));
  }

  point(spot: Spot): Point {
    return this.grid.centre(this.boxHexes[spot - this.grid.size] ?? spot);
  }

  spotAt(point: Point): Spot {
    const hex = this.grid.hexAt(point);
    const box = this.boxHexes.indexOf(hex);
    return box < 0 ? hex : this.grid.size + box;
  }

  /** A spot in words: "Minsk", "North Sea, box 2" or "Hex 196,45". */
  describe(spot: Spot): string {
    const sea = this.seaArea(spot)?.name;
    if (!this.isHex(spot)) return `${sea ?? 'At sea'}, box ${this.boxOf(spot)}`;
    return this.place(spot)?.name ?? sea ?? `Hex ${this.grid.name(spot)}`;
  }

  private boxOf(spot: Spot): number {
    return (spot - this.grid.size) % SEA_BOXES.length;
  }
}
