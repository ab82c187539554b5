import type { Camera } from './camera';
import type { Point } from './grid';

/** What the pointer means, in screen positions. */
export interface Gestures {
  hover(at: Point | undefined): void;
  click(at: Point, adding: boolean): void;
  /** A right click, or the end of dragging picked counters. */
  command(at: Point): void;
  /** Whether a drag from here carries counters, and so does not pan. */
  grabs(at: Point): boolean;
  moved(): void;
}

const DRAG_FROM = 5;
const WHEEL_STEP = 50;
const PINCH_STEP = 1.3;

/** Turns mouse, pen and touch input into gestures and camera moves. Returns the way to stop. */
export function watchPointer(element: HTMLElement, camera: Camera, on: Gestures): () => void {
  const stop = new AbortController();
  const listen = <K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => void,
  ) => {
    element.addEventListener(type, handle, { signal: stop.signal, passive: false });
  };
  const at = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  const pointers = new Map<number, Point>();
  let press: { from: Point; carrying: boolean; dragged: boolean } | undefined;
  let span = 0;
  let wheel = 0;

  function pinch([one, other]: Point[]): void {
    if (!one || !other) return;
    const now = Math.hypot(one.x - other.x, one.y - other.y);
    const steps = span === 0 ? 0 : Math.trunc(Math.log(now / span) / Math.log(PINCH_STEP));
    if (span === 0 || steps !== 0) span = now;
    if (steps !== 0) camera.zoom(steps, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
    on.moved();
  }

  listen('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at(event));
    const carrying = event.button === 0 && on.grabs(at(event));
    press = { from: at(event), carrying, dragged: pointers.size > 1 };
    span = 0;
  });
  listen('pointermove', (event) => {
    const [before, now] = [pointers.get(event.pointerId), at(event)];
    if (!press || !before || press.carrying) on.hover(now);
    if (!press || !before) return;
    press.dragged ||= Math.hypot(now.x - press.from.x, now.y - press.from.y) > DRAG_FROM;
    if (!press.dragged) return;
    pointers.set(event.pointerId, now);
    if (pointers.size > 1) {
      pinch([...pointers.values()]);
    } else if (!press.carrying) {
      camera.pan(before.x - now.x, before.y - now.y);
      on.hover(undefined);
      on.moved();
    }
  });
  listen('pointerup', (event) => {
    pointers.delete(event.pointerId);
    if (!press || pointers.size > 0) return;
    if (press.dragged ? press.carrying : event.button === 2) on.command(at(event));
    else if (!press.dragged && event.button === 0)
      on.click(at(event), event.shiftKey || event.ctrlKey);
    press = undefined;
  });
  listen('pointercancel', () => {
    pointers.clear();
    press = undefined;
  });
  listen('pointerleave', () => {
    on.hover(undefined);
  });
  listen('contextmenu', (event) => {
    event.preventDefault();
  });
  listen('wheel', (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as small steps with the control key down.
    const gain = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 20 : event.ctrlKey ? 3 : 1;
    wheel += event.deltaY * gain;
    if (Math.abs(wheel) < WHEEL_STEP) return;
    camera.zoom(-Math.sign(wheel), at(event));
    wheel = 0;
    on.moved();
  });
  return () => {
    stop.abort();
  };
}
