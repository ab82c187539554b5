import { useEffect, useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { datesOf } from '../../game/dates';
import type { Table } from '../../game/table';
import { clamp } from '../../map/grid';
import { attempt } from '../../notices';
import { titleOf } from '../../words';
import { Button } from '../common/Button';
import { useLoaded } from '../common/hooks';
import { useGame } from '../game/context';

const PLAYING_MS = 220;
/** How many entries of the log are fetched before the one being looked at. */
const LOG_BEFORE = 300;

/** A point for each impulse so far. It is fetched again when a new impulse begins. */
export function useTimeline(table: Table) {
  const { turn, impulse, verdict } = table.view.value;
  const load = () => reply(api.GET('/games/{game}/timeline', { params: { path: table.path } }));
  return useLoaded(load, [turn, impulse?.number, verdict?.winner]).value ?? [];
}

/** Scrubs through the whole game, by entry or by impulse. */
export function Timeline() {
  const { table, lookout, board } = useGame();
  const points = useTimeline(table);
  const [playing, setPlaying] = useState(false);
  const last = table.position.value;
  const at = table.replaying.value ?? last;
  const seek = (position: number) => (table.replaying.value = clamp(position, 1, last));
  const { date, impulse, position: shown } = table.scene.value;

  const logStart = table.logStart.value ?? 0;

  useEffect(() => {
    if (at - LOG_BEFORE / 2 < logStart) attempt(table.readLogFrom(Math.max(0, at - LOG_BEFORE)));
    // The log says which entry to show next, so the replay waits for it.
    if (!playing || shown !== at || at < logStart) return;
    const line = table.log.value.findLast(({ position }) => position === at);
    const spot = line && board.value.placeOf(line.details);
    if (spot !== undefined) lookout.witness(spot, false);
    const next = table.log.value.find(({ position }) => position > at)?.position ?? last;
    const timer = setTimeout(() => (at < last ? seek(next) : setPlaying(false)), PLAYING_MS);
    return () => clearTimeout(timer);
  }, [at, shown, playing, logStart]);

  const marks = datesOf(points);
  return (
    <section class="timeline" aria-label="Replay">
      <Button
        icon="previous"
        label="Previous impulse"
        disabled={points.length === 0}
        onClick={() => seek(points.findLast(({ position }) => position < at)?.position ?? 1)}
      />
      <Button
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause the replay' : 'Play the replay'}
        look="primary"
        onClick={() => {
          if (at === last) seek(1);
          setPlaying(!playing);
        }}
      />
      <Button
        icon="next"
        label="Next impulse"
        disabled={points.length === 0}
        onClick={() => seek(points.find(({ position }) => position > at)?.position ?? last)}
      />
      <div class="track">
        <input
          type="range"
          aria-label="Moment in the game"
          min={1}
          max={last}
          value={at}
          onInput={(e) => seek(Number(e.currentTarget.value))}
        />
        {marks.map(({ position, label }, index) => (
          <span
            key={position}
            style={{
              left: `${(100 * position) / last}%`,
              width: `${(100 * ((marks[index + 1]?.position ?? last) - position)) / last}%`,
            }}
          >
            {label}
          </span>
        ))}
      </div>
      <div class="fact">
        <small>
          {impulse ? `Impulse ${impulse.number}, ${titleOf(impulse.side)}` : `Entry ${shown}`}
        </small>
        <strong>{date}</strong>
      </div>
    </section>
  );
}
