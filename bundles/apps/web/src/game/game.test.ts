import { describe, expect, it } from 'vitest';
import { HexLayer } from '../api/layers';
import type { DeltaEvent, LogLine, Scene, View } from '../api/types';
import { boardOf, unit } from '../fixtures';
import { latestMoves } from './log';
import { nextPick } from './picking';
import { searcher } from './search';
import { applyDelta, applyLog } from './updates';

const line = (position: number, more: Partial<LogLine> = {}): LogLine => ({
  ...{ position, turn: 1, module: 'land', type: 'note', text: '', details: {}, provisional: false },
  ...more,
});

describe('updates from the stream', () => {
  it('sets, unsets, moves and removes', () => {
    const [a, b] = [unit('a', { hex: '1,1' }), unit('b', { hex: '2,2' })];
    const view = { position: 4, impulse: { number: 1 }, units: { a, b } } as unknown as View;
    const moved = { ...a, hex: '1,2' };
    const delta: DeltaEvent = {
      ...{ type: 'delta', set: { position: 5 }, unset: ['impulse'], units: { a: moved } },
      ...{ removedUnits: ['b'], control: {}, log: { from: 4, lines: [] } },
    };
    expect(applyDelta(view, delta)).toEqual({ position: 5, units: { a: moved } });
  });

  it('forgets what was undone or provisional', () => {
    const lines = [line(1), line(2, { provisional: true }), line(3)];
    expect(applyLog(lines, { from: 2, lines: [line(4)] })).toEqual([line(1), line(4)]);
  });

  it('changes control without touching the old layer', () => {
    const before = HexLayer.of({ ids: ['ussr'], runs: [0, 2, -1, 1] }, 3);
    const after = before.with([
      [0, 'germany'],
      [1, ''],
    ]);
    expect([0, 1, 2].map(after.id)).toEqual(['germany', undefined, undefined]);
    expect([0, 1, 2].map(before.id)).toEqual(['ussr', 'ussr', undefined]);
  });
});

describe('the board', () => {
  const board = boardOf(
    unit('corps', { hex: '3,1' }),
    unit('ship', { seaArea: 'baltic-sea', box: 3 }),
    unit('cargo', { aboard: 'ship' }),
    unit('spare', { pool: 'force' }),
  );
  const where = (id: string, details = {}) =>
    board.spotsOf({ id, details }).map((spot) => board.world.describe(spot));

  it('places an option by its hex, its unit or its sea area', () => {
    expect(where('x', { hex: '2,1', unit: 'corps' })).toEqual(['Łódź']);
    expect(where('8,2')).toEqual(['Lwów']);
    expect(where('corps')).toEqual(['Hex 3,1']);
    expect(where('cargo')).toEqual(['Baltic Sea, box 3']);
    expect(where('x', { seaArea: 'baltic-sea', box: 0 })).toEqual(['Baltic Sea, box 0']);
    expect(where('baltic-sea')).toHaveLength(5);
    expect([where('spare'), where('constructor')]).toEqual([[], []]);
  });

  it('finds a sea box under the pointer', () => {
    const spot = board.spotOf('ship');
    expect(board.world.spotAt(board.world.point(spot))).toBe(spot);
  });

  it('finds names without their accents, by alias, and hexes by number', () => {
    const search = searcher(board, {
      units: { corps: board.unit('corps') },
      powers: [],
      unitTypes: {},
    } as unknown as Scene);
    const names = (query: string) => search(query).map(({ name }) => name);
    expect(['LODZ', 'lemb', 'ostsee', '8, 2', 'corps', ' '].map(names)).toEqual([
      ['Łódź'],
      ['Lwów'],
      ['Baltic Sea'],
      ['Lwów'],
      ['corps'],
      [],
    ]);
  });
});

describe('clicking a stack', () => {
  it('picks all of it, then each unit, then nothing', () => {
    const picks = [['elsewhere']];
    for (let click = 0; click < 4; click++) picks.push(nextPick(['a', 'b'], picks[click] ?? [], 9));
    expect(picks.slice(1)).toEqual([['a', 'b'], ['a'], ['b'], []]);
  });

  it('never picks more than one order may hold', () => {
    expect(nextPick(['a', 'b'], [], 1)).toEqual(['a']);
  });
});

it("shows the other side's moves of its last impulse only", () => {
  const move = (at: number, power: string) =>
    line(at, { details: { power, path: ['1,1', '1,2'] } });
  const impulse = (at: number) => line(at, { type: 'impulse' });
  const log = [move(1, 'ussr'), impulse(2), move(3, 'ussr'), impulse(4), move(5, 'germany')];
  expect(latestMoves(log, 5, (power) => power === 'ussr')).toEqual([move(3, 'ussr')]);
});
