import { useMemo, useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { fetched } from '../../fetched';
import { Button } from '../common/Button';
import { useGame } from '../game/context';
import { Entry } from './Entry';
import { Pacts } from './Pacts';
import { Victory } from './Victory';
import { Wars } from './Wars';

/** Wars, pacts, US entry and victory. The server has left out what this screen may not know. */
export function WorldAffairs() {
  const { table } = useGame();
  const report = useMemo(
    () =>
      fetched(() => {
        const { params, position } = table;
        return position.value > 0
          ? () => reply(api.GET('/games/{game}/politics', { params }))
          : undefined;
      }, true),
    [table],
  );
  const [chosen, choose] = useState('Wars');
  const politics = report.value;
  if (!politics) return <p class="affairs muted">Reading the dispatches…</p>;
  const pages = Object.entries({
    Wars: <Wars politics={politics} />,
    'Pacts and claims': politics.pacts && <Pacts politics={politics} />,
    'US entry': politics.usEntry && <Entry entry={politics.usEntry} />,
    Victory: <Victory politics={politics} />,
  }).filter(([, page]) => page);
  const [title, page] = pages.find(([name]) => name === chosen) ?? pages[0] ?? [];
  return (
    <>
      <div class="switch" role="group" aria-label="Page">
        {pages.map(([name]) => (
          <Button key={name} look="quiet" pressed={name === title} onClick={() => choose(name)}>
            {name}
          </Button>
        ))}
      </div>
      <section class="affairs" aria-label={title}>
        {page}
      </section>
    </>
  );
}
