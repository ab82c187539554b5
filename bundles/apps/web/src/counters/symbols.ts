import table from './symbols.json';

interface Entry {
  with?: string[];
  line?: string;
  solid?: string;
  bare?: boolean;
}

/** SVG path data in a frame of 30 by 20. */
export interface Glyph {
  line: string;
  solid: string;
  /** Whether it is a silhouette, which has no frame round it. */
  bare: boolean;
}

const ENTRIES = new Map<string, Entry>(Object.entries(table));

/** A unit type's symbol: names from the table, or its own path data. Nothing if it is neither. */
export function glyphOf(symbol: string): Glyph | undefined {
  if (/^M\s*[-\d.]/.test(symbol)) return { line: symbol, solid: '', bare: false };
  const entries = symbol.split(/\s+/).flatMap(expand);
  if (entries.length === 0) return undefined;
  return {
    line: entries.map((entry) => entry.line ?? '').join(''),
    solid: entries.map((entry) => entry.solid ?? '').join(''),
    bare: entries.some((entry) => entry.bare),
  };
}

function expand(name: string): Entry[] {
  const entry = ENTRIES.get(name);
  return entry ? [...(entry.with ?? []).flatMap(expand), entry] : [];
}
