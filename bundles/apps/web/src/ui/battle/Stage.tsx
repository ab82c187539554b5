import { useEffect, useRef } from 'preact/hooks';
import { actorAt, paintFigures } from '../../battle/figures';
import type { Spot } from '../../battle/film';
import { Lens } from '../../battle/lens';
import { paintScenery } from '../../battle/scenery';
import type { Showing } from '../../battle/showing';

interface Props {
  showing: Showing;
  onPoint: (spot: Spot, actor: number | undefined, more: boolean) => void;
}

const DRAG_PIXELS = 5;
const LONGEST_STEP_SECONDS = 0.25;

function wipe(canvas: HTMLCanvasElement, lens: Lens) {
  canvas.width = lens.width * devicePixelRatio;
  canvas.height = lens.height * devicePixelRatio;
  const pen = canvas.getContext('2d');
  pen?.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** Plays the battle and keeps both canvases painted, until the function returned is called. */
function project(showing: Showing, lens: Lens, back: HTMLCanvasElement, front: HTMLCanvasElement) {
  let painted: unknown[] = [];
  let before = performance.now();
  let request = requestAnimationFrame(function paint(now) {
    request = requestAnimationFrame(paint);
    showing.advance(Math.max(0, Math.min((now - before) / 1000, LONGEST_STEP_SECONDS)));
    before = now;
    lens.width = Math.max(1, front.clientWidth);
    lens.height = Math.max(1, front.clientHeight);
    const [film, moment, picked] = [showing.film.value, showing.moment.value, showing.picked.value];
    const wanted = [lens.key, film, moment, picked];
    if (wanted.every((part, place) => part === painted[place])) return;
    const ground = lens.key === painted[0] ? null : wipe(back, lens);
    if (ground) paintScenery(ground, film.replay.field, lens);
    const pen = wipe(front, lens);
    if (pen) paintFigures(pen, film, lens, moment, picked);
    painted = wanted;
  });
  return () => {
    cancelAnimationFrame(request);
  };
}

/** The field. Dragging moves it, the wheel zooms, and a click points at it. */
export function Stage({ showing, onPoint }: Props) {
  const back = useRef<HTMLCanvasElement>(null);
  const front = useRef<HTMLCanvasElement>(null);
  const lens = useRef<Lens>(undefined);
  const dragged = useRef(0);
  const view = (lens.current ??= new Lens(showing.film.peek()));
  useEffect(() => {
    if (back.current && front.current) return project(showing, view, back.current, front.current);
    return undefined;
  }, [showing]);
  return (
    <div class={`stage ${showing.aiming.value ? 'aiming' : ''}`}>
      <canvas ref={back} />
      <canvas
        ref={front}
        aria-label="Battlefield"
        onPointerDown={() => (dragged.current = 0)}
        onPointerMove={({ buttons, movementX, movementY }) => {
          if (buttons !== 1) return;
          dragged.current += Math.hypot(movementX, movementY);
          if (dragged.current > DRAG_PIXELS) view.pan(movementX, movementY);
        }}
        onClick={({ offsetX: x, offsetY: y, shiftKey }) => {
          if (dragged.current > DRAG_PIXELS) return;
          const actor = actorAt(showing.film.value, showing.moment.value, view, { x, y });
          onPoint(view.toField({ x, y }), actor, shiftKey);
        }}
        onWheel={(event) => {
          event.preventDefault();
          view.zoomAt({ x: event.offsetX, y: event.offsetY }, event.deltaY < 0 ? 1.2 : 1 / 1.2);
        }}
      />
    </div>
  );
}
