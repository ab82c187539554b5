import type { Camera } from './camera';
import { MarkPainter, type Marks, NO_MARKS } from './marks';
import { INK } from './paint/palette';
import { printedMap } from './paint/printed-map';
import { type Wash, washes } from './paint/washes';
import { StackPainter, type Stacks } from './stacks';
import { penOf, TileLayer } from './tiles';
import type { Spot, World } from './world';

/** How long a frame may spend on new tiles: briefly while the map moves, so that it stays smooth. */
const PAINTING_MS = { moving: 9, still: 40, opening: 400 };
const BEACON_MS = 700;

/** Draws the map on a canvas. It asks for frames only while something changes. */
export class Renderer {
  private readonly pen: CanvasRenderingContext2D;
  private readonly ground: TileLayer;
  private readonly tints: TileLayer;
  private readonly stacks: StackPainter;
  private readonly painter: MarkPainter;
  private readonly calm = matchMedia('(prefers-reduced-motion: reduce)');
  private marks = NO_MARKS;
  private beacon: { spot: Spot; start: number } | undefined;
  private request = 0;
  private last = 0;
  private lastView = '';
  private opened = false;

  /**
   * @param relief a small picture of the whole world, which stands in for tiles not yet painted
   * @param drawn called after each frame
   */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly world: World,
    private readonly camera: Camera,
    private readonly relief: HTMLCanvasElement,
    private readonly drawn: (settled: boolean) => void,
  ) {
    this.pen = penOf(canvas, false);
    this.ground = new TileLayer(world.grid, printedMap(world));
    this.tints = new TileLayer(world.grid, () => false);
    this.stacks = new StackPainter(this.pen, world, camera);
    this.painter = new MarkPainter(this.pen, world, camera);
  }

  resize(width: number, height: number): void {
    this.camera.resize(width, height, devicePixelRatio);
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    cancelAnimationFrame(this.request);
    this.frame(performance.now());
  }

  showStacks(stacks: Stacks): void {
    this.stacks.show(stacks, !this.calm.matches);
    this.wake();
  }

  showWashes(all: Wash[]): void {
    this.tints.repaint(washes(this.world, all));
    this.wake();
  }

  showMarks(marks: Marks): void {
    this.marks = marks;
    this.wake();
  }

  /** Draws the eye to a spot for a moment. */
  signal(spot: Spot): void {
    this.beacon = { spot, start: performance.now() };
    this.wake();
  }

  wake(): void {
    if (this.request !== 0) return;
    this.canvas.ariaBusy = 'true';
    this.last = performance.now();
    this.request = requestAnimationFrame(this.frame);
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
  }

  private readonly frame = (now: number): void => {
    const { pen, camera, painter, marks } = this;
    const gliding = camera.advance(this.calm.matches ? Infinity : Math.max(8, now - this.last));
    this.last = now;
    const deadline = performance.now() + this.paintingTime();
    const grounded = this.ground.prepare(camera, deadline);
    const painted = this.tints.prepare(camera, deadline) && grounded;
    const inScreenPixels = () => {
      pen.setTransform(camera.density, 0, 0, camera.density, 0, 0);
    };

    pen.resetTransform();
    pen.fillStyle = INK.table;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    if (!grounded) this.drawRelief();
    this.ground.draw(pen, camera);
    this.tints.draw(pen, camera);
    inScreenPixels();
    painter.underCounters(marks);
    pen.resetTransform();
    const sliding = this.stacks.draw(marks, now);
    inScreenPixels();
    painter.overCounters(marks);
    if (this.beacon && now - this.beacon.start > BEACON_MS) this.beacon = undefined;
    if (this.beacon) painter.beacon(this.beacon.spot, (now - this.beacon.start) / BEACON_MS);

    this.opened ||= painted;
    const settled = painted && !gliding && !sliding;
    this.request = settled && !this.beacon ? 0 : requestAnimationFrame(this.frame);
    this.canvas.ariaBusy = String(!settled);
    this.drawn(settled);
  };

  private paintingTime(): number {
    const { x, y, scale } = this.camera;
    const before = this.lastView;
    this.lastView = `${x} ${y} ${scale}`;
    if (!this.opened) return PAINTING_MS.opening;
    return before === this.lastView ? PAINTING_MS.still : PAINTING_MS.moving;
  }

  private drawRelief(): void {
    const { view, scale, density } = this.camera;
    const { width, height, wraps } = this.world.grid;
    const pixels = scale * density;
    this.pen.imageSmoothingEnabled = false;
    for (const lap of wraps ? [-1, 0, 1] : [0]) {
      const [x, y] = [(lap * width - view.left) * pixels, -view.top * pixels];
      this.pen.drawImage(this.relief, x, y, width * pixels, height * pixels);
    }
    this.pen.imageSmoothingEnabled = true;
  }
}
