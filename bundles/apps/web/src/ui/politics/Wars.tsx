import type { Politics } from '../../api/types';
import { groupsOf } from '../../groups';
import { titleOf } from '../../words';
import { PowerName } from '../common/PowerName';
import { Places } from './Places';

/** Who is at war with whom, and whose each country is. */
export function Wars({ politics: { powers, countries } }: { politics: Politics }) {
  const rows = powers.filter(({ side }) => side === powers[0]?.side);
  const columns = powers.filter((power) => !rows.includes(power));
  const heading = ({ id, status }: Politics['powers'][number]) => (
    <>
      <PowerName id={id} /> {status !== 'at-war' && <small>{titleOf(status)}</small>}
    </>
  );
  const minors = countries.filter(({ status }) => status !== 'home');
  const holdings = [
    ...powers.flatMap(({ id }) =>
      groupsOf(
        minors.filter(({ power }) => power === id),
        ({ status }) => status,
      ).map(([status, places]) => ({ power: id, status, places })),
    ),
    ...groupsOf(
      minors.filter(({ power }) => !power),
      ({ status }) => status,
    ).map(([status, places]) => ({ power: undefined, status, places })),
  ];
  return (
    <>
      <table class="wars" aria-label="Who is at war with whom">
        <thead>
          <tr>
            <td />
            {columns.map((power) => (
              <th key={power.id} scope="col">
                {heading(power)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((power) => (
            <tr key={power.id}>
              <th scope="row">{heading(power)}</th>
              {columns.map(({ id }) =>
                power.enemies.includes(id) ? (
                  <td key={id} class="war">
                    War
                  </td>
                ) : (
                  <td key={id} class="muted">
                    Peace
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Minor countries</h3>
      <table class="ledger">
        <tbody>
          {holdings.map(({ power, status, places }) => (
            <tr key={`${power} ${status}`}>
              <th scope="row">
                {power && <PowerName id={power} />} <span class="muted">{titleOf(status)}</span>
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
