import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { attempt } from '../../notices';
import { gameLink } from '../../route';
import { momentOf } from '../../words';
import { Button } from '../common/Button';
import { Ruling } from './Ruling';
import type { HostedMatch, Tournament, TournamentMatch } from './live';

const SIDES = ['axis', 'allies'] as const;

interface Props {
  id: string;
  tournament: Tournament;
  onRuling: () => void;
}

export function Matches({ id, tournament, onRuling }: Props) {
  const [disputed, setDisputed] = useState<TournamentMatch>();

  async function watch(match: string): Promise<void> {
    const params = { path: { tournament: id, match } };
    const { game } = await reply(
      api.POST('/tournaments/{tournament}/matches/{match}/replay', { params }),
    );
    location.hash = gameLink(game);
  }

  return (
    <>
      <table class="matches">
        <thead>
          <tr>
            {['Match', 'Scenario', 'Axis', 'Allies', 'Result'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {tournament.matches.map((match) => {
            const hosted = tournament.hosted[match.id];
            return (
              <tr key={match.id}>
                <th>{match.id}</th>
                <th>
                  {match.scenario} <small>seed {match.seed}</small>
                </th>
                <th>{match.axis}</th>
                <th>{match.allies}</th>
                <th>
                  {hosted ? <UnderWay match={match} hosted={hosted} /> : <Result {...match} />}
                </th>
                <td>
                  {match.save && (
                    <Button icon="history" look="quiet" onClick={() => attempt(watch(match.id))}>
                      Replay
                    </Button>
                  )}
                  {hosted?.game && (
                    <Button icon="flag" look="quiet" onClick={() => setDisputed(match)}>
                      Adjudicate
                    </Button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {disputed && (
        <Ruling
          tournament={id}
          match={disputed}
          onClose={() => {
            setDisputed(undefined);
            onRuling();
          }}
        />
      )}
    </>
  );
}

function Result({ ending, winner, winnerName, margin, note }: TournamentMatch) {
  if (!ending) return <span class="muted">To be played</span>;
  const lead = winnerName && margin ? ` by ${Math.abs(margin)}` : '';
  return (
    <>
      {(winnerName ?? (winner ? 'Draw' : 'Void')) + lead} <small>{note}</small>
    </>
  );
}

function UnderWay({ match, hosted }: { match: TournamentMatch; hosted: HostedMatch }) {
  const { game, deadline, overdue, date, tokens, problem } = hosted;
  if (!game || !deadline) return <span class="warning-text">{problem ?? 'Starting'}</span>;
  return (
    <div class="under-way">
      <p>
        <a href={gameLink(game)}>Under way: {date}</a> ·{' '}
        <span class={overdue ? 'warning-text' : 'muted'}>
          {overdue ? 'Overdue since' : 'Due by'} {momentOf(deadline)}
        </span>
      </p>
      {SIDES.map((side) => {
        const token = tokens?.[side];
        return (
          token && (
            <label key={side}>
              <small>Link for {match[side]}</small>
              <input
                readOnly
                value={`${location.origin}/#token=${token}`}
                onFocus={(event) => event.currentTarget.select()}
              />
            </label>
          )
        );
      })}
    </div>
  );
}
