import { useState } from 'preact/hooks';
import type { TimelinePoint } from '../../api/types';
import { mix } from '../../counters/colour';
import { clamp } from '../../map/grid';
import { useGame } from '../game/context';
import { useTimeline } from './Timeline';

type Measure = 'objectives' | 'strength' | 'losses';

interface Series {
  id: string;
  name: string;
  colour: string;
}

const PLOT = { left: 40, right: 770, top: 10, bottom: 125 };
/** Lines differ in their dashes too, so that colour is never the only cue. */
const DASHES = ['', '7 4', '2 3', '10 3 2 3'];

export function Charts() {
  const { table, dialog } = useGame();
  const { score, powers } = table.view.value;
  const points = useTimeline(table);
  const [cursor, setCursor] = useState<number>();
  if (points.length < 2) return <p class="muted">The charts begin with the first impulse.</p>;
  const index = cursor ?? points.length - 1;
  const point = points[index];
  const playing = powers.filter(({ seat }) => seat !== undefined);
  const sides = score.map(({ side, name, colour }) => ({
    id: side,
    name,
    colour: table.sideColour(side) ?? colour,
  }));
  const common = { points, index, onPoint: setCursor };

  function replay(): void {
    table.replaying.value = point?.position;
    dialog.value = undefined;
  }

  return (
    <div onClick={replay} onPointerLeave={() => setCursor(undefined)}>
      <p class="muted">
        {point?.date}
        {point?.impulse !== undefined && `, impulse ${point.impulse}`}. Click a moment to see it on
        the map.
      </p>
      <Chart title="Objectives held" measure="objectives" series={sides} {...common} />
      <Chart title="Strength in play" measure="strength" series={playing} {...common} />
      <Chart title="Strength lost" measure="losses" series={playing} {...common} />
    </div>
  );
}

/** The top of an axis: the least round number that is no lower than a value. */
function ceiling(value: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(Math.max(value, 1))) / 2.5);
  return Math.max(1, Math.ceil(value / step)) * step;
}

interface Props {
  title: string;
  measure: Measure;
  series: Series[];
  points: TimelinePoint[];
  index: number;
  onPoint: (index: number) => void;
}

function Chart({ title, measure, series, points, index, onPoint }: Props) {
  const top = ceiling(Math.max(...points.flatMap((point) => Object.values(point[measure]))));
  const x = (at: number) => PLOT.left + ((PLOT.right - PLOT.left) * at) / (points.length - 1);
  const y = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const turns = [...points.entries()].filter(
    ([at, { turn }]) => turn > 0 && turn !== points[at - 1]?.turn,
  );
  const look = (colour: string, at: number) => ({
    stroke: mix(colour, '#ffffff', 0.25),
    'stroke-dasharray': DASHES[at % DASHES.length],
  });

  function point(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - left) / width) * 800 - PLOT.left) / (PLOT.right - PLOT.left);
    onPoint(Math.round(clamp(share, 0, 1) * (points.length - 1)));
  }

  return (
    <figure class="chart">
      <figcaption>
        <h3>{title}</h3>
        {series.map(({ id, name, colour }, at) => (
          <span key={id}>
            <svg viewBox="0 0 24 4" aria-hidden="true">
              <path class="line" d="M0 2H24" {...look(colour, at)} />
            </svg>
            {name} <strong>{points[index]?.[measure][id] ?? 0}</strong>
          </span>
        ))}
      </figcaption>
      <svg viewBox="0 0 800 145" role="img" aria-label={title} onPointerMove={point}>
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <path class="rule" d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(value) + 4} text-anchor="end">
              {value}
            </text>
          </g>
        ))}
        {turns.map(([at, { date }], nth) => (
          <g key={at}>
            <path class="rule" d={`M${x(at)} ${PLOT.top}V${PLOT.bottom + 4}`} />
            {nth % Math.ceil(turns.length / 6) === 0 && (
              <text x={x(at)} y={PLOT.bottom + 16} text-anchor="middle">
                {date}
              </text>
            )}
          </g>
        ))}
        <path class="cursor" d={`M${x(index)} ${PLOT.top}V${PLOT.bottom}`} />
        {series.map(({ id, colour }, at) => (
          <polyline
            key={id}
            class="line"
            points={points.map((each, nth) => `${x(nth)},${y(each[measure][id] ?? 0)}`).join(' ')}
            {...look(colour, at)}
          />
        ))}
      </svg>
    </figure>
  );
}
