import type { Tournament } from './live';

const COLUMNS = ['points', 'wins', 'draws', 'losses', 'forfeits', 'byes', 'margin'] as const;

export function Standings({ tournament }: { tournament: Tournament }) {
  return (
    <table class="standings" aria-label="Standings">
      <thead>
        <tr>
          <th>Entrant</th>
          {COLUMNS.map((column) => (
            <td key={column}>{column}</td>
          ))}
          <td title="On the Elo scale, with its 95% interval">Rating</td>
        </tr>
      </thead>
      <tbody>
        {tournament.standings.map((row) => (
          <tr key={row.name}>
            <th>
              {row.rank}. <strong>{row.name}</strong> <small>{row.ai !== row.name && row.ai}</small>
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>{row[column]}</td>
            ))}
            <td>
              {row.rating.value} <small>± {row.rating.high - row.rating.value}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CrossTable({ tournament: { standings, crossTable } }: { tournament: Tournament }) {
  return (
    <table class="cross">
      <thead>
        <tr>
          <th>Scored against</th>
          {standings.map(({ name }) => (
            <td key={name}>{name}</td>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ name }, row) => (
          <tr key={name}>
            <th>{name}</th>
            {crossTable[row]?.map(({ points, played }, column) => (
              <td key={column} class={2 * points > played ? 'ahead' : undefined}>
                {played === 0 ? '·' : `${points} of ${played}`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
