import { BLEED, edgeOf, type Face, sprite } from '../counters/sprite';
import type { Camera } from './camera';
import { between, type Point } from './grid';
import type { Marks } from './marks';
import type { Spot, World } from './world';

/** Where in a spot some counters lie, and how large they are, in hexsides. */
export interface Pile {
  offset: Point;
  side: number;
}

export interface Piece {
  id: string;
  /** All the units that it stands for. */
  ids: string[];
  face: Face;
  pile: Pile;
}

/** The counters of each spot, from the bottom of the stack to the top. */
export type Stacks = Map<Spot, Piece[]>;

const SLIDE_MS = 260;
const MOST_SHOWN = 4;
/** Counters at sea are drawn larger than those ashore, up to so many pixels. */
const LARGE = 54;
/** When more counters than this move at once, the board has been replaced, and nothing slides. */
const MOST_SLIDING = 40;

/** Draws the counters, and slides those that have just moved. */
export class StackPainter {
  private stacks: Stacks = new Map();
  private spots = new Map<string, Spot>();
  private readonly slides = new Map<string, { from: Spot; start: number }>();

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly world: World,
    private readonly camera: Camera,
  ) {}

  show(stacks: Stacks, animate: boolean): void {
    const spots = new Map<string, Spot>();
    for (const [spot, pieces] of stacks) for (const { id } of pieces) spots.set(id, spot);
    const moved = [...this.spots].filter(([id, from]) => (spots.get(id) ?? from) !== from);
    if (animate && moved.length <= MOST_SLIDING) {
      for (const [id, from] of moved) this.slides.set(id, { from, start: performance.now() });
    }
    this.stacks = stacks;
    this.spots = spots;
  }

  /** Draws on a context in device pixels, and says whether anything is still sliding. */
  draw(marks: Marks, now: number): boolean {
    for (const [id, { start }] of this.slides) if (now - start > SLIDE_MS) this.slides.delete(id);
    for (const spot of this.spotsInView()) {
      for (const pile of new Set(this.stacks.get(spot)?.map((piece) => piece.pile)))
        this.drawPile(spot, pile, marks, now);
    }
    return this.slides.size > 0;
  }

  /** Walks the hexes on screen or the stacks in the world, whichever are fewer. */
  private spotsInView(): Spot[] {
    const { world, camera, stacks } = this;
    const patch = world.grid.patch(camera.view, 2);
    if ((patch.east - patch.west) * (patch.south - patch.north) > stacks.size) {
      return [...stacks.keys()].filter((spot) =>
        camera.shows(world.point(spot), -2 * camera.scale),
      );
    }
    const spots = new Set<Spot>();
    world.grid.each(patch, (hex) => spots.add(hex));
    for (let box = 0; box < world.seaAreas.length * 5; box++) spots.add(world.grid.size + box);
    return [...spots].filter((spot) => stacks.has(spot));
  }

  private drawPile(spot: Spot, pile: Pile, { ready, picked }: Marks, now: number): void {
    const { pen, camera } = this;
    const rank = ({ ids }: Piece) =>
      ids.some((id) => picked.has(id)) ? 2 : ids.some((id) => ready.has(id)) ? 1 : 0;
    const all = (this.stacks.get(spot) ?? [])
      .filter((piece) => piece.pile === pile)
      .sort((one, other) => rank(one) - rank(other));
    const { scale } = camera.level;
    const usual = scale * (scale < 20 ? 1.3 : 1.2);
    const size = Math.round(Math.max(4, usual, Math.min(LARGE, scale * pile.side)));
    const place = ({ x, y }: Point) =>
      camera.toScreen({ x: x + pile.offset.x, y: y + pile.offset.y });
    const zoom = camera.scale / camera.level.scale;
    const pieces = all.slice(size < 11 ? -1 : -MOST_SHOWN);
    const step = Math.max(2, size * 0.075) * zoom;
    for (const [index, piece] of pieces.entries()) {
      const at = place(this.position(piece.id, spot, now));
      const lift = (index - (pieces.length - 1) / 2) * step;
      const corner = (middle: number) =>
        Math.round((middle - lift - (size * zoom) / 2) * camera.density);
      const [x, y, side] = [corner(at.x), corner(at.y), Math.round(size * camera.density) * zoom];
      if (rank(piece) > 0 && size >= 8) this.halo(x, y, side, rank(piece) === 2);
      const top = index === pieces.length - 1 || this.slides.has(piece.id);
      const image = sprite(top ? piece.face : edgeOf(piece.face), size, camera.density);
      const bleed = Math.ceil((side / zoom) * BLEED) * zoom;
      pen.drawImage(image, x - bleed, y - bleed, image.width * zoom, image.height * zoom);
    }
    if (all.length > MOST_SHOWN && size >= 11)
      this.count(place(this.world.point(spot)), all.length, size * zoom);
  }

  /** The size of a stack that is too tall to be counted by its edges. */
  private count({ x, y }: Point, units: number, size: number): void {
    const { pen, camera } = this;
    pen.save();
    pen.scale(camera.density, camera.density);
    pen.beginPath();
    pen.arc(x + size / 2, y + size / 2, 8, 0, 2 * Math.PI);
    pen.fillStyle = '#14110e';
    pen.fill();
    pen.font = '600 12px "Barlow Condensed"';
    pen.textAlign = 'center';
    pen.fillStyle = '#ffffff';
    pen.fillText(String(units), x + size / 2, y + size / 2 + 4);
    pen.restore();
  }

  private halo(x: number, y: number, side: number, picked: boolean): void {
    const { pen } = this;
    const rim = (width: number, colour: string) => {
      const margin = width * this.camera.density;
      pen.beginPath();
      pen.roundRect(
        x - margin,
        y - margin,
        side + 2 * margin,
        side + 2 * margin,
        side * 0.1 + margin,
      );
      pen.fillStyle = colour;
      pen.fill();
    };
    if (picked) rim(5, '#14110e');
    rim(picked ? 3.5 : 2, picked ? '#ffd23f' : '#ffffff');
  }

  private position(id: string, spot: Spot, now: number): Point {
    const to = this.world.point(spot);
    const slide = this.slides.get(id);
    if (!slide) return to;
    const share = Math.max(0, now - slide.start) / SLIDE_MS;
    const from = this.world.grid.near(this.world.point(slide.from), to.x);
    return between(from, to, 1 - (1 - share) ** 2);
  }
}
