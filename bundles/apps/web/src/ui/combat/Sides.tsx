import { fatesOf, type Fight, rollCall } from '../../game/fights';
import { lotsOf } from '../../game/fleet';
import { attempt } from '../../notices';
import { count } from '../../words';
import { Swatch } from '../common/Counter';
import { useGame } from '../game/context';
import { Tile } from '../sea/Tile';

const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Each side of a naval combat: its search, its surprise, and its units in and out of the round. */
export function SeaSides({ fight }: { fight: Fight }) {
  const { table, board } = useGame();
  const { sea } = fight;
  if (!sea) return null;
  const fates = fatesOf(fight);
  const joined = Object.values(sea.sides).some(({ engaged }) => engaged.length > 0);
  return [sea.attacker, sea.defender].map((id) => {
    const side = sea.sides[id];
    if (!side) return null;
    const { name, present, engaged, roll, searchNumber, found, surprise, shift } = side;
    const all = rollCall(fight, id).filter((unit) => present.includes(unit) || fates.has(unit));
    const idle = joined ? present.filter((unit) => !engaged.includes(unit)) : [];
    return (
      <section key={id} aria-label={name}>
        <h3>
          <Swatch colour={table.power(board.value.unit(all[0])?.power)?.colour} /> {name}
          {surprise > 0 && <span class="tag rule">{count(surprise, 'surprise point')}</span>}
          {shift !== 0 && <span class="tag">fire {signed(shift)}</span>}
        </h3>
        {roll !== undefined && (
          <p class={found ? 'found' : 'muted'}>
            <kbd>{roll}</kbd> against {searchNumber}: {found ? 'finds the enemy' : 'finds nothing'}
          </p>
        )}
        <Line ids={all.filter((unit) => !idle.includes(unit))} fates={fates} />
        <Line label="Not in this round" ids={idle} fates={fates} faint />
      </section>
    );
  });
}

/** Each side of an air combat, with the leaders first. */
export function AirSides({ fight }: { fight: Fight }) {
  const { table, board, combat } = useGame();
  const fates = fatesOf(fight);
  const opening = fight.lines.findLast(({ type }) => type === 'air-combat')?.details.units ?? [];
  return fight.air?.sides.map(({ side, power, strength, modifier, fighters, bombers, through }) => {
    const flying = [...fighters, ...bombers, ...through];
    const out = board.value
      .units(opening)
      .filter((unit) => board.value.sideOf(unit) === side && !flying.includes(unit.id));
    const { name, colour } = table.power(power) ?? {};
    return (
      <section key={side} aria-label={name}>
        <h3>
          <Swatch colour={colour} /> {name}
        </h3>
        {combat.live.value && (
          <p class="muted">
            Strength {strength}: {signed(modifier)} to the roll
          </p>
        )}
        <Line label="Fighters" ids={fighters} fates={fates} />
        <Line label="Bombers" ids={bombers} fates={fates} />
        <Line label="Through" ids={through} fates={fates} />
        <Line label="Out of the fight" ids={out.map(({ id }) => id)} fates={fates} faint />
      </section>
    );
  });
}

interface LineProps {
  label?: string;
  ids: string[];
  fates: Map<string, string>;
  faint?: boolean;
}

/** Some units with what has become of them. One that the question offers can be clicked. */
function Line({ label, ids, fates, faint }: LineProps) {
  const { combat, picking, ...game } = useGame();
  const board = game.board.value;
  const draft = combat.live.value ? picking.value?.draft : undefined;
  const { form, options = [] } = draft?.decision ?? {};
  const offered = form === 'pick-one' || form === 'pick-some' ? options : [];
  if (ids.length === 0) return null;
  return (
    <div class="tiles" role="group" aria-label={label}>
      {label && <small>{label}</small>}
      {lotsOf(board, board.units(ids), ({ id }) => fates.get(id)).map((lot) => {
        const option = offered.find((each) => lot.ids.includes(board.unitOf(each)?.id ?? ''))?.id;
        const choose = (id: string) =>
          form === 'pick-some' ? draft?.toggle(id) : draft && attempt(draft.send(id));
        const chosen = form === 'pick-some' ? draft?.picked.value : [draft?.target.value];
        return (
          <Tile
            key={lot.first.id}
            lot={lot}
            stamp={fates.get(lot.first.id)}
            faint={faint}
            pressed={chosen?.includes(option ?? '')}
            onClick={option === undefined ? undefined : () => choose(option)}
          />
        );
      })}
    </div>
  );
}
