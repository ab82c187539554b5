import { signal } from '@preact/signals';
import { Camera } from '../map/camera';
import { type Box, NONE, type Point } from '../map/grid';
import { reliefOf } from '../map/relief';
import type { Renderer } from '../map/renderer';
import type { Spot, World } from '../map/world';
import { remembered } from '../remembered';

/** The zoom at which counters can be read. */
export const READING_SCALE = 22;

/** After the player moves the map, the game leaves it alone for so long. */
const RESPECT_MS = 5000;

/** Where the player is looking. */
export class Lookout {
  readonly camera;
  readonly relief;
  readonly hovered = signal<Spot | undefined>(undefined);
  readonly inspected = signal<Spot | undefined>(undefined);
  /** The unit whose report is open. */
  readonly unit = signal<string | undefined>(undefined);
  /** A route from the log or a note, shown until the next click on the map. */
  readonly traced = signal<Spot[]>([]);
  /** The part of the world that was last drawn. */
  readonly view = signal<Box>({ left: 0, top: 0, right: 0, bottom: 0 });
  /** The weather zone in the middle of the screen. */
  readonly weatherZone = signal<string | undefined>(undefined);
  readonly follows = remembered('follow', true);

  private readonly place;
  private renderer: Renderer | undefined;
  private steeredAt = -Infinity;

  constructor(
    private readonly world: World,
    game: string,
  ) {
    this.camera = new Camera(world.grid);
    this.relief = reliefOf(world);
    this.place = remembered<(Point & { scale: number }) | undefined>(`camera.${game}`, undefined);
  }

  /** Starts where this game was left, or else at the given spot. */
  attach(renderer: Renderer, start: Spot): void {
    this.renderer = renderer;
    const place = this.place.peek() ?? { ...this.world.point(start), scale: READING_SCALE };
    this.camera.jumpTo(place, place.scale);
  }

  drawn(settled: boolean): void {
    const { x, y, scale, view } = this.camera;
    const before = this.view.peek();
    if (view.left === before.left && view.bottom === before.bottom && !settled) return;
    this.view.value = view;
    if (!settled) return;
    this.place.value = { x, y, scale };
    this.weatherZone.value = this.world.weatherZones.id(this.world.grid.hexAt({ x, y }));
  }

  /** Moves the camera at the player's wish. */
  steer(move?: (camera: Camera) => void): void {
    move?.(this.camera);
    this.steeredAt = performance.now();
    this.renderer?.wake();
  }

  inspect(spot: Spot | undefined, unit?: string): void {
    this.inspected.value = spot === NONE ? undefined : spot;
    this.unit.value = unit;
    this.traced.value = [];
  }

  /** Puts a spot in the middle, close enough to read, and points at it. */
  visit(spot: Spot, scale = Math.max(this.camera.level.scale, READING_SCALE)): void {
    this.steer((camera) => {
      camera.flyTo(this.world.point(spot), scale);
    });
    this.renderer?.signal(spot);
  }

  /** Brings the nearest of some spots into view, if none of them is. */
  reveal(spots: Spot[]): void {
    const { camera, world } = this;
    const points = spots.map((spot) => world.grid.near(world.point(spot), camera.x));
    if (points.some((point) => camera.shows(point, Math.min(90, camera.height / 5)))) return;
    const away = ({ x, y }: Point) => Math.hypot(x - camera.x, y - camera.y);
    const [nearest] = points.sort((one, other) => away(one) - away(other));
    if (nearest) camera.flyTo(nearest);
    this.renderer?.wake();
  }

  /** Shows something that has just happened, unless the player is looking elsewhere on purpose. */
  witness(spot: Spot, loud: boolean): void {
    if (loud) this.renderer?.signal(spot);
    if (this.follows.peek() && performance.now() - this.steeredAt > RESPECT_MS) this.reveal([spot]);
  }
}
