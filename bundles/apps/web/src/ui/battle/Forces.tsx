import { sideColour } from '../../battle/figures';
import type { Showing } from '../../battle/showing';

interface Props {
  showing: Showing;
}

const MOST_LISTED = 60;
const LONG_FACT = 18;
const MOST_NOTES = 4;

/** The actor that was picked last, and what is in command of it. */
export function Picked({ showing }: Props) {
  const film = showing.film.value;
  const picked = showing.picked.value;
  const pose = film.pose(picked.at(-1) ?? -1, showing.frame.value);
  const actor = film.replay.actors[pose?.actor ?? -1];
  if (!pose || !actor) return <p class="muted">Click a unit. Shift adds to those picked.</p>;
  const tick = film.tick(showing.frame.value);
  const fresh = film.replay.battle.journal?.filter(
    (it) => it.tick === tick && it.unit === actor.id,
  );
  const facts = pose.facts.split('\n').map((fact) => fact.split('\t'));
  return (
    <section class="picked" aria-label="Picked unit">
      <h3 style={{ borderColor: sideColour(film.side(pose.actor)) }}>
        {actor.name} {picked.length > 1 && <small>and {picked.length - 1} more</small>}
        <span class="tag">{pose.state}</span>
      </h3>
      {pose.command && (
        <p class="commanded-by">
          <small>In command</small> {pose.command}
        </p>
      )}
      {fresh?.map(({ order }, place) => (
        <p key={place} class="commanded-by">
          <small>Just ordered</small> {order}
        </p>
      ))}
      <dl>
        {[['Strength', `${pose.health}%`], ...facts].map(([label, value]) => (
          <div key={label} class={(value?.length ?? 0) > LONG_FACT ? 'long' : ''} title={value}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Each side's units, with what commands each. */
export function Forces({ showing }: Props) {
  const film = showing.film.value;
  const { actors, field } = film.replay;
  const poses = film.poses(showing.frame.value).filter(({ actor }) => actors[actor]?.takesOrders);
  return (
    <>
      {field.sides.map(({ id, name }, side) => {
        const own = poses.filter(({ actor }) => actors[actor]?.side === id);
        return (
          <section key={id} class="force" aria-label={name}>
            <h3 style={{ borderColor: sideColour(side) }}>
              {name}
              <button
                type="button"
                class="link"
                onClick={() => (showing.picked.value = own.map(({ actor }) => actor))}
              >
                Pick all
              </button>
            </h3>
            {own.slice(0, MOST_LISTED).map(({ actor, present, health, command, state }) => (
              <button
                key={actor}
                type="button"
                class={`unit ${present ? '' : 'lost'}`}
                aria-pressed={showing.picked.value.includes(actor)}
                onClick={({ shiftKey }) => showing.pick(actor, shiftKey)}
              >
                <span>{actors[actor]?.name}</span>
                <small>{present ? command : state}</small>
                <i style={{ width: `${health}%`, background: sideColour(side) }} />
              </button>
            ))}
            {own.length > MOST_LISTED && <small>and {own.length - MOST_LISTED} more</small>}
          </section>
        );
      })}
    </>
  );
}

/** The last few things that have happened. */
export function Chronicle({ showing }: Props) {
  const film = showing.film.value;
  const now = film.tick(showing.frame.value);
  const notes = film.replay.notes.filter(({ tick }) => tick <= now).slice(-MOST_NOTES);
  return (
    <ol class="battle-notes" aria-label="Course of the battle">
      {notes.map(({ tick, text }, place) => (
        <li key={place}>
          <small>{film.clock(tick)}</small> {text}
        </li>
      ))}
    </ol>
  );
}
