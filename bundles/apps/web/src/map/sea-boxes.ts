import { boxAround, centreOf, type Grid, type Point } from './grid';

export const SEA_BOXES = [0, 1, 2, 3, 4] as const;

/** Where a sea box is printed. */
export interface Square extends Point {
  side: number;
}

/** The war at sea is seen from far off, so that boxes are as large as their area has room for. */
const SIDES = [2.9, 2.1];
const SMALLEST = 1.3;
const GAP = 0.12;
const CLEARANCE = 0.35;

/** The places to try for a row of boxes, as offsets from the area's name: just below it first. */
const OFFSETS = [0, -1.5, 1.5, -3, 3, -4.5, 4.5]
  .flatMap((x) => [2.5, 3.4, 4.3, 5.2, -2.6, -3.5, -4.4].map((y) => ({ x, y })))
  .sort((one, other) => strain(one) - strain(other));

function strain({ x, y }: Point): number {
  return Math.abs(x) + Math.abs(y - 1);
}

/** Lays out an area's five boxes by its name, on hexes that pass a test for its open water. */
export function layBoxes(grid: Grid, labelHex: number, isOpen: (hex: number) => boolean): Square[] {
  const label = grid.centre(labelHex);
  const isClear = ({ x, y, side }: Square) => {
    const edges = [-1, -0.5, 0, 0.5, 1].map((share) => share * (side / 2 + CLEARANCE));
    return edges.every((dx) => edges.every((dy) => isOpen(grid.hexAt({ x: x + dx, y: y + dy }))));
  };
  for (const side of SIDES) {
    for (const { x, y } of OFFSETS) {
      const row = SEA_BOXES.map((box) => ({
        x: label.x + x + (box - 2) * (side + GAP),
        y: label.y + y,
        side,
      }));
      if (row.every(isClear)) return row;
    }
  }
  return squeeze(grid, label, isOpen);
}

/** In a narrow sea, the five nearest hexes, from west to east. */
function squeeze(grid: Grid, label: Point, isOpen: (hex: number) => boolean): Square[] {
  const near: Point[] = [];
  grid.each(grid.patch(boxAround(label, 0), 5), (hex, column, row) => {
    if (isOpen(hex)) near.push(centreOf(column, row));
  });
  const away = ({ x, y }: Point) => Math.abs(x - label.x) + 4 * Math.abs(y - label.y - 0.4);
  const best = near.sort((one, other) => away(one) - away(other)).slice(0, SEA_BOXES.length);
  best.sort((one, other) => one.x - other.x || one.y - other.y);
  return SEA_BOXES.map((box) => ({ ...(best[box] ?? label), side: SMALLEST }));
}

export function covers(grid: Grid, square: Square, point: Point): boolean {
  const { x, y } = grid.near(point, square.x);
  return Math.max(Math.abs(x - square.x), Math.abs(y - square.y)) <= square.side / 2 + GAP;
}
