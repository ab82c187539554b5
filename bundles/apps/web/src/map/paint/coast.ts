import type { Sheet } from '../tiles';
import type { World } from '../world';
import { wander } from './noise';
import { Shapes } from './shapes';

/** Curves are right only this far inside the block of hexes that they are traced in. */
const MARGIN = 3;

export const shapesOf = (world: World, { box, scale }: Sheet) =>
  new Shapes(world.grid, world.grid.patch(box, MARGIN), wander(world.grid.width), scale);

/** A line's width in hexsides: it grows with the zoom, but is never thinner than so many pixels. */
export const weight = ({ scale }: Sheet, hexsides: number, pixels: number) =>
  Math.max(hexsides, pixels / scale);
