import { HexLayer, unpack } from '../api/layers';
import type { WorldMap } from '../api/types';
import { DIRECTIONS, Grid, NONE, type Point } from './grid';

type Located<T, K extends keyof T> = Omit<T, K> & Record<K, number>;

export type Place = Located<WorldMap['places'][number], 'hex'>;
export type Country = Located<WorldMap['countries'][number], 'labelHex'>;
export type SeaArea = Located<WorldMap['seaAreas'][number], 'labelHex'>;
export type Label = Located<WorldMap['labels'][number], 'hex'>;

/** Somewhere a counter can stand: a hex's number, or a greater number for a sea box. */
export type Spot = number;

export const SEA_BOXES = [0, 1, 2, 3, 4] as const;
export const BOX_SIDE = 1.5;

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

  constructor(map: WorldMap) {
    const grid = (this.grid = new Grid(map.columns, map.rows, map.wraps));
    const labelled = <T extends { labelHex?: string }>(areas: T[]) =>
      areas
        .map((area) => ({ ...area, labelHex: grid.parse(area.labelHex) }))
        .filter((area) => area.labelHex !== NONE);
    this.version = map.version;
    this.features = map.features;
    this.terrains = map.terrain.ids.filter((id) => !WATER.has(id));
    this.places = map.places.map((place) => ({ ...place, hex: grid.parse(place.hex) }));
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

  /** The middle of one of a sea area's boxes, which stand in a row under its name. */
  seaBox(area: SeaArea, box: number): Point {
    const { x, y } = this.grid.centre(area.labelHex);
    return { x: x + (box - 2) * BOX_SIDE, y };
  }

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
    const area = this.isHex(spot) ? undefined : this.seaArea(spot);
    return area ? this.seaBox(area, this.boxOf(spot)) : this.grid.centre(spot);
  }

  spotAt(point: Point): Spot {
    const hex = this.grid.hexAt(point);
    const area = this.seaArea(hex);
    if (!area) return hex;
    const middle = this.grid.near(this.seaBox(area, 2), point.x);
    const box = Math.round((point.x - middle.x) / BOX_SIDE) + 2;
    const inside =
      box >= 0 && box < SEA_BOXES.length && Math.abs(point.y - middle.y) < BOX_SIDE / 2;
    return inside ? this.seaSpot(area.id, box) : hex;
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
