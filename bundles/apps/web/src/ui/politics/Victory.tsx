import type { Politics } from '../../api/types';
import { groupsOf } from '../../groups';
import { Swatch } from '../common/Counter';
import { PowerName } from '../common/PowerName';
import { useGame } from '../game/context';
import { Places } from './Places';

/** How each side's points come about, and who holds each objective. */
export function Victory({ politics: { victory } }: { politics: Politics }) {
  const { table } = useGame();
  const holders = groupsOf(victory.objectives, ({ power }) => power).sort(
    ([, one], [, other]) => other.length - one.length,
  );
  return (
    <>
      <div class="cards">
        {victory.sides.map(({ id, name, held, awarded, bid, points, outright }) => {
          const lines = {
            'Objectives held': held,
            'Other points': awarded,
            'Less its bid': bid,
            'Victory points': points,
            'Objectives that win at once': outright,
          };
          return (
            <section key={id} class="rule-card">
              <h3>
                <Swatch colour={table.sideColour(id)} /> {name}{' '}
                {id === victory.leader && <span class="tag override">Ahead</span>}
              </h3>
              <dl>
                {Object.entries(lines).map(
                  ([label, value]) =>
                    value !== undefined && (
                      <div key={label}>
                        <dt>{label}</dt>
                        <dd>{value}</dd>
                      </div>
                    ),
                )}
              </dl>
            </section>
          );
        })}
      </div>
      <table class="ledger" aria-label="Objectives">
        <tbody>
          {holders.map(([power, places]) => (
            <tr key={power ?? ''}>
              <th scope="row">
                {power ? <PowerName id={power} /> : 'Neutral'}{' '}
                <span class="muted">{places.length}</span>
              </th>
              <td>
                <Places places={places} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
