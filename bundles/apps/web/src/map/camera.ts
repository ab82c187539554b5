import { type Box, boxAround, clamp, type Grid, modulo, type Point } from './grid';

/** The side of a cached tile, in device pixels. */
export const TILE = 256;

const CLOSEST = 76;
const EASING_MS = 70;

/** A zoom at which tiles are painted. A whole number of tiles spans the world, so that it wraps. */
export interface Level {
  across: number;
  /** Screen pixels to a hexside. */
  scale: number;
}

/** What part of the world the screen shows. It glides towards where it was last sent. */
export class Camera {
  x = 0;
  y = 0;
  scale = 16;
  width = 1;
  height = 1;
  density = 1;
  levels: Level[] = [];

  private goal: (Point & { scale: number }) | undefined;
  /** While zooming, the point of the world that stays under a point of the screen. */
  private pivot: { world: Point; screen: Point } | undefined;

  constructor(private readonly grid: Grid) {
    this.resize(1024, 768, 1);
  }

  resize(width: number, height: number, density: number): void {
    Object.assign(this, { width, height, density });
    const widest = Math.min(width / this.grid.width, CLOSEST / 2) / 1.2;
    const counts = new Set(Array.from({ length: 24 }, (_, step) => Math.round(2 ** (step / 2))));
    const all = [...counts].map((across) => ({
      across,
      scale: (across * TILE) / this.grid.width / density,
    }));
    const useful = all.filter(({ scale }) => scale >= widest && scale <= CLOSEST * 1.2);
    this.levels = useful.length > 0 ? useful : all.slice(0, 1);
    this.scale = this.levelNear(this.scale).scale;
    if (this.goal) this.goal.scale = this.levelNear(this.goal.scale).scale;
    this.confine();
  }

  /** The level to paint: the one that the camera is at, or on its way to. */
  get level(): Level {
    return this.levelNear(this.goal?.scale ?? this.scale);
  }

  get view(): Box {
    return boxAround(this, this.width / 2 / this.scale, this.height / 2 / this.scale);
  }

  toWorld(screen: Point): Point {
    return {
      x: this.x + (screen.x - this.width / 2) / this.scale,
      y: this.y + (screen.y - this.height / 2) / this.scale,
    };
  }

  /** Where the nearest copy of a point lies on the screen. */
  toScreen(world: Point): Point {
    const { x, y } = this.grid.near(world, this.x);
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (y - this.y) * this.scale + this.height / 2,
    };
  }

  shows(world: Point, inset = 0): boolean {
    const { x, y } = this.toScreen(world);
    return x >= inset && x <= this.width - inset && y >= inset && y <= this.height - inset;
  }

  pan(right: number, down: number): void {
    if (this.goal) this.scale = this.goal.scale;
    this.goal = this.pivot = undefined;
    this.x += right / this.scale;
    this.y += down / this.scale;
    this.confine();
  }

  /** Glides by so many pixels from where the camera is heading. */
  nudge(right: number, down: number): void {
    const from = this.goal && !this.pivot ? this.goal : this;
    this.flyTo({ x: from.x + right / this.scale, y: from.y + down / this.scale });
  }

  zoom(steps: number, screen: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const index = clamp(this.levels.indexOf(this.level) + steps, 0, this.levels.length - 1);
    this.pivot = { world: this.toWorld(screen), screen };
    this.goal = { x: this.x, y: this.y, scale: this.levels[index]?.scale ?? this.scale };
  }

  flyTo(point: Point, scale = this.level.scale): void {
    this.pivot = undefined;
    this.goal = { ...point, scale: this.levelNear(scale).scale };
  }

  jumpTo(point: Point, scale = this.level.scale): void {
    this.flyTo(point, scale);
    this.advance(Infinity);
  }

  /** Moves on by some milliseconds, and says whether there is further to go. */
  advance(elapsed: number): boolean {
    const { goal, pivot } = this;
    if (!goal) return false;
    const target = pivot ? this : this.grid.near(goal, this.x);
    const left = Math.hypot(target.x - this.x, target.y - this.y) * this.scale;
    const zoomLeft = Math.log(goal.scale / this.scale);
    const rest = Math.exp(-elapsed / EASING_MS);
    const arrived = left * rest < 1 && Math.abs(zoomLeft) * rest < 0.004;
    const share = arrived ? 1 : 1 - rest;
    this.scale = arrived ? goal.scale : this.scale * Math.exp(zoomLeft * share);
    if (pivot) {
      this.x = pivot.world.x - (pivot.screen.x - this.width / 2) / this.scale;
      this.y = pivot.world.y - (pivot.screen.y - this.height / 2) / this.scale;
    } else {
      this.x += (target.x - this.x) * share;
      this.y += (target.y - this.y) * share;
    }
    if (arrived) this.goal = this.pivot = undefined;
    this.confine(goal);
    return !arrived;
  }

  private levelNear(scale: number): Level {
    const away = (level: Level) => Math.abs(Math.log(level.scale / scale));
    return this.levels.reduce((best, level) => (away(level) < away(best) ? level : best));
  }

  private confine(goal?: Point & { scale: number }): void {
    const inside = (value: number, extent: number, screen: number, scale: number) => {
      const half = Math.min(extent / 2, screen / 2 / scale);
      return clamp(value, half - 1, extent - half);
    };
    const { wraps, width, height } = this.grid;
    for (const each of goal ? [this, goal] : [this]) {
      each.x = wraps ? modulo(each.x, width) : inside(each.x, width, this.width, each.scale);
      each.y = inside(each.y, height, this.height, each.scale);
    }
  }
}
