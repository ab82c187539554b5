import { signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import type { LogLine } from '../../api/types';
import { type Commander, Showing } from '../../battle/showing';
import { DONE, type Draft } from '../../game/draft';
import type { Picking } from '../../game/picking';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useLoaded } from '../common/hooks';
import { Trouble } from '../common/Trouble';
import { useGame } from '../game/context';
import { PlanView } from './PlanView';

/** A battle of the war is known by its seed, and is sought in the log from a position on. */
interface Sought {
  seed: number;
  from: number;
}

const watched = signal<Sought | undefined>(undefined);

/** A log line's button. */
export function WatchBattle({ line: { details, position } }: { line: LogLine }) {
  const seed = details.tactical?.seed;
  if (seed === undefined) return null;
  return (
    <Button icon="play" look="quiet" onClick={() => (watched.value = { seed, from: position })}>
      Watch
    </Button>
  );
}

/** The decision panel's part in a battle: its orders are given on the plan view. */
export function BattleOrderForm({ picking }: { picking: Picking }) {
  const { table } = useGame();
  const seed = picking.draft.decision.details.tactical?.seed;
  function open(): void {
    if (seed !== undefined && watched.peek()?.seed !== seed)
      watched.value = { seed, from: table.position.peek() };
  }
  useEffect(open, [seed]);
  return (
    <Button icon="flag" onClick={open}>
      Open the plan view
    </Button>
  );
}

/** The battle that the player watches or commands, over the map. */
export function WarBattle() {
  useEffect(() => () => void (watched.value = undefined), []);
  const sought = watched.value;
  return sought ? <Battle key={sought.seed} {...sought} /> : null;
}

function Battle({ seed, from }: Sought) {
  const { table, picking } = useGame();
  const [showing, setShowing] = useState<Showing>();
  const ended = showing?.replay.value.outcome !== undefined;
  const { value: replay, problem } = useLoaded(() => {
    const params = { path: table.path, query: { seed, from } };
    return reply(api.GET('/games/{game}/battle', { params }));
  }, [ended || table.position.value]);
  useEffect(() => {
    if (replay && showing) showing.retell(replay);
    else if (replay) setShowing(new Showing(replay));
  }, [replay]);
  const draft = picking.value?.draft;
  const halt = draft?.decision.details.tactical?.seed === seed ? draft : undefined;
  return (
    <Dialog
      title={replay?.title ?? 'Battle'}
      size="full"
      onClose={() => (watched.value = undefined)}
    >
      <Trouble problem={problem} />
      {replay?.differs && (
        <p class="callout warning">
          The rule has changed since this battle, and now fights it otherwise. The log has the true
          result.
        </p>
      )}
      {showing && <Command showing={showing} draft={halt} />}
    </Dialog>
  );
}

/** While the view plays, each halt is passed without orders. So a pause stops the battle itself. */
function Command({ showing, draft }: { showing: Showing; draft?: Draft }) {
  const film = showing.film.value;
  const passed = useRef('');
  const current = draft?.decision.details.tick === film.tick(film.last) ? draft : undefined;
  const due = showing.playing.value && showing.atEnd.value;
  useEffect(() => {
    if (due && current && passed.current !== current.decision.id) pass(current);
  }, [due, current]);
  useEffect(() => {
    if (!showing.playing.peek() && passed.current !== '') showing.seek(Infinity);
  }, [film]);
  function pass(halt: Draft): void {
    passed.current = halt.decision.id;
    attempt(halt.send(DONE));
  }
  const busy = !current || current.busy.value;
  const commander: Commander | undefined = draft && {
    side: String(draft.decision.details.side),
    live: true,
    busy,
    give: (_, units, target) => draft.send({ units, target }),
  };
  const units = draft?.decision.options.slice(0, 1).map(({ id }) => id) ?? [];
  return (
    <PlanView showing={showing} commander={commander}>
      {draft && (
        <Button
          icon="next"
          look="quiet"
          title="Give no more orders at this halt"
          disabled={busy}
          onClick={() => pass(draft)}
        >
          Done
        </Button>
      )}
      {draft && (
        <Button
          look="quiet"
          disabled={busy}
          onClick={() => attempt(draft.send({ units, target: 'leave' }))}
        >
          Leave the rest to the commanders
        </Button>
      )}
      {!draft && !film.replay.outcome && <small>Waiting for the other commander</small>}
    </PlanView>
  );
}
