import type { UsEntry } from '../../api/types';
import { Chits } from './Chits';

const COLUMNS = ['Entry level', 'Option', 'Against', 'Tension level', ''];

/** How near the USA is to war. Others see how many chits it has, and the options it has taken. */
export function Entry({ entry: { pools, options } }: { entry: UsEntry }) {
  const byLevel = [...options].sort((one, other) => one.level - other.level);
  const secret = pools.some(({ entryLevel }) => entryLevel === undefined);
  return (
    <>
      <div class="cards">
        {pools.map(({ id, name, entry, tension, entryLevel, tensionLevel, warChance }) => (
          <section key={id} class="rule-card">
            <h3>Against {name}</h3>
            <dl>
              <div>
                <dt>Entry chits</dt>
                <dd>
                  <Chits pile={entry} />
                </dd>
              </div>
              <div>
                <dt>Tension chits</dt>
                <dd>
                  <Chits pile={tension} />
                </dd>
              </div>
              {entryLevel !== undefined && (
                <>
                  <div>
                    <dt>Entry level</dt>
                    <dd>{entryLevel}</dd>
                  </div>
                  <div>
                    <dt>Tension level</dt>
                    <dd>{tensionLevel}</dd>
                  </div>
                  <div>
                    <dt>Chance that a declaration of war succeeds</dt>
                    <dd>{warChance}%</dd>
                  </div>
                </>
              )}
            </dl>
          </section>
        ))}
      </div>
      {secret && <p class="step-help">Only the USA knows what its chits are worth.</p>}
      <table class="ledger" aria-label="Entry options">
        <thead>
          <tr>
            {COLUMNS.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byLevel.map(({ id, name, text, level, tension, pool, taken }) => (
            <tr key={id}>
              <td>{level}</td>
              <td>
                <strong>{name}</strong> <span class="muted">{text}</span>
              </td>
              <td class="whole">
                {pools.find((each) => each.id === pool)?.name ?? (pool ? '' : 'Either')}
              </td>
              <td>{tension > 0 && tension}</td>
              <td>{taken && <span class="tag override">In force</span>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
