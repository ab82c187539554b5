import type { Film, Pose, Spot } from './film';
import { isSea, type Lens } from './lens';
import { gridStep } from './scenery';

type Pen = CanvasRenderingContext2D;

const SIDE_COLOURS = ['#2f66ad', '#b8402f', '#3d8a5a', '#8455a8'];
const INK = '#1b242e';
const BRASS = '#f2c14e';

export const sideColour = (side: number) => SIDE_COLOURS[side] ?? '#666';

/** What is drawn inside a regiment's block, which is 2 wide and 1 deep. */
const BADGES: Record<string, string> = {
  infantry: 'M-1-.5L1 .5M1-.5L-1 .5',
  cavalry: 'M-1 .5L1-.5',
  armour: 'M-.4-.25h.8a.25.25 0 0 1 0 .5h-.8a.25.25 0 0 1 0-.5',
  artillery: 'M-.1 0a.1.1 0 1 0 .2 0a.1.1 0 1 0-.2 0',
  headquarters: 'M-.3.35v-.7l.7.2-.7.2',
};

/** Outlines that point up, with half their length in pixels. */
const HULLS: Record<string, [string, number]> = {
  ship: ['M0-1Q.36-.4.3.3L.2 1h-.4L-.3.3Q-.36-.4 0-1z', 12],
  carrier: ['M-.2-1h.4l.14.3V-.2h.14v.5h-.14V1h-.68V-.7z', 15],
  merchant: ['M0-1l.36.5V.8Q0 1.2-.36.8V-.5z', 10],
  submarine: ['M0-1Q.3-.6.2-.2h.2v.25h-.2L.1.8.3 1h-.6l.2-.2-.1-.75h-.2V-.2h.2Q-.3-.6 0-1z', 11],
  aircraft: ['M0-1l.14.6L1 0v.2L.14.1.1.7l.35.3h-.9l.35-.3-.04-.6L-1 .2V0l.86-.4z', 8],
  torpedo: ['M0-1l.22.4V1h-.44V-.6z', 5],
  missile: ['M0-1l.5 2L0 .6-.5 1z', 6],
  base: ['M-1-1h2v2h-2z', 7],
};
const DOT: [string, number] = ['M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0', 3];

const BROKEN = new Set(['routing', 'fleeing', 'inactive']);
const LEAST_BLOCK = 5;

/** Half an actor's width on the screen. */
function radius(film: Film, actor: number, lens: Lens): number {
  const { shape = '', size = 0 } = film.replay.actors[actor] ?? {};
  const least = shape in BADGES ? LEAST_BLOCK : (HULLS[shape] ?? DOT)[1];
  return Math.max(least, (size * lens.scale) / 2);
}

/** The actor under a pixel. */
export function actorAt(film: Film, frame: number, lens: Lens, pixel: Spot): number | undefined {
  const reach = (pose: Pose) => {
    const { x, y } = lens.toScreen(pose);
    return Math.hypot(x - pixel.x, y - pixel.y) - radius(film, pose.actor, lens);
  };
  const near = film.poses(frame).filter((pose) => pose.present && reach(pose) < 5);
  return near.sort((a, b) => reach(a) - reach(b))[0]?.actor;
}

/** Paints all that moves. */
export function paintFigures(pen: Pen, film: Film, lens: Lens, moment: number, picked: number[]) {
  const poses = film.poses(moment);
  const sea = isSea(film.replay.field.ground);
  pen.lineJoin = pen.lineCap = 'round';
  for (const pose of poses) {
    const chosen = picked.includes(pose.actor);
    if (pose.present && (chosen || sea)) paintCourse(pen, film, lens, moment, pose, chosen);
    if (!pose.present && pose.health === 0 && film.replay.actors[pose.actor]?.takesOrders)
      paintWreck(pen, lens.toScreen(pose), sideColour(film.side(pose.actor)));
  }
  const present = poses.filter((pose) => pose.present);
  for (const pose of present) paintActor(pen, film, lens, pose, picked.includes(pose.actor));
  paintShots(pen, film, lens, moment);
  const named = present.find(({ actor }) => actor === picked.at(-1));
  if (named) {
    const { x, y } = lens.toScreen(named);
    const name = film.replay.actors[named.actor]?.name ?? '';
    write(pen, name, x, y + radius(film, named.actor, lens) + 15);
  }
  paintScale(pen, lens);
}

function line(pen: Pen, spots: Spot[], colour: string, width: number, dashes: number[] = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.beginPath();
  for (const { x, y } of spots) pen.lineTo(x, y);
  pen.stroke();
  pen.setLineDash([]);
}

function disc(pen: Pen, { x, y }: Spot, size: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, size, 0, 2 * Math.PI);
  pen.fill();
}

function write(pen: Pen, text: string, x: number, y: number): void {
  pen.font = '600 13px Barlow, sans-serif';
  pen.textAlign = 'center';
  pen.lineWidth = 3;
  pen.strokeStyle = '#fffc';
  pen.strokeText(text, x, y);
  pen.fillStyle = INK;
  pen.fillText(text, x, y);
}

function paintCourse(pen: Pen, film: Film, lens: Lens, moment: number, pose: Pose, on: boolean) {
  const trail = [...film.trail(pose.actor, moment).slice(on ? 0 : -40), pose];
  const colour = sideColour(film.side(pose.actor));
  const wake = trail.map((spot) => lens.toScreen(spot));
  line(pen, wake, on ? `${colour}88` : '#ffffff77', 1.5);
  if (!on || !pose.goal) return;
  line(pen, [lens.toScreen(pose), lens.toScreen(pose.goal)], colour, 2, [6, 6]);
  disc(pen, lens.toScreen(pose.goal), 4, colour);
}

function paintWreck(pen: Pen, { x, y }: Spot, colour: string): void {
  for (const lean of [5, -5]) {
    const ends = [-1, 1].map((way) => ({ x: x + way * lean, y: y + way * 5 }));
    line(pen, ends, `${colour}99`, 2);
  }
}

function paintActor(pen: Pen, film: Film, lens: Lens, pose: Pose, picked: boolean): void {
  const shape = film.replay.actors[pose.actor]?.shape ?? '';
  const badge = BADGES[shape];
  const size = radius(film, pose.actor, lens);
  const at = lens.toScreen(pose);
  const colour = sideColour(film.side(pose.actor));
  const broken = BROKEN.has(pose.state);
  const body = new Path2D(badge ? 'M-1-.5h.8l.2-.2.2.2H1v1h-2z' : (HULLS[shape] ?? DOT)[0]);
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate((pose.heading * Math.PI) / 180);
  pen.scale(size, size);
  pen.lineWidth = (picked ? 7 : 2) / size;
  pen.strokeStyle = picked ? BRASS : INK;
  pen.stroke(body);
  pen.fillStyle = broken ? '#f6f2e6' : colour;
  pen.fill(body);
  if (badge) {
    pen.lineWidth = (shape === 'artillery' ? 3.5 : 1.3) / size;
    pen.strokeStyle = broken ? colour : '#fff';
    pen.stroke(new Path2D(badge));
  }
  pen.restore();
  if (pose.health < 100 && size > LEAST_BLOCK) {
    pen.fillStyle = '#1b242e88';
    pen.fillRect(at.x - 11, at.y + size * 0.8 + 2, 22, 3);
    pen.fillStyle = pose.health > 50 ? '#7fe0a8' : '#ffb74e';
    pen.fillRect(at.x - 11, at.y + size * 0.8 + 2, (22 * pose.health) / 100, 3);
  }
  if (pose.state === 'confused') write(pen, '?', at.x, at.y - size);
}

/** The shots of the frame that is being played into, or at a pause of the one just played. */
function paintShots(pen: Pen, film: Film, lens: Lens, moment: number): void {
  const part = moment % 1 || 1;
  for (const [by = -1, at = -1, weapon, hit] of film.replay.frames[Math.ceil(moment)]?.shots ??
    []) {
    const [firer, target] = [film.pose(by, moment), film.pose(at, moment)];
    if (!firer || !target) continue;
    const [from, to] = [lens.toScreen(firer), lens.toScreen(target)];
    const along = (way: number) => ({
      x: from.x + (to.x - from.x) * way,
      y: from.y + (to.y - from.y) * way,
    });
    const kind = film.text(weapon);
    if (kind === 'melee') {
      disc(pen, along(0.5), 4 + 4 * part, '#ff9d2e88');
      disc(pen, along(0.5), 2.5, '#fff3c4');
    } else if (kind === 'blast') disc(pen, to, 6 + 12 * part, hit ? '#ff8a2eaa' : '#ffffffaa');
    else {
      line(pen, [from, to], `${sideColour(film.side(by))}55`, 1, kind === 'shell' ? [2, 5] : []);
      line(pen, [along(part * 0.85), along(part)], '#e2761b', 2);
      if (part > 0.7) disc(pen, to, 4, hit ? '#ffb03bdd' : '#ffffffcc');
    }
  }
}

function paintScale(pen: Pen, lens: Lens): void {
  const step = gridStep(lens);
  const [left, right, y] = [20, 20 + step * lens.scale, lens.height - 16];
  const bar = [left, right].map((x) => ({ x, y }));
  line(pen, bar, '#fffc', 5);
  line(pen, bar, INK, 2);
  write(pen, step < 1000 ? `${step} m` : `${step / 1000} km`, (left + right) / 2, y - 7);
}
