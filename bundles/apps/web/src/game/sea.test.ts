import { describe, expect, it } from 'vitest';
import type { Details, LogLine, Scene, Unit } from '../api/types';
import { smallWorld, unit } from '../fixtures';
import { Board } from './board';
import { fatesOf, fightAround, latestFight } from './fights';
import { muster, piecesOf, taskForce, withLift } from './fleet';

const ship = (name: string, ...traits: string[]) =>
  ({ name, kind: 'naval', symbol: '', traits }) as Scene['unitTypes'][string];

function boardOf(...units: Unit[]): Board {
  return new Board(smallWorld(), {
    units: Object.fromEntries(units.map((each) => [each.id, each])),
    unitTypes: {
      cruiser: ship('Cruiser', 'warship'),
      transport: ship('Transport', 'transport'),
      convoy: ship('Convoy point', 'convoy'),
    },
    powers: [
      { id: 'germany', side: 'axis' },
      { id: 'ussr', side: 'allies' },
    ] as Scene['powers'],
  });
}

describe('fleets', () => {
  const inPort = (id: string, type: string) => unit(id, { type, hex: '8,2' });
  const port = [inPort('a', 'cruiser'), inPort('t', 'transport'), inPort('i', 'infantry')];

  it('starts with the warships, and finds cargo a transport', () => {
    const board = boardOf(...port);
    expect(taskForce(board, port)).toEqual(['a']);
    expect(withLift(board, ['a'], port)).toEqual(['a']);
    expect(withLift(board, ['a', 'i'], port)).toEqual(['a', 'i', 't']);
  });

  it('takes a click on ships off a port for the port', () => {
    const board = boardOf(...port);
    const hex = board.spotOf('a');
    const [{ x, y }, offset] = [board.world.point(hex), board.world.anchorage(hex)];
    const offshore = { x: x + offset.x, y: y + offset.y };
    expect(board.spotAt(offshore)).toBe(hex);
    expect(boardOf().spotAt(offshore)).not.toBe(hex);
  });

  it('joins convoy points, and keeps enemies in a box apart', () => {
    const at = { seaArea: 'baltic-sea', box: 0 };
    const convoys = ['c', 'd', 'e'].map((id) => unit(id, { type: 'convoy', ...at }));
    const board = boardOf(...convoys, unit('raider', { type: 'cruiser', power: 'ussr', ...at }));
    const pieces = piecesOf(board, board.spotOf('c'));
    expect(pieces.map(({ face }) => face.factors).sort()).toEqual(['5-4', '×3']);
    expect(pieces[0]?.pile.offset).not.toEqual(pieces[1]?.pile.offset);
    expect(muster(board, board.inArea('baltic-sea'))).toBe('1 cruiser and 3 convoy points');
  });
});

describe('fights in the log', () => {
  const line = (type: string, details: Details = {}): LogLine => ({
    ...{ position: 1, turn: 1, module: type.startsWith('land') ? 'land' : 'war' },
    ...{ type, text: '', details, provisional: false },
  });
  const sea = { seaArea: 'baltic-sea' };
  const log = [
    line('naval-search', { ...sea, round: 1, opens: true }),
    line('naval-hit', { ...sea, round: 1, units: ['a'], fate: 'damaged' }),
    line('naval-hit', { ...sea, round: 1, units: ['a'], fate: 'shaken' }),
    line('air-combat', sea),
    line('air-hit', { ...sea, units: ['b'], destroyed: true }),
    line('naval-move', sea),
    line('air-combat', { hex: '2,1' }),
    line('air-combat-over', { hex: '2,1' }),
    line('ground-strike', { hex: '2,1' }),
    line('land-move', { hex: '2,1' }),
  ];

  it('keeps an air combat at sea within its naval combat', () => {
    const fight = fightAround(log, 3);
    expect(fight?.lines).toEqual(log.slice(0, 5));
    expect(Object.fromEntries(fight ? fatesOf(fight) : [])).toEqual({
      a: 'damaged',
      b: 'shot down',
    });
    expect(fightAround(log, 5)).toBeUndefined();
  });

  it('follows an air combat ashore to what the bombers did', () => {
    expect(latestFight(log)?.lines).toEqual(log.slice(6, 9));
  });
});
