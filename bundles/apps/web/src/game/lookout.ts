import { signal } from '@preact/signals';
import { Camera } from '../map/camera';
import { type Box, NONE, type Point } from '../map/grid';
import { reliefOf } from '../map/relief';
import type { Renderer } from '../map/renderer';
import type { Spot, World } from '../map/world';
import { remembered } from '../remembered';

/** Counters can be read from this zoom on, and a tall screen is filled by so many hexsides. */
const READABLE = 28;
const SPAN = 32;
const SEA_SPAN = 60;

/** After the player moves the map, the game leaves it alone for so long. */
const RESPECT_MS = 5000;

/** Where the player is looking. */
export class Lookout {
  readonly camera;
  readonly relief;
  readonly hovered = signal<Spot | undefined>(undefined);
  readonly inspected = signal<Spot | undefined>(undefined);
  /** The latest spot that the player asked about on the map itself, and not from a list. */
  readonly probed = signal<{ spot: Spot } | undefined>(undefined);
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

  private get readingScale(): number {
    return Math.max(READABLE, this.camera.height / SPAN);
  }

  /** Starts where this game was left, or else at the given spots. */
  attach(renderer: Renderer, start: Spot[]): void {
    this.renderer = renderer;
    const place = this.place.peek() ?? this.framing(start);
    this.camera.jumpTo(place, place.scale);
  }

  /** Shows all of some spots, by default from no closer than it takes to read the counters. */
  frame(spots: Spot[], closest?: number): void {
    const place = this.framing(spots, closest);
    this.steer((camera) => camera.flyTo(place, place.scale));
  }

  private framing(spots: Spot[], closest = this.readingScale): Point & { scale: number } {
    const { world, camera } = this;
    const first = world.point(spots[0] ?? 0);
    const points = [first, ...spots.map((spot) => world.grid.near(world.point(spot), first.x))];
    const extent = (values: number[], screen: number) => {
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { middle: (low + high) / 2, scale: screen / (1.2 * (high - low) + 2) };
    };
    const across = extent(
      points.map(({ x }) => x),
      camera.width,
    );
    const down = extent(
      points.map(({ y }) => y),
      camera.height,
    );
    const scale = Math.min(across.scale, down.scale, closest);
    return { x: across.middle, y: down.middle, scale };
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
    if (spot === undefined) this.probed.value = undefined;
  }

  /** Inspects a spot, and brings up the panel that tells of it. */
  probe(spot: Spot | undefined, unit?: string): void {
    this.inspect(spot, unit);
    if (spot !== undefined) this.probed.value = { spot };
  }

  /** Puts a spot in the middle, close enough to read, and points at it. */
  visit(spot: Spot, scale = Math.max(this.camera.level.scale, this.readingScale)): void {
    this.steer((camera) => {
      camera.flyTo(this.world.point(spot), scale);
    });
    this.signal(spot);
  }

  /** Shows a spot with the seas around it. */
  survey(spot: Spot): void {
    this.visit(spot, Math.min(this.camera.level.scale, this.camera.height / SEA_SPAN));
  }

  signal(spot: Spot): void {
    this.renderer?.signal(spot);
  }

  /** Brings the nearest of some spots into view, unless one is clear of the edge by a margin. */
  reveal(spots: Spot[], margin = 0.12): void {
    const { camera, world } = this;
    const points = spots.map((spot) => world.grid.near(world.point(spot), camera.x));
    if (points.some((point) => camera.shows(point, margin * Math.min(camera.width, camera.height))))
      return;
    const away = ({ x, y }: Point) => Math.hypot(x - camera.x, y - camera.y);
    const [nearest] = points.sort((one, other) => away(one) - away(other));
    if (nearest) camera.flyTo(nearest);
    this.renderer?.wake();
  }

  /** Shows something that has just happened, unless the player is looking elsewhere on purpose. */
  witness(spot: Spot, loud: boolean): void {
    if (loud) this.signal(spot);
    if (this.follows.peek() && performance.now() - this.steeredAt > RESPECT_MS) this.reveal([spot]);
  }
}
