import type { Unit } from '../../api/types';
import type { Draft } from '../../game/draft';
import { type Lot, lotsOf, muster, withLift } from '../../game/fleet';
import type { Picking } from '../../game/picking';
import { groupsOf } from '../../groups';
import { Button } from '../common/Button';
import { WholeNumber } from '../common/WholeNumber';
import { useGame } from '../game/context';
import { Courses } from './Courses';
import { Stations } from './Stations';
import { Tile } from './Tile';

/** Builds a task force from the ships that lie together, and sends it somewhere. */
export function TaskForceForm({ picking }: { picking: Picking }) {
  const board = useGame().board.value;
  const { draft } = picking;
  const picked = draft.picked.value;
  if (picked.length === 0) return <Stations picking={picking} />;
  const station = board.stationOf(picked[0]);
  const options = draft.decision.options.filter(({ id }) => board.stationOf(id) === station);
  const units = options.flatMap((option) => board.unitOf(option) ?? []);
  const ships = board.sorted(units.filter(board.isShip));
  const cargo = units.filter((unit) => !board.isShip(unit));
  const due = options.filter(({ details }) => details.mustReturn === true).map(({ id }) => id);
  const isPicked = ({ id }: Unit) => picked.includes(id);
  return (
    <div class="task-force">
      <div class="tally">
        <span>
          <strong>{station}</strong>
        </span>
        <Button look="quiet" onClick={() => draft.pick(ships.map(({ id }) => id))}>
          All ships
        </Button>
        <Button
          look="quiet"
          title="Keep only the first ship, and add others one by one"
          onClick={() => draft.pick(ships.slice(0, 1).map(({ id }) => id))}
        >
          One
        </Button>
      </div>
      {groupsOf(ships, (ship) => ship.box).map(([box, group]) => (
        <Roster
          key={box}
          label={box === undefined ? 'Ships' : `Box ${box}`}
          draft={draft}
          units={group}
          due={due}
        />
      ))}
      {cargo.length > 0 && <Roster label="Cargo" draft={draft} units={cargo} carriers={ships} />}
      <Abilities ships={ships.filter(isPicked)} cargo={cargo.filter(isPicked)} />
      <Courses picking={picking} />
    </div>
  );
}

interface RosterProps {
  label: string;
  draft: Draft;
  units: Unit[];
  /** The ships that cannot stay at sea. */
  due?: string[];
  /** The ships that could carry these units. */
  carriers?: Unit[];
}

function Roster({ label, draft, units, due = [], carriers = [] }: RosterProps) {
  const board = useGame().board.value;
  const picked = draft.picked.value;
  const take = ({ ids }: Lot, number: number) => {
    const force = [...picked.filter((id) => !ids.includes(id)), ...ids.slice(0, number)];
    draft.pick(number > 0 ? withLift(board, force, carriers) : force);
  };
  return (
    <div class="tiles" role="group" aria-label={label}>
      {label !== 'Ships' && <small>{label}</small>}
      {lotsOf(board, units).map((lot) => {
        const taken = lot.ids.filter((id) => picked.includes(id)).length;
        return (
          <div key={lot.first.id} class="lot">
            <Tile
              lot={lot}
              stamp={due.includes(lot.first.id) ? 'must go' : undefined}
              faint={taken === 0}
              pressed={taken > 0}
              onClick={() => take(lot, taken > 0 ? 0 : lot.ids.length)}
            />
            {lot.ids.length > 1 && (
              <WholeNumber
                label={`${lot.name} to sail`}
                min={0}
                max={lot.ids.length}
                value={taken}
                onChange={(number) => take(lot, number)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** A force is as slow and as short of range as its worst ship. */
function Abilities({ ships, cargo }: { ships: Unit[]; cargo: Unit[] }) {
  const board = useGame().board.value;
  if (ships.length === 0) return null;
  const least = (rating: (ship: Unit) => unknown) => {
    const ratings = ships.map((ship) => Number(rating(ship) ?? 0));
    const worst = ships.filter((_, index) => ratings[index] === Math.min(...ratings));
    const blame = worst.length === 1 && ships.length > 1 ? ` (${worst[0]?.name})` : '';
    return `${Math.min(...ratings)}${blame}`;
  };
  return (
    <p class="step-help">
      {muster(board, ships)}
      {cargo.length > 0 && `, carrying ${cargo.map(({ name }) => name).join(', ')}`}:{' '}
      <strong>
        movement {least(({ move }) => move)}, range {least(({ facts }) => facts?.range)}
      </strong>
    </p>
  );
}
