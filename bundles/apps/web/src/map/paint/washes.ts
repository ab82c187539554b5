import type { Painter, Sheet } from '../tiles';
import type { World } from '../world';
import { shapesOf } from './coast';
import { fill, stroke } from './shapes';

/** Hexes in one colour. */
export interface Shade {
  label: string;
  colour: string;
  /** The angle of its hatching in degrees, so that colour is never the only cue. */
  hatch?: number;
}

/** A colouring of the map. */
export interface Wash {
  shades: Shade[];
  /** For each hex, 1 + the position of its shade, or 0. */
  cells: Uint8Array;
  /** Whether it stops at the coast. */
  ashore: boolean;
}

/** Paints each shade as a thin tint with a stronger edge, as atlases show who holds what. */
export function washes(world: World, all: Wash[]): Painter {
  return (sheet) => all.map((wash) => paintWash(world, sheet, wash)).includes(true);
}

function paintWash(world: World, sheet: Sheet, { shades, cells, ashore }: Wash): boolean {
  const { pen, box, scale } = sheet;
  const shadeOf = (hex: number) => cells[ashore ? world.nearestLand(hex) : hex] ?? 0;
  const present = new Set<number>();
  world.grid.each(world.grid.patch(box, 1), (hex) => present.add(shadeOf(hex)));
  present.delete(0);
  if (present.size === 0) return false;
  const shapes = shapesOf(world, sheet);
  pen.save();
  if (ashore) pen.clip(shapes.area(world.isLand));
  for (const [index, shade] of shades.entries()) {
    if (!present.has(index + 1)) continue;
    const area = shapes.area((hex) => shadeOf(hex) === index + 1);
    pen.save();
    pen.clip(area);
    pen.globalAlpha = scale < 7 ? 0.42 : shade.hatch === undefined ? 0.11 : 0.2;
    fill(pen, area, shade.colour);
    pen.globalAlpha = 0.3;
    if (shade.hatch !== undefined) hatch(sheet, shade.colour, shade.hatch);
    if (scale >= 7) stroke(pen, area, { colour: shade.colour, width: 0.75 });
    pen.globalAlpha = 0.85;
    stroke(pen, area, { colour: shade.colour, width: Math.max(0.2, 1.6 / scale) });
    pen.restore();
  }
  if (ashore) {
    pen.globalCompositeOperation = 'destination-out';
    stroke(pen, shapes.along(world.isChannel, 0.3), { colour: '#000000', width: 0.3 });
  }
  pen.restore();
  return true;
}

function hatch({ pen, box, scale }: Sheet, colour: string, degrees: number): void {
  const side = box.right - box.left;
  const [x, y] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const middle = { x: box.left + side / 2, y: box.top + side / 2 };
  // Lines lie at fixed distances from the map's origin, so that they run on from tile to tile.
  const gap = 9 / scale;
  const start = -((middle.y * x - middle.x * y) % gap) - Math.ceil(side / gap) * gap;
  const lines = new Path2D();
  for (let offset = start; offset < side; offset += gap) {
    lines.moveTo(middle.x - y * offset - x * side, middle.y + x * offset - y * side);
    lines.lineTo(middle.x - y * offset + x * side, middle.y + x * offset + y * side);
  }
  stroke(pen, lines, { colour, width: 1.6 / scale });
}
