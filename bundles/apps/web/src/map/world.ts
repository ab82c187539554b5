import { HexLayer, unpack } from '../api/layers';
import type { WorldMap } from '../api/types';
import { DIRECTIONS, Grid, NONE, type Point } from './grid';
import { covers, layBoxes, SEA_BOXES, type Square } from './sea-boxes';

type Located<T, K extends keyof T> = Omit<T, K> & Record<K, number>;

export type Place = Located<WorldMap['places'][number], 'hex'>;
export type Country = Located<WorldMap['countries'][number], 'labelHex'>;
export type SeaArea = Located<WorldMap['seaAreas'][number], 'labelHex'>;
export type Label = Located<WorldMap['labels'][number], 'hex'>;

/** Somewhere a counter can stand: a hex's number, or a greater number for a sea box. */
export type Spot = number;

/** How far from the middle of their port ships lie. */
const OFFSHORE = 1.3;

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
  private readonly boxes: Square[];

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
    this.boxes = this.seaAreas.flatMap(({ labelHex }) =>
      layBoxes(grid, labelHex, (hex) => this.openSea(hex) === this.openSea(labelHex)),
    );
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

  seaBox = (area: SeaArea, box: number) => this.square(this.seaSpot(area.id, box));

  /** The room that a spot has for counters. */
  square = (spot: Spot): Square =>
    this.boxes[spot - this.grid.size] ?? { ...this.grid.centre(spot), side: OFFSHORE };

  /** The offset from a port to the water where its ships lie, clear of the name below if it can be. */
  anchorage(hex: number): Point {
    const { grid } = this;
    const port = grid.centre(hex);
    const waters = DIRECTIONS.map((side) => grid.neighbour(hex, side))
      .filter((next) => next !== NONE && !this.isLand(next))
      .map((next) => grid.near(grid.centre(next), port.x))
      .map(({ x, y }) => ({ x: x - port.x, y: y - port.y }));
    const awkward = ({ x, y }: Point) => y - 2 * Math.abs(x) - 0.1 * x;
    const [best = { x: 1, y: -0.5 }] = waters.sort((one, other) => awkward(one) - awkward(other));
    const share = OFFSHORE / Math.max(Math.abs(best.x), Math.abs(best.y));
    return { x: best.x * share, y: best.y * share };
  }

  seaSpot(areaId: unknown, box: number): Spot {
    const index = this.seaAreas.findIndex(({ id }) => id === areaId);
    return index < 0 ? NONE : this.grid.size + index * SEA_BOXES.length + box;
  }

  seaName = (areaId: string) => this.seaAreas.find(({ id }) => id === areaId)?.name ?? areaId;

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
    return this.boxes[spot - this.grid.size] ?? this.grid.centre(spot);
  }

  spotAt(point: Point): Spot {
    const box = this.boxes.findIndex((square) => covers(this.grid, square, point));
    return box < 0 ? this.grid.hexAt(point) : this.grid.size + box;
  }

  /** A spot in words: "Minsk", "North Sea, box 2" or "Hex 196,45". */
  describe(spot: Spot): string {
    const sea = this.seaArea(spot)?.name;
    if (!this.isHex(spot)) return `${sea ?? 'At sea'}, box ${this.boxOf(spot)}`;
    return this.place(spot)?.name ?? sea ?? `Hex ${this.grid.name(spot)}`;
  }

  boxOf(spot: Spot): number {
    return (spot - this.grid.size) % SEA_BOXES.length;
  }
}
