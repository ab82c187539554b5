import { useState } from 'preact/hooks';
import type { Unit } from '../../api/types';
import { groupsOf } from '../../groups';
import { titleOf } from '../../words';
import { Counter } from '../common/Counter';
import { useGame } from '../game/context';

function groupOf({ pool, arrives, outOfSupply, spent }: Unit): [order: number, title: string] {
  if (arrives) return [10 + arrives, `Arriving in turn ${arrives}`];
  if (pool) return [1000, `${titleOf(pool)} pool`];
  return outOfSupply ? [0, 'Out of supply'] : spent ? [1, 'Spent'] : [2, 'Ready'];
}

/** Every counter of a power: on the map, on its way, and in the pools. */
export function Forces() {
  const game = useGame();
  const { powers, units } = game.table.scene.value;
  const [chosen, choose] = useState<string>();
  const power = chosen ?? game.power.value;
  const own = Object.values(units).filter((unit) => unit.power === power);
  own.sort((one, other) => groupOf(one)[0] - groupOf(other)[0] || other.strength - one.strength);
  const groups = groupsOf(own, (unit) => groupOf(unit)[1]);
  return (
    <div class="sheet">
      <select
        aria-label="Power"
        value={power}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {powers
          .filter(({ seat }) => seat !== undefined)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
      {groups.map(([title, members]) => (
        <section key={title}>
          <h3>
            {title} <span class="muted">{members.length}</span>
          </h3>
          <div class="counters">
            {members.map((unit) => (
              <button
                key={unit.id}
                type="button"
                aria-label={unit.name}
                title={unit.name}
                disabled={unit.pool !== undefined}
                onClick={() => game.show({ unit: unit.id })}
              >
                <Counter face={game.board.value.face(unit)} size={36} />
              </button>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
