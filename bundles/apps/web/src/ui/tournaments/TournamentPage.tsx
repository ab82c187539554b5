import { useEffect } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { offerDownload } from '../../api/saves';
import { attempt } from '../../notices';
import { LOBBY_LINK } from '../../route';
import { Button } from '../common/Button';
import { Splash } from '../common/Splash';
import { Trouble } from '../common/Trouble';
import { Matches } from './Matches';
import { CrossTable, Standings } from './Standings';
import { useLive } from './live';

export function TournamentPage({ id }: { id: string }) {
  const params = { path: { tournament: id } };
  const { value, problem, reload } = useLive(
    () => reply(api.GET('/tournaments/{tournament}', { params })),
    [id],
  );
  useEffect(() => {
    if (value) document.title = `${value.name} · Salient`;
  }, [value?.name]);
  if (!value && problem) {
    return (
      <Splash title="This tournament cannot be shown">
        {problem.message} <a href={LOBBY_LINK}>Back to the lobby</a>
      </Splash>
    );
  }
  if (!value) return <Splash />;

  async function download(): Promise<void> {
    const request = { params, parseAs: 'blob' as const };
    offerDownload(await reply(api.GET('/tournaments/{tournament}/report', request)), 'report.html');
  }

  const progress = value.finished ? 'Final results' : `${value.played} of ${value.total} matches`;
  const terms = [progress, value.format, ...value.scenarios, ...Object.keys(value.rules)];
  return (
    <main class="lobby tournament">
      <section class="card">
        <header>
          <h1>{value.name}</h1>
          <Button icon="download" onClick={() => attempt(download())}>
            Report
          </Button>
          <Button icon="back" onClick={() => (location.hash = LOBBY_LINK)}>
            Lobby
          </Button>
        </header>
        <p class="muted">{terms.join(' · ')}</p>
        <Trouble problem={problem} />
        <Standings tournament={value} />
      </section>
      <section class="card" aria-label="Cross table">
        <h2>Cross table</h2>
        <CrossTable tournament={value} />
      </section>
      <section class="card" aria-label="Matches">
        <h2>Matches</h2>
        <Matches id={id} tournament={value} onRuling={reload} />
        {!value.finished && (
          <p class="muted">
            Matches between AIs are played by <code>salient tournament run {value.folder}</code>
          </p>
        )}
      </section>
    </main>
  );
}
