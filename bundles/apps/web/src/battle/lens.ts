import type { Film, Spot } from './film';

const MOST_ZOOM = 60;
const SEA_MARGIN = 1.5;

export const isSea = (ground: string) => ground.endsWith('sea');

/** The part of a field that a canvas shows. North is up. */
export class Lens {
  width = 1;
  height = 1;
  private centre: Spot;
  private readonly span: Spot;
  private zoom = 1;

  /** It starts on the whole field, or at sea on the part where the forces start. */
  constructor(film: Film) {
    const { width, height, ground } = film.replay.field;
    this.centre = { x: width / 2, y: height / 2 };
    this.span = { x: width, y: height };
    const poses = isSea(ground) ? film.poses(0) : [];
    if (poses.length < 2) return;
    for (const axis of ['x', 'y'] as const) {
      const values = poses.map((pose) => pose[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      this.centre[axis] = (least + most) / 2;
      this.span[axis] = Math.max((most - least) * SEA_MARGIN, this.span[axis] / 20);
    }
  }

  /** Pixels to a metre. */
  get scale(): number {
    return this.zoom * Math.min(this.width / this.span.x, this.height / this.span.y);
  }

  /** Changes whenever the view does. */
  get key(): string {
    return [this.width, this.height, this.zoom, this.centre.x, this.centre.y].join();
  }

  toScreen({ x, y }: Spot): Spot {
    return {
      x: this.width / 2 + (x - this.centre.x) * this.scale,
      y: this.height / 2 - (y - this.centre.y) * this.scale,
    };
  }

  toField({ x, y }: Spot): Spot {
    return {
      x: this.centre.x + (x - this.width / 2) / this.scale,
      y: this.centre.y - (y - this.height / 2) / this.scale,
    };
  }

  pan(right: number, down: number): void {
    this.centre = this.toField({ x: this.width / 2 - right, y: this.height / 2 - down });
  }

  zoomAt(pixel: Spot, factor: number): void {
    const fixed = this.toField(pixel);
    this.zoom = Math.max(0.2, Math.min(MOST_ZOOM, this.zoom * factor));
    const moved = this.toScreen(fixed);
    this.pan(pixel.x - moved.x, pixel.y - moved.y);
  }
}
