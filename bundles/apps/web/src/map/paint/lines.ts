import { between, centreOf, cornerOf, DIRECTIONS, middleOfSide, NONE, type Point } from '../grid';
import type { Sheet } from '../tiles';
import type { World } from '../world';
import { shapesOf, weight } from './coast';
import { straight } from './noise';
import { hueOf, INK } from './palette';
import { Shapes, type SideTest, stroke, type Stroke } from './shapes';

const RAIL_FROM = 7;
const MARKS_FROM = 10;

/** The features that are painted as curves. Any other is a mark on its hexside. */
const CURVES = new Set(['rail', 'river', 'canal', 'sea', 'lake']);

const MARKS: Record<string, Stroke[]> = {
  alpine: [
    { colour: '#5d5044', width: 0.17 },
    { colour: '#ffffff', width: 0.11, dash: [0.001, 0.166], cap: 'round' },
  ],
  fort: [
    { colour: '#5c1f1a', width: 0.06 },
    { colour: '#5c1f1a', width: 0.18, dash: [0.12, 0.105] },
  ],
  'improved-fort': [
    { colour: '#1f1a17', width: 0.1 },
    { colour: '#1f1a17', width: 0.24, dash: [0.12, 0.105] },
  ],
  strait: [{ colour: INK.objective, width: 0.08, dash: [0.001, 0.14], cap: 'round' }],
};

/** Paints borders, the limits of sea areas, railways, and the marks on hexsides. */
export function paintLines(world: World, sheet: Sheet): void {
  const { pen, scale } = sheet;
  const shapes = shapesOf(world, sheet);
  const differ =
    (zone: (hex: number) => number): SideTest =>
    (hex, direction) => {
      if (zone(hex) < 0) return false;
      const other = world.grid.neighbour(hex, direction);
      return other !== NONE && zone(other) >= 0 && zone(other) !== zone(hex);
    };

  const ruled = new Shapes(world.grid, world.grid.patch(sheet.box, 2), straight, scale);
  const limits = ruled.along(differ(world.openSea), 0.2);
  stroke(pen, limits, { colour: '#6b98b6', width: weight(sheet, 0.07, 0.9), cap: 'butt' });

  const borders = shapes.along(differ(world.countryIndex));
  if (scale >= RAIL_FROM) {
    stroke(pen, borders, { colour: 'rgb(150 60 80 / 0.13)', width: 0.36, cap: 'butt' });
  }
  const dash = scale >= 14 ? [0.3, 0.1, 0.07, 0.1, 0.3, 0] : undefined;
  const width = weight(sheet, 0.05, scale < 4 ? 0.6 : 1);
  stroke(pen, borders, { colour: INK.border, width, cap: 'butt', dash });

  if (scale >= RAIL_FROM) {
    const rails = ruled.across(world.sideTest('rail'), (hex) => world.place(hex) !== undefined);
    const colour = scale < 14 ? 'rgb(84 71 60 / 0.5)' : 'rgb(84 71 60 / 0.8)';
    stroke(pen, rails, { colour, width: weight(sheet, 0.034, 0.8), cap: 'butt' });
    if (scale >= 20) stroke(pen, rails, { colour, width: 0.13, dash: [0, 0.13, 0.028, 0.13] });
  }
  if (scale >= MARKS_FROM) paintMarks(world, sheet);
}

function paintMarks(world: World, { pen, box }: Sheet): void {
  for (const feature of world.features.filter((each) => !CURVES.has(each))) {
    const has = world.sideTest(feature);
    const path = new Path2D();
    world.grid.each(world.grid.patch(box, 1), (hex, column, row) => {
      for (const side of DIRECTIONS) {
        if (!has(hex, side)) continue;
        const shared = has(world.grid.neighbour(hex, side), (side + 3) % 6);
        const [from, to] = markOn(centreOf(column, row), side, feature === 'strait', shared);
        path.moveTo(from.x, from.y);
        path.lineTo(to.x, to.y);
      }
    });
    const styles = MARKS[feature] ?? [{ colour: `hsl(${hueOf(feature)} 55% 35%)`, width: 0.12 }];
    for (const style of styles) stroke(pen, path, style);
  }
}

/** A crossing runs over its side; a one-sided feature stands inside the hex that it protects. */
function markOn(centre: Point, side: number, crossing: boolean, shared: boolean): [Point, Point] {
  if (crossing) {
    const middle = middleOfSide(centre, side);
    return [middle, between(middle, centre, 0.55)];
  }
  const radius = shared ? 1 : 0.82;
  return [cornerOf(centre, side, radius), cornerOf(centre, side + 1, radius)];
}
