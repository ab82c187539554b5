import { modulo, type Point } from '../grid';

/** A number from 0 to 1 that looks random and is always the same for the same arguments. */
export function scatter(first: number, second: number): number {
  let bits = Math.imul(first, 0x27d4eb2d) ^ Math.imul(second + 0x9e37, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from -1 to 1 that repeats every `period` from west to east. */
function noise(x: number, y: number, frequency: number, period: number): number {
  const cells = Math.max(1, Math.round(period * frequency));
  const [u, v] = [(x * cells) / period, y * frequency];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const [west, east] = [modulo(column, cells), modulo(column + 1, cells)];
  const ease = (share: number) => share * share * (3 - 2 * share);
  const across = ease(u - column);
  const along = (at: number) => scatter(west, at) * (1 - across) + scatter(east, at) * across;
  const down = ease(v - row);
  return 2 * (along(row) * (1 - down) + along(row + 1) * down) - 1;
}

export type Warp = (point: Point) => Point;

export const straight: Warp = (point) => point;

/** Makes lines wander as if they were surveyed. It depends on position alone, so tiles agree. */
export function wander(period: number): Warp {
  const offset = (x: number, y: number) =>
    0.17 * noise(x, y, 1.1, period) + 0.07 * noise(x, y, 3.3, period);
  return ({ x, y }) => ({ x: x + offset(x, y), y: y + offset(x, y + 1000) });
}
