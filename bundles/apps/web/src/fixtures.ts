import type { Unit, WorldMap } from './api/types';
import { Board } from './game/board';
import { World } from './map/world';

const COLUMNS = 12;
const ROWS = 6;

/** For tests: a small world that wraps, with land in the northern three rows and sea below. */
export function smallWorld(): World {
  const half = (COLUMNS * ROWS) / 2;
  const map: WorldMap = {
    ...{ version: '1', columns: COLUMNS, rows: ROWS, wraps: true },
    terrain: { ids: ['clear', 'sea'], runs: [0, half, 1, half] },
    country: { ids: ['poland'], runs: [0, half, -1, half] },
    seaArea: { ids: ['baltic-sea'], runs: [-1, half, 0, half] },
    weatherZone: { ids: ['arctic'], runs: [0, 2 * half] },
    features: [],
    sides: [],
    countries: [
      { id: 'poland', name: 'Poland', aliases: [], owner: 'poland', size: half, labelHex: '5,1' },
    ],
    seaAreas: [
      {
        id: 'baltic-sea',
        name: 'Baltic Sea',
        aliases: ['Ostsee'],
        size: half,
        neighbours: [],
        weatherZone: 'arctic',
        labelHex: '6,4',
      },
    ],
    places: [
      { id: 'lodz', name: 'Łódź', hex: '2,1', rank: 3, city: true },
      { id: 'lwow', name: 'Lwów', aliases: ['Lemberg'], hex: '8,2', rank: 2, city: true },
    ],
    passages: [],
    labels: [],
  };
  return new World(map);
}

export function unit(id: string, facts: Partial<Unit>): Unit {
  const usual = { power: 'germany', country: 'germany', colour: '#8d99a3', type: 'infantry' };
  return { id, name: id, size: 'corps', strength: 5, move: 4, ...usual, ...facts };
}

export function boardOf(...units: Unit[]): Board {
  const byId = Object.fromEntries(units.map((each) => [each.id, each]));
  return new Board(smallWorld(), { units: byId, unitTypes: {}, powers: [] });
}
