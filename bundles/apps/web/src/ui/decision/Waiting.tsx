import type { ComponentChildren } from 'preact';
import { api } from '../../api/client';
import { stepsAround } from '../../game/steps';
import { EVERYONE } from '../../game/table';
import { attempt } from '../../notices';
import { listOf } from '../../words';
import { Button } from '../common/Button';
import { useGame } from '../game/context';

const SPEEDS = [
  { title: 'Slow', delay: 800 },
  { title: 'Normal', delay: 150 },
  { title: 'Fast', delay: 30 },
  { title: 'Instant', delay: 0 },
];

/** What the game is doing while nobody at this screen has to decide. */
export function Waiting() {
  const game = useGame();
  const { table } = game;
  const { status, verdict } = table.view.value;
  if (table.replaying.value !== undefined) {
    return (
      <Card kicker="Replay" title="You are looking at the past.">
        <Button look="primary" onClick={() => (table.replaying.value = undefined)}>
          Back to the game
        </Button>
      </Card>
    );
  }
  if (verdict) {
    return (
      <Card kicker="The game is over" title={verdict.text}>
        <Button icon="history" onClick={() => (table.replaying.value = 1)}>
          Watch the replay
        </Button>
        <Button icon="chart" onClick={() => (game.dialog.value = 'charts')}>
          See the charts
        </Button>
      </Card>
    );
  }
  if (status.phase === 'watch-only')
    return <Card kicker="For watching only" title={status.message} />;
  return status.modules.length > 0 || status.phase === 'faulted' ? <Stalled /> : <Underway />;
}

function Card({
  kicker,
  title,
  children,
}: {
  kicker: string;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <>
      <header>
        <div class="kicker">{kicker}</div>
        <h2>{title}</h2>
      </header>
      <footer>
        <div class="actions">{children}</div>
      </footer>
    </>
  );
}

/** A module is missing or has failed. */
function Stalled() {
  const game = useGame();
  const { table } = game;
  const { status, you, rules } = table.view.value;
  const failed = status.phase === 'faulted';
  const drop = (module: string) =>
    attempt(
      table.change(
        api.POST('/games/{game}/rules/{module}/drop', {
          params: { path: { ...table.path, module } },
        }),
      ),
    );
  const retry = () =>
    attempt(table.change(api.POST('/games/{game}/retry', { params: { path: table.path } })));
  return (
    <Card
      kicker={failed ? 'A rule has failed' : 'The game waits for a module'}
      title={status.message}
    >
      <p>
        Nothing is lost.{' '}
        {failed
          ? 'The step was taken back.'
          : 'Put its jar in the deploy folder, and the game goes on by itself.'}
      </p>
      {failed && you.host && <Button onClick={retry}>Try again</Button>}
      {game.undoable.value?.possible && <Button onClick={() => game.undo()}>Undo</Button>}
      {status.modules.map((id) => {
        const rule = rules.find((each) => each.id === id);
        if (!you.host || table.isBase(id)) return null;
        if (!rule)
          return (
            <Button key={id} onClick={() => (game.dialog.value = 'players')}>
              Give the seat to another player
            </Button>
          );
        return (
          <>
            {rule.upgrade && (
              <Button onClick={() => (game.dialog.value = 'rules')}>
                Move to version {rule.upgrade}
              </Button>
            )}
            <Button look="danger" onClick={() => drop(id)}>
              Go on without {table.moduleTitle(id)}
            </Button>
          </>
        );
      })}
    </Card>
  );
}

/** Another person or an AI is at work. */
function Underway() {
  const game = useGame();
  const { table } = game;
  const { seats, waitingFor, you, sequence, step, pace, status } = table.view.value;
  const awaited = seats.filter(({ id }) => waitingFor.includes(id));
  const people = [
    ...new Set(awaited.flatMap((seat) => (seat.delegated ? [] : (seat.controller.person ?? [])))),
  ];
  const delegated = seats.filter(
    (seat) => seat.delegated !== undefined && you.seats.includes(seat.id),
  );
  const kicker = stepsAround(sequence, step).at(-1)?.title ?? '';
  const takeBack = (seat: string) =>
    attempt(
      table.change(
        api.DELETE('/games/{game}/seats/{seat}/delegation', {
          params: { path: { ...table.path, seat } },
        }),
      ),
    );
  const undo = game.undoable.value?.possible && (
    <Button icon="undo" shortcut="Z" onClick={() => game.undo()}>
      {game.undoable.value.needsConsent ? 'Ask to undo' : 'Undo'}
    </Button>
  );
  const relief = delegated.map(({ id, title }) => (
    <Button key={id} onClick={() => takeBack(id)}>
      Take {title} back
    </Button>
  ));
  const sharers = table.people.value.filter(
    (person) => you.host && people.includes(person) && !table.present.value.includes(person),
  );
  if (people.length > 0) {
    return (
      <Card kicker={kicker} title={`Waiting for ${listOf(people)}.`}>
        {undo}
        {relief}
        {sharers.map((person) => (
          <Button key={person} look="primary" onClick={() => (table.person.value = person)}>
            Hand the screen to {person}
          </Button>
        ))}
        {sharers.length > 0 && (
          <Button
            look="quiet"
            title="Each will see the other's secrets. Change it under Players."
            onClick={() => (table.person.value = EVERYONE)}
          >
            Always show whoever must decide
          </Button>
        )}
      </Card>
    );
  }
  const names = listOf(awaited.map(({ title }) => title));
  const doing = names ? `The AI is playing ${names}.` : status.message;
  return (
    <Card kicker={kicker} title={pace.paused ? 'The AIs are paused.' : doing}>
      {relief}
      {pace.paused && undo}
      {you.host && <PaceControls />}
    </Card>
  );
}

function PaceControls() {
  const { table, lookout } = useGame();
  const { paused, delay } = table.view.value.pace;
  return (
    <div class="pace">
      <Button
        icon={paused ? 'play' : 'pause'}
        look={paused ? 'primary' : undefined}
        shortcut="P"
        onClick={() => table.setPace({ paused: !paused })}
      >
        {paused ? 'Resume' : 'Pause'}
      </Button>
      <Button
        icon="next"
        shortcut="."
        title="One answer by the AIs"
        disabled={!paused}
        onClick={() => table.stepOnce()}
      >
        Step
      </Button>
      <select
        aria-label="Speed"
        value={SPEEDS.find((speed) => speed.delay <= delay)?.delay}
        onChange={(e) => table.setPace({ delay: Number(e.currentTarget.value) })}
      >
        {SPEEDS.map((speed) => (
          <option key={speed.delay} value={speed.delay}>
            {speed.title}
          </option>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={lookout.follows.value}
          onChange={(e) => (lookout.follows.value = e.currentTarget.checked)}
        />{' '}
        The map follows the action
      </label>
    </div>
  );
}
