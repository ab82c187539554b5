import type { Scene } from '../api/types';
import { NONE } from '../map/grid';
import type { Spot } from '../map/world';
import { fold, titleOf } from '../words';
import type { Board } from './board';

export interface Find {
  name: string;
  /** What it is, such as "City, Poland". */
  what: string;
  spot: Spot;
  unit?: string;
  /** Whether it is too large to be seen from close up. */
  wide?: boolean;
}

interface Entry extends Find {
  keys: string[];
  /** Among equally good matches, the lowest comes first. */
  rank: number;
}

const MOST = 12;

/** Finds places, countries, sea areas and units by name, and hexes by number. */
export function searcher(board: Board, scene: Scene): (query: string) => Find[] {
  const { world } = board;
  const keys = (name: string, aliases: string[] = []) => [name, ...aliases].map(fold);
  const area = (what: string) => (each: { name: string; aliases: string[]; labelHex: number }) => ({
    ...{ name: each.name, what, spot: each.labelHex, wide: true },
    ...{ keys: keys(each.name, each.aliases), rank: 1.5 },
  });
  const entries: Entry[] = [
    ...world.places.map(({ name, aliases, hex, rank, city, port }) => {
      const kind = city ? 'City' : port ? 'Port' : 'Place';
      const what = [kind, world.country(hex)?.name].filter(Boolean).join(', ');
      return { name, what, spot: hex, keys: keys(name, aliases), rank };
    }),
    ...world.countries.map(area('Country')),
    ...world.seaAreas.map(area('Sea area')),
    ...world.labels.map(({ text, kind, hex }) => {
      return { name: text, what: titleOf(kind), spot: hex, keys: keys(text), rank: 6 };
    }),
    ...Object.values(scene.units).map(({ id, name, power, type }) => {
      const owner = scene.powers.find((each) => each.id === power)?.adjective ?? '';
      const what = `${owner} ${(scene.unitTypes[type]?.name ?? type).toLowerCase()}`;
      return { name, what, spot: board.spotOf(id), unit: id, keys: keys(name, [id]), rank: 3 };
    }),
  ].filter(({ spot }) => spot !== NONE);

  return (query) => {
    const hex = world.grid.parse(query);
    if (hex !== NONE) return [{ name: world.describe(hex), what: 'Hex', spot: hex }];
    const wanted = fold(query);
    const fit = (key: string) =>
      [
        key === wanted,
        key.startsWith(wanted),
        key.includes(` ${wanted}`),
        key.includes(wanted),
        true,
      ].indexOf(true);
    return entries
      .map((entry) => ({ entry, fit: Math.min(...entry.keys.map(fit)) }))
      .filter((each) => wanted !== '' && each.fit < 4)
      .sort((one, other) => one.fit - other.fit || one.entry.rank - other.entry.rank)
      .slice(0, MOST)
      .map(({ entry }) => entry);
  };
}
