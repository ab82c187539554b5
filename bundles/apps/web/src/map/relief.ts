import { terrainColour } from './paint/palette';
import { newCanvas } from './tiles';
import type { World } from './world';

/** A picture with one pixel for each hex, in runs of the same colour. No colour leaves it clear. */
export function hexPicture(
  { grid }: World,
  colourOf: (hex: number) => string | undefined,
): HTMLCanvasElement {
  const pen = newCanvas(grid.columns, grid.rows);
  for (let row = 0; row < grid.rows; row++) {
    for (let start = 0, end = 1; start < grid.columns; start = end++) {
      const colour = colourOf(row * grid.columns + start);
      while (end < grid.columns && colourOf(row * grid.columns + end) === colour) end++;
      if (!colour) continue;
      pen.fillStyle = colour;
      pen.fillRect(start, row, end - start, 1);
    }
  }
  return pen.canvas;
}

export const reliefOf = (world: World) =>
  hexPicture(world, (hex) => terrainColour(world.terrain(hex)));
