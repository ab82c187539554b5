import { type Camera, type Level, TILE } from './camera';
import { type Box, type Grid, modulo } from './grid';

/** A tile being painted. Its context is set up to draw in the units of the map. */
export interface Sheet {
  pen: CanvasRenderingContext2D;
  box: Box;
  /** Screen pixels to a hexside. */
  scale: number;
  density: number;
}

/** Paints a tile, and says whether there is anything on it. */
export type Painter = (sheet: Sheet) => boolean;

interface Tile {
  image: HTMLCanvasElement | undefined;
  edition: number;
}

interface Slot {
  column: number;
  row: number;
}

/** How many screens' worth of tiles are kept. */
const SCREENS_KEPT = 8;

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return penOf(canvas);
}

export function penOf(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d', { alpha });
  if (!pen) throw new Error('This browser cannot draw the map.');
  return pen;
}

/** The tiles of a level that a view touches. */
export function slotsUnder(view: Box, level: Level, grid: Grid): Slot[] {
  const side = grid.width / level.across;
  const slots: Slot[] = [];
  const south = Math.floor(Math.min(view.bottom, grid.height) / side);
  for (let row = Math.floor(Math.max(view.top, -1) / side); row <= south; row++) {
    for (let column = Math.floor(view.left / side); column * side < view.right; column++) {
      if (grid.wraps || (column >= -1 && column <= level.across)) slots.push({ column, row });
    }
  }
  return slots;
}

/**
 * A layer of the map, painted in tiles that are kept. A frame only copies the tiles on screen, and
 * paints missing ones while it has time; another level's tiles stand in for the rest.
 */
export class TileLayer {
  private readonly tiles = new Map<string, Tile>();
  private edition = 0;
  private standIn: Level | undefined;

  constructor(
    private readonly grid: Grid,
    private painter: Painter,
  ) {}

  /** Changes the painter. Old tiles go on showing until they are painted again. */
  repaint(painter: Painter = this.painter): void {
    this.painter = painter;
    this.edition++;
  }

  /** Paints tiles until the deadline, and at least one. Says whether the screen is complete. */
  prepare(camera: Camera, deadline: number): boolean {
    const { level } = camera;
    // While zooming in, most of what is on screen now is about to leave it.
    if (camera.scale < level.scale / 1.5) return false;
    const side = this.grid.width / level.across;
    const away = ({ column, row }: Slot) =>
      Math.hypot((column + 0.5) * side - camera.x, (row + 0.5) * side - camera.y);
    const slots = slotsUnder(camera.view, level, this.grid);
    const missing = slots
      .filter((slot) => this.find(level, slot)?.edition !== this.edition)
      .sort((one, other) => away(one) - away(other));
    for (const [index, slot] of missing.entries()) {
      if (index > 0 && performance.now() > deadline) return false;
      this.paint(level, slot, camera.density);
    }
    this.standIn = level;
    this.forgetBeyond(SCREENS_KEPT * Math.max(slots.length, 24));
    return true;
  }

  /** Copies the layer to a context that draws in device pixels. */
  draw(pen: CanvasRenderingContext2D, camera: Camera): void {
    const { level } = camera;
    const { standIn } = this;
    if (standIn && standIn.across !== level.across) this.copy(pen, camera, standIn, level);
    this.copy(pen, camera, level);
  }

  private copy(pen: CanvasRenderingContext2D, camera: Camera, level: Level, gapsOf?: Level): void {
    pen.save();
    if (gapsOf) {
      pen.beginPath();
      for (const slot of slotsUnder(camera.view, gapsOf, this.grid)) {
        if (!this.find(gapsOf, slot)) pen.rect(...this.frame(camera, gapsOf, slot));
      }
      pen.clip();
    }
    for (const slot of slotsUnder(camera.view, level, this.grid)) {
      const image = this.find(level, slot)?.image;
      if (image) pen.drawImage(image, ...this.frame(camera, level, slot));
    }
    pen.restore();
  }

  private frame(camera: Camera, level: Level, slot: Slot): [number, number, number, number] {
    const { view, scale, density } = camera;
    const side = this.grid.width / level.across;
    const x = (column: number) => Math.round((column * side - view.left) * scale * density);
    const y = (row: number) => Math.round((row * side - view.top) * scale * density);
    const [left, top] = [x(slot.column), y(slot.row)];
    return [left, top, x(slot.column + 1) - left, y(slot.row + 1) - top];
  }

  private home(level: Level, column: number): number {
    return this.grid.wraps ? modulo(column, level.across) : column;
  }

  private key(level: Level, { column, row }: Slot): string {
    return `${level.across}/${this.home(level, column)}/${row}`;
  }

  /** Looking a tile up also makes it the last to be forgotten. */
  private find(level: Level, slot: Slot): Tile | undefined {
    const key = this.key(level, slot);
    const tile = this.tiles.get(key);
    if (tile) {
      this.tiles.delete(key);
      this.tiles.set(key, tile);
    }
    return tile;
  }

  private paint(level: Level, slot: Slot, density: number): void {
    const side = this.grid.width / level.across;
    const [left, top] = [this.home(level, slot.column) * side, slot.row * side];
    const pen = newCanvas(TILE, TILE);
    pen.scale(TILE / side, TILE / side);
    pen.translate(-left, -top);
    const box = { left, top, right: left + side, bottom: top + side };
    const used = this.painter({ pen, box, scale: level.scale, density });
    const image = used ? pen.canvas : undefined;
    this.tiles.set(this.key(level, slot), { image, edition: this.edition });
  }

  private forgetBeyond(count: number): void {
    for (const key of this.tiles.keys()) {
      if (this.tiles.size <= count) return;
      this.tiles.delete(key);
    }
  }
}
