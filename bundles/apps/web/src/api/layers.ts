import type { Layer } from './types';

/** Unpacks pairs of a value and a count into one number for each hex. */
export function unpack(runs: number[], size: number): Int32Array {
  const values = new Int32Array(size).fill(-1);
  for (let at = 0, pair = 0; pair < runs.length; pair += 2) {
    const end = at + (runs[pair + 1] ?? 0);
    values.fill(runs[pair] ?? -1, at, end);
    at = end;
  }
  return values;
}

/** An id, or none, for each hex. Immutable. */
export class HexLayer {
  private constructor(
    readonly ids: string[],
    readonly indexes: Int32Array,
  ) {}

  static of(layer: Layer, size: number): HexLayer {
    return new HexLayer(layer.ids, unpack(layer.runs, size));
  }

  index = (hex: number) => this.indexes[hex] ?? -1;

  id = (hex: number): string | undefined => this.ids[this.index(hex)];

  /** This layer with other ids in some hexes. Empty text is none. */
  with(changes: [hex: number, id: string][]): HexLayer {
    if (changes.length === 0) return this;
    const ids = [...new Set([...this.ids, ...changes.map(([, id]) => id).filter(Boolean)])];
    const indexes = this.indexes.slice();
    for (const [hex, id] of changes) indexes[hex] = ids.indexOf(id);
    return new HexLayer(ids, indexes);
  }
}
