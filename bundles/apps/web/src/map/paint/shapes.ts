import {
  between,
  centreOf,
  cornerOf,
  DIRECTIONS,
  type Grid,
  middleOfSide,
  nextColumn,
  nextRow,
  NONE,
  type Patch,
  type Point,
} from '../grid';
import type { Warp } from './noise';

export type SideTest = (hex: number, direction: number) => boolean;

/** The closed rings of hex corners that bound the members of a patch. */
export function rings(grid: Grid, patch: Patch, isMember: (hex: number) => boolean): Point[][] {
  const width = patch.east - patch.west + 3;
  const cell = (column: number, row: number) =>
    (row - patch.north + 1) * width + column - patch.west + 1;
  // Bit 6 marks a member, and bits 0 to 5 those of its sides that have been walked.
  const marks = new Uint8Array(width * (patch.south - patch.north + 3));
  const has = (column: number, row: number, direction: number) =>
    marks[cell(nextColumn(column, direction), nextRow(column, row, direction))] !== 0;
  const walked = (column: number, row: number, side: number) =>
    ((marks[cell(column, row)] ?? 0) & (1 << side)) !== 0;

  function walk(column: number, row: number, side: number): Point[] {
    const ring: Point[] = [];
    while (!walked(column, row, side)) {
      marks[cell(column, row)] = (marks[cell(column, row)] ?? 0) | (1 << side);
      ring.push(cornerOf(centreOf(column, row), side));
      const turn = (side + 1) % 6;
      if (has(column, row, turn)) {
        [column, row, side] = [
          nextColumn(column, turn),
          nextRow(column, row, turn),
          (side + 5) % 6,
        ];
      } else {
        side = turn;
      }
    }
    return ring;
  }

  grid.each(patch, (hex, column, row) => {
    if (isMember(hex)) marks[cell(column, row)] = 1 << 6;
  });
  const found: Point[][] = [];
  grid.each(patch, (_, column, row) => {
    if (marks[cell(column, row)] === 0) return;
    for (const side of DIRECTIONS) {
      if (!has(column, row, side) && !walked(column, row, side))
        found.push(walk(column, row, side));
    }
  });
  return found;
}

export function polygons(all: Point[][]): Path2D {
  const path = new Path2D();
  for (const ring of all) {
    for (const [index, { x, y }] of ring.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    path.closePath();
  }
  return path;
}

export const hexagon = (centre: Point, radius = 1) =>
  DIRECTIONS.map((corner) => cornerOf(centre, corner, radius));

/** Draws the curves of one tile. A curve depends only on the hexes near it, so tiles join up. */
export class Shapes {
  private readonly steps: number;

  constructor(
    private readonly grid: Grid,
    private readonly patch: Patch,
    private readonly warp: Warp,
    scale: number,
  ) {
    this.steps = Math.max(1, Math.min(8, Math.round(scale / 5)));
  }

  /** The outline of a set of hexes, with the corners worn off. */
  area(isMember: (hex: number) => boolean): Path2D {
    const around = <T>(ring: Point[], make: (before: Point, at: Point, after: Point) => T) =>
      ring.map((at, index) =>
        make(ring.at(index - 1) ?? at, at, ring[(index + 1) % ring.length] ?? at),
      );
    return polygons(
      rings(this.grid, this.patch, isMember).map((ring) => {
        // An islet keeps its size, so that a counter still stands on land.
        const pull = ring.length <= 6 ? 0.1 : 0.36;
        const eased = around(ring, (before, at, after) =>
          between(at, between(before, after), pull),
        );
        return around(eased, (before, at, after) =>
          this.bend(between(before, at), at, between(at, after)).slice(1),
        ).flat();
      }),
    );
  }

  /** Lines that run along hexsides, such as rivers. A loose end runs on by `overshoot`. */
  along(has: SideTest, overshoot = 0): Path2D {
    const path = new Path2D();
    this.grid.each(this.patch, (hex, column, row) => {
      // Every corner of the grid is the first or second corner of exactly one hex.
      for (const corner of [0, 1]) {
        const before = (corner + 5) % 6;
        const outer = this.grid.neighbour(hex, before);
        const third = outer !== NONE && has(outer, corner + 1);
        if (!third && !has(hex, before) && !has(hex, corner)) continue;
        const centre = centreOf(column, row);
        const ends = [before, corner]
          .filter((side) => has(hex, side))
          .map((side) => middleOfSide(centre, side));
        if (third) ends.push(cornerOf(centre, corner, 1.5));
        this.junction(path, cornerOf(centre, corner), ends, overshoot);
      }
    });
    return path;
  }

  /** Lines that cross hexsides, such as railways. They pass through the middle of a station. */
  across(has: SideTest, isStation: (hex: number) => boolean): Path2D {
    const path = new Path2D();
    this.grid.each(this.patch, (hex, column, row) => {
      const sides = DIRECTIONS.filter((side) => has(hex, side));
      if (sides.length === 0) return;
      const centre = centreOf(column, row);
      const ends = sides.map((side) => middleOfSide(centre, side));
      for (const group of isStation(hex) ? ends.map((end) => [end]) : [ends]) {
        this.junction(path, centre, group, 0);
      }
    });
    return path;
  }

  private junction(path: Path2D, at: Point, ends: Point[], overshoot: number): void {
    const add = (points: Point[]) => {
      for (const [index, { x, y }] of points.entries()) path[index ? 'lineTo' : 'moveTo'](x, y);
    };
    const [first, second] = ends;
    if (first && second && ends.length === 2) {
      add(this.bend(first, at, second));
      return;
    }
    for (const end of ends) {
      const tip = ends.length === 1 ? between(end, at, 1 + 2 * overshoot) : at;
      add(this.bend(end, between(end, tip), tip));
    }
  }

  private bend(from: Point, control: Point, to: Point): Point[] {
    const points: Point[] = [];
    for (let step = 0; step <= this.steps; step++) {
      const share = step / this.steps;
      points.push(
        this.warp(between(between(from, control, share), between(control, to, share), share)),
      );
    }
    return points;
  }
}

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
  cap?: CanvasLineCap;
}

export function stroke(pen: CanvasRenderingContext2D, path: Path2D, style: Stroke): void {
  pen.strokeStyle = style.colour;
  pen.lineWidth = style.width;
  pen.lineJoin = 'round';
  pen.lineCap = style.cap ?? (style.dash ? 'butt' : 'round');
  pen.setLineDash(style.dash ?? []);
  pen.stroke(path);
  pen.setLineDash([]);
}

export function fill(pen: CanvasRenderingContext2D, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}
