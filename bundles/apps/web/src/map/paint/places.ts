import { type Box, boxAround, centreOf, type Point } from '../grid';
import type { Sheet } from '../tiles';
import { SEA_BOXES } from '../sea-boxes';
import type { Place, World } from '../world';
import { INK } from './palette';
import { fill, stroke } from './shapes';

type Pen = CanvasRenderingContext2D;

const ICONS_FROM = 16;
export const SEA_BOXES_FROM = 5;

/** Icons, drawn in a square from -5 to 5. */
export const ICONS = {
  anchor: 'M0 -2.2V3.6M-1.9 -1.1H1.9M-3.3 1.1Q-2.6 3.6 0 3.6T3.3 1.1M0 -2.2a0.9 0.9 0 1 1 0.01 0',
  factory: 'M-4.5 4V-4.5H-2.6V-0.4L1 -2.4V-0.4L4.5 -2.4V4Z',
  mine: 'M-3.6 3.8L2 -1.8M3.6 3.8L-2 -1.8M0.8 -3.6L3.9 -0.5M-0.8 -3.6L-3.9 -0.5',
  oil: 'M0 -4.8C1.5 -2 3.4 -0.6 3.4 1.4A3.4 3.4 0 0 1 -3.4 1.4C-3.4 -0.6 -1.5 -2 0 -4.8Z',
  star: 'M0 -5L1.3 -1.7L4.8 -1.5L2.1 0.7L2.9 4L0 2.2L-2.9 4L-2.1 0.7L-4.8 -1.5L-1.3 -1.7Z',
  disc: 'M0 5A5 5 0 1 1 0.01 5Z',
} as const;

/** Whether a place is prominent enough to appear at a zoom. */
export function isShown(place: { rank: number }, scale: number): boolean {
  return scale >= ([0, 2.4, 4.5, 7, 11, 14][place.rank] ?? 14);
}

/** The radius of a place's dot, in hexsides. */
export function dotRadius(place: Place, scale: number): number {
  const [hexsides, pixels] = place.capital ? [0.27, 3.2] : place.city ? [0.19, 2.3] : [0.08, 1.4];
  return Math.max(hexsides, pixels / scale);
}

/** The room that a place's dot and icons take. */
export function footprint(place: Place, { x, y }: Point, scale: number): Box[] {
  const boxes = [boxAround({ x, y }, dotRadius(place, scale))];
  if (scale < ICONS_FROM) return boxes;
  const icons = (place.factories ?? 0) + (place.resources ?? 0) + (place.oil ?? 0);
  if (icons > 0) boxes.push(boxAround({ x, y: y - 0.47 }, Math.min(0.18 * icons, 0.65), 0.12));
  if (place.port) boxes.push(boxAround({ x: x - 0.5, y }, 0.2, 0.12));
  return boxes;
}

/** Paints cities, ports, factories and resources, and the boxes of sea areas. */
export function paintPlaces(world: World, sheet: Sheet): void {
  const { pen, box, scale } = sheet;
  world.grid.each(world.grid.patch(box, 2), (hex, column, row) => {
    const place = world.place(hex);
    if (!place || !isShown(place, scale)) return;
    const centre = centreOf(column, row);
    paintDot(pen, place, centre, scale);
    if (scale >= ICONS_FROM) paintIcons(pen, place, centre);
  });
  if (scale >= SEA_BOXES_FROM) paintSeaBoxes(world, sheet);
}

function icon(pen: Pen, at: Point, radius: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(radius / 5, radius / 5);
  draw();
  pen.restore();
}

function paintDot(pen: Pen, place: Place, centre: Point, scale: number): void {
  const radius = dotRadius(place, scale);
  const disc = new Path2D(ICONS.disc);
  icon(pen, centre, radius, () => {
    const width = 5 / radius / scale;
    stroke(pen, disc, { colour: INK.paper, width: 3 * width });
    const colour = place.objective ? INK.objective : place.city ? '#f7d774' : INK.text;
    fill(pen, disc, colour);
    stroke(pen, disc, { colour: INK.text, width: Math.max(width * 0.9, 0.8) });
    if (!place.capital) return;
    pen.scale(0.82, 0.82);
    fill(pen, new Path2D(ICONS.star), place.objective ? INK.paper : INK.text);
  });
}

function paintIcons(pen: Pen, place: Place, { x, y }: Point): void {
  const solid = (outline: string, colour: string) => () => {
    stroke(pen, new Path2D(outline), { colour: INK.paper, width: 2 });
    fill(pen, new Path2D(outline), colour);
  };
  const mine = () => {
    stroke(pen, new Path2D(ICONS.mine), { colour: INK.paper, width: 3.4 });
    stroke(pen, new Path2D(ICONS.mine), { colour: INK.text, width: 1.5 });
  };
  const several = (count: number, draw: () => void) => Array<() => void>(count).fill(draw);
  const { factories = 0, redFactories = 0, resources = 0, oil = 0 } = place;
  const row = [
    ...several(redFactories, solid(ICONS.factory, INK.objective)),
    ...several(factories - redFactories, solid(ICONS.factory, '#28527e')),
    ...several(resources, mine),
    ...several(oil, solid(ICONS.oil, INK.text)),
  ];
  const pitch = Math.min(0.37, 1.3 / row.length);
  for (const [index, draw] of row.entries()) {
    icon(pen, { x: x + (index - (row.length - 1) / 2) * pitch, y: y - 0.5 }, 0.18, draw);
  }
  if (!place.port) return;
  const major = place.port === 'major';
  icon(pen, { x: x - (place.city ? 0.54 : 0.38), y: y + 0.04 }, major ? 0.24 : 0.2, () => {
    const disc = new Path2D(ICONS.disc);
    fill(pen, disc, major ? '#1f4a72' : INK.paper);
    stroke(pen, disc, { colour: '#1f4a72', width: 0.7, dash: place.iced ? [1.6, 1.2] : undefined });
    stroke(pen, new Path2D(ICONS.anchor), { colour: major ? INK.paper : '#1f4a72', width: 1 });
  });
}

function paintSeaBoxes(world: World, { pen, box, scale }: Sheet): void {
  for (const area of world.seaAreas) {
    for (const number of SEA_BOXES) {
      const { side, ...middle } = world.seaBox(area, number);
      const { x, y } = world.grid.near(middle, box.left);
      const outside = x < box.left - side || x > box.right + side;
      if (outside || y < box.top - side || y > box.bottom + side) continue;
      const square = new Path2D();
      square.roundRect(x - side / 2, y - side / 2, side, side, 0.12);
      fill(pen, square, `rgb(255 255 255 / ${0.06 + number * 0.05})`);
      stroke(pen, square, { colour: '#86abc3', width: 1 / scale });
      icon(pen, { x, y }, 0.14 * side, () => {
        pen.font = '600 20px "Barlow Condensed"';
        pen.textAlign = 'center';
        pen.fillStyle = '#5a87a6';
        pen.fillText(String(number), 0, 7);
      });
    }
  }
}
