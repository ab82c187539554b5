import { expect, test } from 'vitest';
import { datesOf } from './dates';

/** The set-up, and then two impulses in each turn. */
const game = (turns: number) =>
  Array.from({ length: 2 * turns + 1 }, (_, position) => {
    const turn = Math.ceil(position / 2);
    return { position, turn, date: `T${turn} ${1939 + Math.floor(turn / 6)}` };
  });

test('a short game marks each turn', () => {
  expect(datesOf(game(2))).toEqual([
    { position: 1, label: 'T1 1939' },
    { position: 3, label: 'T2 1939' },
  ]);
});

test('a long game marks each year', () => {
  expect(datesOf(game(12))).toEqual([
    { position: 1, label: '1939' },
    { position: 11, label: '1940' },
    { position: 23, label: '1941' },
  ]);
});
