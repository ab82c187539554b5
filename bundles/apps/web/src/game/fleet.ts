import type { Unit } from '../api/types';
import type { Face } from '../counters/sprite';
import { groupsOf } from '../groups';
import type { Piece, Pile } from '../map/stacks';
import type { Spot } from '../map/world';
import { count, listOf } from '../words';
import type { Board } from './board';

/** What one counter stands for: a unit, or convoy points that are all alike. */
export interface Lot {
  first: Unit;
  ids: string[];
  name: string;
  face: Face;
}

const COUNTER = 1.2;
const ASHORE: Pile = { offset: { x: 0, y: 0 }, side: COUNTER };

/** Units as counters, in their order. Convoy points that `apart` tells apart are not joined. */
export function lotsOf(board: Board, units: Unit[], apart?: (unit: Unit) => unknown): Lot[] {
  const likeness = (unit: Unit) =>
    board.has(unit, 'convoy')
      ? JSON.stringify([unit.power, unit.type, unit.spent, apart?.(unit)])
      : unit.id;
  return groupsOf(units, likeness).map(([, alike]) => {
    const [first] = alike;
    const ids = alike.map(({ id }) => id);
    const face = board.face(first);
    if (board.has(first, 'convoy')) {
      const name = `${board.typeName(first)}s`;
      return { first, ids, name, face: { ...face, name, factors: `×${ids.length}` } };
    }
    const cargo = board.cargoOf(first).length;
    const badge = face.badge ?? { text: `+${cargo}`, warning: false };
    return { first, ids, name: first.name, face: cargo > 0 ? { ...face, badge } : face };
  });
}

/** "2 carriers, 4 cruisers and 12 convoy points". */
export function muster(board: Board, units: Unit[]): string {
  const types = groupsOf(units, (unit) => board.typeName(unit).toLowerCase().replace(/s$/, ''));
  return listOf(types.map(([name, alike]) => count(alike.length, name)));
}

const SORTS = [['warship', 'carrier'], ['transport'], ['submarine']];

/** The ships that sail unless the player says otherwise: the first sort that there is any of. */
export function taskForce(board: Board, units: Unit[]): string[] {
  const ships = units.filter(board.isShip);
  const sorts = SORTS.map((traits) =>
    ships.filter((ship) => traits.some((trait) => board.has(ship, trait))),
  );
  return (sorts.find((sort) => sort.length > 0) ?? ships).map(({ id }) => id);
}

/** A force with one more transport from among some ships, if it has fewer than it has cargo. */
export function withLift(board: Board, force: string[], ships: Unit[]): string[] {
  const units = board.units(force);
  const lifts = (unit: Unit) => board.has(unit, 'transport');
  const short = units.filter(lifts).length < units.filter((unit) => !board.isShip(unit)).length;
  const spare = ships.find((ship) => lifts(ship) && !force.includes(ship.id));
  return short && spare ? [...force, spare.id] : force;
}

/** The counters of a spot, bottom first. Ships lie off their port, and enemies at sea keep apart. */
export function piecesOf(board: Board, spot: Spot): Piece[] {
  const units = board.unitsAt(spot).filter((unit) => !unit.aboard);
  const groups = board.world.isHex(spot)
    ? groupsOf(units, board.isShip).map(([ships, group]) => ({
        group,
        pile: ships ? { offset: board.world.anchorage(spot), side: COUNTER } : ASHORE,
      }))
    : pilesAtSea(board, spot, units);
  return groups
    .flatMap(({ group, pile }) =>
      lotsOf(board, group).map(({ first, ids, face }) => ({ id: first.id, ids, face, pile })),
    )
    .reverse();
}

function pilesAtSea(board: Board, spot: Spot, units: Unit[]) {
  const { side } = board.world.square(spot);
  const sides = groupsOf(units, board.sideOf).sort(([one], [other]) => other.localeCompare(one));
  return sides.map(([, group], index) => {
    const shift = Math.max(0.36, side / 4) * (2 * index - sides.length + 1);
    const share = sides.length > 1 ? 0.48 : 0.66;
    return {
      group,
      pile: { offset: { x: -shift, y: shift }, side: Math.max(COUNTER, side * share) },
    };
  });
}
