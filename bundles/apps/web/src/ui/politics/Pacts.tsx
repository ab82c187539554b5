import type { Politics } from '../../api/types';
import { listOf, titleOf } from '../../words';
import { PowerName } from '../common/PowerName';
import { useGame } from '../game/context';
import { Chits } from './Chits';

const COLUMNS = ['Power', 'Garrison', 'Offensive chits', 'Defensive chits', 'Needed to break it'];

export function Pacts({ politics: { pacts = [], claims = [] } }: { politics: Politics }) {
  const { table } = useGame();
  return (
    <>
      {pacts.length === 0 && <p class="muted">No neutrality pact is in force.</p>}
      {pacts.map(({ signed, text, parties }) => {
        const names = listOf(parties.map(({ power }) => table.power(power)?.name ?? power));
        return (
          <section key={names}>
            <h3>
              {names} <small>Signed in {signed}</small>
            </h3>
            <p class="step-help">{text}</p>
            <table class="ledger">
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
                {parties.map(({ power, garrison, offence, defence, needed }) => (
                  <tr key={power}>
                    <th scope="row">
                      <PowerName id={power} />
                    </th>
                    <td>{garrison}</td>
                    <td>
                      <Chits pile={offence} />
                    </td>
                    <td>
                      <Chits pile={defence} />
                    </td>
                    <td title="Chits that are face down count as average ones">
                      {needed === undefined ? 'Not this year' : `About ${needed}`}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        );
      })}
      {claims.length > 0 && <h3>Claims</h3>}
      <table class="ledger">
        <tbody>
          {claims.map(({ id, name, power, text, status }) => (
            <tr key={id}>
              <th scope="row">
                <PowerName id={power} />
              </th>
              <td>
                {name.charAt(0).toUpperCase() + name.slice(1)} <p class="step-help">{text}</p>
              </td>
              <td>
                <span class="tag">{titleOf(status)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
