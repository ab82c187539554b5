import { api, reply } from '../../api/client';
import { tournamentLink } from '../../route';
import { useLive } from './live';

/** The lobby's card. It is not there until a tournament has been run. */
export function TournamentList() {
  const { value: tournaments = [] } = useLive(() => reply(api.GET('/tournaments')), []);
  if (tournaments.length === 0) return null;
  return (
    <section class="card tournament-list" aria-label="Tournaments">
      <h2>Tournaments</h2>
      <ul>
        {tournaments.map(({ id, name, played, total, leaders, damage }) => (
          <li key={id}>
            <a class="choice" href={tournamentLink(id)}>
              <strong>{name}</strong>
              <span class={damage && 'warning-text'}>
                {damage ?? `${played} of ${total} matches`}
                {leaders.length > 0 &&
                  ` · ${played < total ? 'Ahead:' : 'Won by'} ${leaders.join(', ')}`}
              </span>
              {played < total && <progress value={played} max={total} />}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
