import { expect, test } from 'vitest';
import type { Plan, PlanItem } from '../api/types';
import { smallWorld } from '../fixtures';
import { routesOf } from './freight';
import { extended, rowsOf } from './planner';

const item = (id: string, name: string, kind: string): PlanItem => ({
  id,
  name,
  amount: 1,
  tags: [kind],
});

const plan: Plan = {
  ...{ power: 'poland', productionPoints: 1, multiple: 100, multipleLines: [], buildPoints: 1 },
  items: [
    item('coal', 'Łódź resource', 'resource'),
    item('mill', 'Lwów factory', 'factory'),
    item('ship', 'Convoy', 'convoy'),
  ],
  statistics: [
    { id: 'odd', group: 'Modded', label: 'Odd', hint: '', value: 2, items: ['mill', 'ship'] },
  ],
  seaAreas: [],
};

test('a statistic lists the rows that the server named, and a search narrows them', () => {
  const ids = (statistic?: string, search?: string) =>
    rowsOf(plan, statistic, search).map(({ id }) => id);
  expect(ids('odd')).toEqual(['mill', 'ship']);
  expect(ids('odd', 'lwow')).toEqual(['mill']);
  expect(ids()).toEqual(['coal', 'mill']);
});

test('a click on a sea area lengthens a route, or cuts it back to there', () => {
  expect(extended(['a', 'b'], 'c')).toEqual(['a', 'b', 'c']);
  expect(extended(['a', 'b', 'c'], 'a')).toEqual(['a']);
});

test('a voyage is drawn from the port that it leaves to the port that it reaches', () => {
  const world = smallWorld();
  const route: PlanItem['route'] = [
    { by: 'rail', hexes: ['2,1', '2,2'] },
    { by: 'sea', hexes: ['2,3'] },
    { by: 'sea', hexes: ['3,3'] },
    { by: 'rail', hexes: ['3,2'] },
  ];
  const drawn = routesOf({ ...item('coal', 'Coal', 'resource'), route }, world);
  expect(drawn.map(({ spots }) => spots.map((spot) => world.grid.name(spot)))).toEqual([
    ['2,2', '2,3', '3,3', '3,2'],
    ['2,1', '2,2'],
    ['3,2'],
  ]);
});
