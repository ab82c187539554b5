/** A position on the map. The unit is the length of a hexside. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A block of hexes, ends included. Its columns may run past either edge of a map that wraps. */
export interface Patch {
  west: number;
  east: number;
  north: number;
  south: number;
}

export const NONE = -1;
const COLUMN_WIDTH = 1.5;
export const ROW_HEIGHT = Math.sqrt(3);
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

const HALF = ROW_HEIGHT / 2;
const CORNER_X = [-0.5, 0.5, 1, 0.5, -0.5, -1];
const CORNER_Y = [-HALF, -HALF, 0, HALF, HALF, 0];
const COLUMN_STEP = [0, 1, 1, 0, -1, -1];
const ROW_STEP = [-1, -1, 0, 1, 0, -1, -1, 0, 1, 1, 1, 0];

export const modulo = (value: number, period: number) =>
  value - period * Math.floor(value / period);

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

export const nextColumn = (column: number, direction: number) =>
  column + (COLUMN_STEP[direction] ?? 0);

export const nextRow = (column: number, row: number, direction: number) =>
  row + (ROW_STEP[(column & 1) * 6 + direction] ?? 0);

export function centreOf(column: number, row: number): Point {
  return { x: column * COLUMN_WIDTH, y: (row + (column & 1) / 2) * ROW_HEIGHT };
}

/** Side `d` of a hex runs clockwise from corner `d` to corner `d + 1`. */
export function cornerOf(centre: Point, corner: number, radius = 1): Point {
  return {
    x: centre.x + (CORNER_X[corner % 6] ?? 0) * radius,
    y: centre.y + (CORNER_Y[corner % 6] ?? 0) * radius,
  };
}

export function between(from: Point, to: Point, share = 0.5): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function boxAround({ x, y }: Point, across: number, down = across): Box {
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

export const middleOfSide = (centre: Point, side: number) =>
  between(cornerOf(centre, side), cornerOf(centre, side + 1));

/** Flat-topped hexes, numbered and named as the engine does. Odd columns lie half a hex lower. */
export class Grid {
  readonly size: number;
  readonly width: number;
  readonly height: number;

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly wraps: boolean,
  ) {
    this.size = columns * rows;
    this.width = columns * COLUMN_WIDTH;
    this.height = rows * ROW_HEIGHT;
  }

  hex(column: number, row: number): number {
    if (row < 0 || row >= this.rows) return NONE;
    if (column >= 0 && column < this.columns) return row * this.columns + column;
    return this.wraps ? row * this.columns + modulo(column, this.columns) : NONE;
  }

  column = (hex: number) => hex % this.columns;

  row = (hex: number) => Math.floor(hex / this.columns);

  name = (hex: number) => `${this.column(hex)},${this.row(hex)}`;

  centre = (hex: number) => centreOf(this.column(hex), this.row(hex));

  /** The hex that a value names as "column,row", or NONE if it is anything else. */
  parse(name: unknown): number {
    const match = typeof name === 'string' ? /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(name) : null;
    return match && Number(match[1]) < this.columns
      ? this.hex(Number(match[1]), Number(match[2]))
      : NONE;
  }

  neighbour(hex: number, direction: number): number {
    const column = this.column(hex);
    return this.hex(nextColumn(column, direction), nextRow(column, this.row(hex), direction));
  }

  distance(from: number, to: number): number {
    const straight = Math.abs(this.column(from) - this.column(to));
    const across = this.wraps ? Math.min(straight, this.columns - straight) : straight;
    const halfRow = (hex: number) => 2 * this.row(hex) + (this.column(hex) & 1);
    return across + Math.max(0, (Math.abs(halfRow(from) - halfRow(to)) - across) / 2);
  }

  hexAt(point: Point): number {
    const candidate = (column: number) => {
      const row = Math.round(point.y / ROW_HEIGHT - (column & 1) / 2);
      const { x, y } = centreOf(column, row);
      return { hex: this.hex(column, row), away: Math.hypot(x - point.x, y - point.y) };
    };
    const column = Math.floor(point.x / COLUMN_WIDTH);
    const [west, east] = [candidate(column), candidate(column + 1)];
    return west.away <= east.away ? west.hex : east.hex;
  }

  /** The copy of a point, on a map that wraps, that lies closest to `x`. */
  near(point: Point, x: number): Point {
    const laps = this.wraps ? Math.round((x - point.x) / this.width) : 0;
    return laps === 0 ? point : { x: point.x + laps * this.width, y: point.y };
  }

  /** The hexes under a box, and `margin` more on each side. */
  patch(box: Box, margin: number): Patch {
    return {
      west: Math.floor(box.left / COLUMN_WIDTH) - margin,
      east: Math.ceil(box.right / COLUMN_WIDTH) + margin,
      north: Math.floor(box.top / ROW_HEIGHT) - margin,
      south: Math.ceil(box.bottom / ROW_HEIGHT) + margin,
    };
  }

  each(patch: Patch, visit: (hex: number, column: number, row: number) => void): void {
    for (let row = Math.max(0, patch.north); row <= Math.min(this.rows - 1, patch.south); row++) {
      for (let column = patch.west; column <= patch.east; column++) {
        const hex = this.hex(column, row);
        if (hex !== NONE) visit(hex, column, row);
      }
    }
  }
}
