import type { ComponentChildren } from 'preact';
import type { Commander, Showing } from '../../battle/showing';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { Chronicle, Forces, Picked } from './Forces';
import { OrderPad } from './OrderPad';
import { Stage } from './Stage';

interface Props {
  showing: Showing;
  /** Without one, the battle can only be watched. */
  commander?: Commander;
  /** More buttons for the bar. */
  children?: ComponentChildren;
}

const SPEEDS = [0.5, 1, 2, 4, 8];

/** A battle of any kind, seen from above. */
export function PlanView({ showing, commander, children }: Props) {
  return (
    <div class="plan-view">
      <div class="theatre">
        <Stage
          showing={showing}
          onPoint={(spot, actor, more) => {
            if (commander && showing.aiming.value) attempt(showing.aimAt(commander, spot, actor));
            else showing.pick(actor, more);
          }}
        />
        <Caption showing={showing} />
        <Chronicle showing={showing} />
      </div>
      <aside>
        <Picked showing={showing} />
        {commander && <OrderPad showing={showing} commander={commander} />}
        <Forces showing={showing} />
      </aside>
      <footer>
        <Transport showing={showing} />
        {children}
      </footer>
    </div>
  );
}

const TARGETS = { nothing: '', position: 'a place', actor: 'a unit', either: 'a place or a unit' };

function Caption({ showing }: { showing: Showing }) {
  const { outcome, field, battle } = showing.replay.value;
  const type = showing.aiming.value?.type;
  const losses = field.sides.map(({ name }, side) => `${name} lost ${outcome?.losses[side]}%`);
  const opening = showing.frame.value === 0 && !showing.playing.value ? battle.about : undefined;
  const ending = showing.over.value ? `${outcome?.text} ${losses.join(', ')}.` : opening;
  const text = type ? `${type.label}: click ${TARGETS[type.aim]}.` : ending;
  return text ? (
    <p class="caption" role="status">
      {text}
    </p>
  ) : null;
}

function Transport({ showing }: { showing: Showing }) {
  const [film, frame, playing] = [showing.film.value, showing.frame.value, showing.playing.value];
  return (
    <>
      <Button icon={playing ? 'pause' : 'play'} look="primary" onClick={() => showing.toggle()}>
        {playing ? 'Pause' : 'Play'}
      </Button>
      <select
        aria-label="Speed"
        value={showing.speed.value}
        onChange={({ currentTarget }) => (showing.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <input
        type="range"
        aria-label="Time"
        max={film.last}
        value={frame}
        onInput={({ currentTarget }) => showing.seek(currentTarget.valueAsNumber)}
      />
      <time>{film.clock(film.tick(frame))}</time>
    </>
  );
}
