import type { Lot } from '../../game/fleet';
import { titleOf } from '../../words';
import { Counter } from '../common/Counter';

interface Props {
  lot: Lot;
  /** A word across it, such as "sunk". */
  stamp?: string;
  faint?: boolean;
  pressed?: boolean;
  onClick?: () => void;
}

/** A counter with its name under it. */
export function Tile({ lot, stamp, faint, pressed, onClick }: Props) {
  const { strength, move, facts } = lot.first;
  const ratings = Object.entries({ strength, movement: move, ...facts })
    .filter(
      ([key, value]) => typeof value === 'number' && value !== 0 && !['year', 'cost'].includes(key),
    )
    .map(([key, value]) => `${titleOf(key)} ${value}`);
  const shared = {
    class: faint ? 'tile faint' : 'tile',
    title: `${lot.name}\n${ratings.join(' · ')}`,
  };
  const contents = (
    <>
      <Counter face={lot.face} size={42} />
      <span>{lot.name.replace(/ \(.*/, '')}</span>
      {stamp && <b data-stamp={stamp}>{stamp}</b>}
    </>
  );
  return onClick ? (
    <button type="button" {...shared} aria-pressed={pressed} onClick={onClick}>
      {contents}
    </button>
  ) : (
    <div {...shared}>{contents}</div>
  );
}
