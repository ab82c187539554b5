import type { Box } from '../grid';

const CELL = 8;

const overlap = (one: Box, other: Box) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** The boxes that have been given room on the map, found by where they lie. */
export class Layout<T extends Box> {
  private readonly cells = new Map<number, T[]>();

  /** @param period the width after which the map repeats, or 0 */
  constructor(private readonly period: number) {}

  /** Takes room whether or not it is free. */
  add(item: T): void {
    const laps = this.period > 0 ? [0, -this.period, this.period] : [0];
    for (const lap of laps) {
      const copy = { ...item, left: item.left + lap, right: item.right + lap };
      if (lap !== 0 && (copy.right < 0 || copy.left > this.period)) continue;
      for (const key of keysOf(copy)) this.cells.set(key, [...(this.cells.get(key) ?? []), copy]);
    }
  }

  /** Takes the first of the choices that is free, if any is. */
  place(choices: T[]): void {
    const free = choices.find((choice) => this.within(choice).length === 0);
    if (free) this.add(free);
  }

  within(box: Box): T[] {
    const near = new Set(keysOf(box).flatMap((key) => this.cells.get(key) ?? []));
    return [...near].filter((item) => overlap(item, box));
  }
}

function keysOf({ left, right, top, bottom }: Box): number[] {
  const keys: number[] = [];
  for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) {
    for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
      keys.push(row * 4096 + column);
    }
  }
  return keys;
}
