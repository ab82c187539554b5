import { centreOf, cornerOf, NONE, ROW_HEIGHT } from '../grid';
import type { Sheet } from '../tiles';
import type { World } from '../world';
import { shapesOf, weight } from './coast';
import { INK, terrainColour } from './palette';
import { fill, type Shapes, stroke } from './shapes';
import { stamp } from './textures';

const TEXTURES_FROM = 7;
const GRID_FROM = 11;

/** Paints the sea, the land and its waters. */
export function paintGround(world: World, sheet: Sheet): void {
  const { pen, scale } = sheet;
  const shapes = shapesOf(world, sheet);
  const land = shapes.area(world.isLand);
  paintSea(world, sheet, shapes, land);
  fill(pen, land, terrainColour('clear'));
  pen.save();
  pen.clip(land);
  paintTerrain(world, sheet, shapes);
  if (scale >= 3.5) {
    const rivers = shapes.along(world.sideTest('river'), 0.35);
    if (scale >= GRID_FROM) stroke(pen, rivers, { colour: '#dcebe6', width: 0.22, cap: 'butt' });
    stroke(pen, rivers, { colour: INK.river, width: weight(sheet, 0.095, 0.7), cap: 'butt' });
    const canals = shapes.along(world.sideTest('canal'), 0.35);
    stroke(pen, canals, { colour: INK.water, width: weight(sheet, 0.15, 1.4) });
    stroke(pen, canals, { colour: INK.shore, width: 0.06 });
  }
  const shoreline = Math.min(1.3, 0.4 + scale / 22) / scale;
  const channels = shapes.along(world.isChannel, 0.3);
  stroke(pen, channels, { colour: INK.coast, width: 0.3 + 2 * shoreline });
  stroke(pen, land, { colour: INK.coast, width: 2 * shoreline });
  stroke(pen, channels, { colour: INK.shore, width: 0.3 });
  pen.restore();
  if (scale >= GRID_FROM) paintGrid(world, sheet);
}

function paintSea(world: World, sheet: Sheet, shapes: Shapes, land: Path2D): void {
  const { pen, box, scale } = sheet;
  const top = Math.max(box.top, 0);
  pen.fillStyle = INK.deep;
  pen.fillRect(box.left, top, box.right - box.left, world.grid.height - top);
  fill(pen, shapes.area(world.isNearLand), INK.shelf);
  if (scale < TEXTURES_FROM) return;
  stroke(pen, land, { colour: '#b2d0dc', width: 1.1 });
  stroke(pen, land, { colour: INK.shore, width: 0.5 });
}

function paintTerrain(world: World, sheet: Sheet, shapes: Shapes): void {
  const { pen, box, scale, density } = sheet;
  const present = new Set<string>();
  world.grid.each(world.grid.patch(box, 1), (hex) => present.add(world.shoreTerrain(hex)));
  for (const terrain of world.terrains) {
    if (terrain === 'clear' || !present.has(terrain)) continue;
    const area = shapes.area((hex) => world.shoreTerrain(hex) === terrain);
    fill(pen, area, terrainColour(terrain));
    // Closes the cracks between two kinds of terrain.
    stroke(pen, area, { colour: terrainColour(terrain), width: 0.9 / scale });
  }
  if (scale < TEXTURES_FROM) return;
  const pixels = scale * density;
  world.grid.each(world.grid.patch(box, 1), (hex, column, row) => {
    const image = stamp(world.terrain(hex), hex, pixels);
    if (!image) return;
    const { x, y } = centreOf(column, row);
    // On whole pixels, a stamp is copied and need not be resampled.
    const snap = (at: number, edge: number) =>
      edge + Math.round((at - 1.2 - edge) * pixels) / pixels;
    pen.drawImage(
      image,
      snap(x, box.left),
      snap(y, box.top),
      image.width / pixels,
      image.height / pixels,
    );
  });
}

function paintGrid(world: World, { pen, box, scale }: Sheet): void {
  const { grid } = world;
  const [ashore, afloat] = [new Path2D(), new Path2D()];
  grid.each(grid.patch(box, 1), (hex, column, row) => {
    const centre = centreOf(column, row);
    for (const side of [0, 1, 2]) {
      const other = grid.neighbour(hex, side);
      const path = world.isLand(hex) || (other !== NONE && world.isLand(other)) ? ashore : afloat;
      const [from, to] = [cornerOf(centre, side), cornerOf(centre, side + 1)];
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    }
  });
  const width = Math.min(1, 0.45 + scale / (30 * ROW_HEIGHT)) / scale;
  stroke(pen, ashore, { colour: 'rgb(70 60 40 / 0.2)', width, cap: 'butt' });
  stroke(pen, afloat, { colour: 'rgb(255 255 255 / 0.16)', width, cap: 'butt' });
}
