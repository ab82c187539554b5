import { useState } from 'preact/hooks';
import type { Builds, Offer } from '../../api/types';
import { groupsOf } from '../../groups';
import { attempt } from '../../notices';
import { count, titleOf } from '../../words';
import { Button } from '../common/Button';
import { Counter } from '../common/Counter';
import { useGame } from '../game/context';

/** So many counters of a pool show until the player asks for them all. */
const SAMPLE = 5;

const groupOf = (offer: Offer) =>
  offer.order === 'repair' ? 'repairs' : (offer.class ?? 'projects');

/** The force pool by gearing class, and what arrives in each turn to come. */
export function BuildSheet() {
  const { screens } = useGame();
  const builds = screens.builds.value;
  if (!builds) return <p class="sheet muted">Counting the force pool…</p>;
  const buying = screens.draft.value !== undefined;
  return (
    <div class="builds">
      <div class="scroller" role="group" aria-label="Force pool">
        <h2>Force pool</h2>
        <p class="step-help" role="status">
          {buying
            ? `${count(builds.points, 'build point')} left.`
            : 'Units are built at the end of the turn.'}{' '}
          {builds.offers.length > 0
            ? 'Each is drawn at random from its row.'
            : 'There is nothing to build.'}
        </p>
        {groupsOf(builds.offers, groupOf).map(([group, offers]) => {
          const { built = 0, limit } = builds.gearing.find((each) => each.class === group) ?? {};
          return (
            <section key={group}>
              <h3>
                {titleOf(group)}{' '}
                {limit !== undefined && (
                  <small title="The gearing limit follows from what was built last turn">
                    {built} built, of at most {limit} this turn
                  </small>
                )}
              </h3>
              {offers.map((offer) => (
                <OfferRow key={offer.id} offer={offer} />
              ))}
            </section>
          );
        })}
      </div>
      <Arrivals arrivals={builds.arrivals} />
    </div>
  );
}

function OfferRow({ offer }: { offer: Offer }) {
  const draft = useGame().screens.draft.value;
  const { id, name, text, cost, turns, cycles, objection, units = [] } = offer;
  const [all, showAll] = useState(false);
  const open = draft?.decision.options.some((option) => option.id === id);
  return (
    <div class={`offer ${draft?.target.value === id ? 'chosen' : ''}`}>
      <span class="option-text">
        <strong>{name}</strong>
        <span>{text}</span>
        {draft && objection && <span class="warning-text">{objection}</span>}
      </span>
      <div class="counters">
        {(all ? units : units.slice(0, SAMPLE)).map((unit) => (
          <UnitFace key={unit} id={unit} />
        ))}
        {units.length > SAMPLE && (
          <button type="button" class="link" aria-expanded={all} onClick={() => showAll(!all)}>
            {all ? 'Fewer' : `+${units.length - SAMPLE}`}
          </button>
        )}
      </div>
      <div class="fact">
        <strong>{count(cost, 'point')}</strong>
        <small>
          {count(turns, 'turn')}
          {cycles > 1 && ', twice'}
        </small>
      </div>
      {draft && (
        <Button
          label={`Build ${offer.label}`}
          disabled={!open || draft.busy.value}
          onClick={() => attempt(draft.send(id))}
        >
          Build
        </Button>
      )}
    </div>
  );
}

function Arrivals({ arrivals }: Pick<Builds, 'arrivals'>) {
  return (
    <div class="scroller arrivals" role="group" aria-label="Arrivals">
      <h2>Arrivals</h2>
      {arrivals.length === 0 && <p class="step-help">Nothing is on its way.</p>}
      {arrivals.map(({ turn, date, items }) => (
        <section key={turn}>
          <h3>
            {date} <small>Turn {turn}</small>
          </h3>
          <ul>
            {items.map(({ name, unit }, index) => (
              <li key={unit ?? index}>
                {unit && <UnitFace id={unit} />} {name}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function UnitFace({ id }: { id: string }) {
  const board = useGame().board.value;
  const unit = board.unit(id);
  return unit ? (
    <span role="img" aria-label={unit.name} title={unit.name}>
      <Counter face={board.face(unit)} size={36} />
    </span>
  ) : null;
}
