import type { Camera } from './camera';
import { between, boxAround, cornerOf, DIRECTIONS, type Point } from './grid';
import { fill, hexagon, polygons, rings, stroke } from './paint/shapes';
import type { Spot, World } from './world';

/** Blue, orange and vermilion stay apart for every common kind of colour blindness. */
const TONES = {
  go: '#0072b2',
  warn: '#e69f00',
  attack: '#c8321e',
  supply: '#007a5a',
  trail: '#3b3550',
} as const;

export type Tone = keyof typeof TONES;

export interface Route {
  spots: Spot[];
  tone: Tone;
}

export interface Target {
  tone: Tone;
  /** A figure to print in it, such as the cost of getting there. */
  label?: string;
  /** Whether the figure goes on a flag, which can be read from far off and over counters. */
  flagged?: boolean;
}

export interface Battle {
  spot: Spot;
  from: Spot[];
  label: string;
}

/** What is drawn on the map for the moment, apart from the counters. */
export interface Marks {
  targets: Map<Spot, Target>;
  routes: Route[];
  battles: Battle[];
  /** The units that can be given an order, and those that are picked for it. */
  ready: Set<string>;
  picked: Set<string>;
  /** How far an aircraft can fly from its hex. */
  range?: { hex: Spot; hexes: number };
  /** Flags that show at every zoom. */
  signs?: Map<Spot, Target>;
  hovered?: Spot;
  inspected?: Spot;
}

export const NO_MARKS: Marks = {
  targets: new Map(),
  routes: [],
  battles: [],
  ready: new Set(),
  picked: new Set(),
};

/** Draws marks on a context that is set up for screen pixels. */
export class MarkPainter {
  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly world: World,
    private readonly camera: Camera,
  ) {}

  underCounters({ targets, routes, range, hovered, inspected }: Marks): void {
    this.areas(targets);
    if (range) this.range(range.hex, range.hexes);
    for (const route of routes.filter(({ tone }) => tone === 'trail')) this.route(route);
    if (hovered !== undefined) this.ring(hovered, 'rgb(255 255 255 / 0.9)', 2);
    if (inspected !== undefined) {
      this.ring(inspected, '#1a1712', 4);
      this.ring(inspected, '#ffffff', 2);
    }
  }

  overCounters({ targets, routes, battles, signs }: Marks): void {
    for (const [spot, target] of targets)
      if (target.flagged && this.camera.scale >= 7) this.flag(spot, target);
    for (const route of routes.filter(({ tone }) => tone !== 'trail')) this.route(route);
    for (const [spot, sign] of signs ?? []) this.flag(spot, sign);
    const shown = battles.filter(({ spot }) =>
      this.camera.shows(this.world.point(spot), -2 * this.camera.scale),
    );
    for (const { spot } of shown) this.ring(spot, TONES.attack, 3);
    for (const battle of shown) this.thrusts(battle);
    for (const { spot, label } of shown)
      if (this.camera.scale >= 10) this.flag(spot, { label, tone: 'attack' });
  }

  /** A ring that closes in on a spot, as `share` runs from 0 to 1. */
  beacon(spot: Spot, share: number): void {
    const { x, y } = this.screen(spot);
    const circle = new Path2D();
    circle.arc(x, y, Math.max(8, this.camera.scale) * (1 + 2.5 * (1 - share) ** 2), 0, 2 * Math.PI);
    stroke(this.pen, circle, { colour: '#ffffff', width: 6 });
    stroke(this.pen, circle, { colour: TONES.attack, width: 3 });
  }

  private screen(spot: Spot): Point {
    return this.camera.toScreen(this.world.point(spot));
  }

  private outline(spot: Spot): Point[] {
    const { scale } = this.camera;
    const { x, y } = this.screen(spot);
    if (this.world.isHex(spot)) return hexagon({ x, y }, scale);
    const half = (this.world.square(spot).side / 2) * scale;
    return [-1, 1].flatMap((side) => [
      { x: x + side * half, y: y + side * half },
      { x: x - side * half, y: y + side * half },
    ]);
  }

  private ring(spot: Spot, colour: string, width: number): void {
    stroke(this.pen, polygons([this.outline(spot)]), { colour, width });
  }

  private range(hex: Spot, hexes: number): void {
    const { grid } = this.world;
    const patch = grid.patch(boxAround(grid.centre(hex), 0), hexes + 1);
    const [middle, at] = [grid.centre(hex), this.screen(hex)];
    const place = ({ x, y }: Point) => ({
      x: at.x + (x - middle.x) * this.camera.scale,
      y: at.y + (y - middle.y) * this.camera.scale,
    });
    const edges = rings(grid, patch, (each) => grid.distance(hex, each) <= hexes);
    const ring = polygons(edges.map((edge) => edge.map(place)));
    stroke(this.pen, ring, { colour: '#ffffff', width: 5 });
    stroke(this.pen, ring, { colour: TONES.go, width: 3, dash: [8, 4] });
  }

  private areas(targets: Map<Spot, Target>): void {
    const { pen, world, camera } = this;
    const shown = [...targets].filter(([spot]) => camera.shows(world.point(spot), -camera.scale));
    for (const tone of new Set(shown.map(([, target]) => target.tone))) {
      const spots = shown.filter(([, target]) => target.tone === tone).map(([spot]) => spot);
      fill(pen, polygons(spots.map((spot) => this.outline(spot))), `${TONES[tone]}4d`);
      const edge = polygons(spots.filter((s) => !world.isHex(s)).map((s) => this.outline(s)));
      for (const spot of spots.filter(world.isHex)) {
        for (const side of DIRECTIONS) {
          if (targets.get(world.grid.neighbour(spot, side))?.tone === tone) continue;
          const from = cornerOf(this.screen(spot), side, camera.scale);
          const to = cornerOf(this.screen(spot), side + 1, camera.scale);
          edge.moveTo(from.x, from.y);
          edge.lineTo(to.x, to.y);
        }
      }
      stroke(pen, edge, { colour: TONES[tone], width: camera.scale < 10 ? 1.2 : 2.2 });
    }
    if (camera.scale < 18) return;
    pen.font = `600 ${Math.min(16, Math.round(camera.scale * 0.5))}px "Barlow Condensed"`;
    pen.textAlign = 'center';
    pen.fillStyle = '#10283a';
    for (const [spot, { label, flagged }] of shown) {
      const { x, y } = this.screen(spot);
      if (label && !flagged) pen.fillText(label, x + camera.scale * 0.52, y + camera.scale * 0.18);
    }
  }

  /** Screen points that never jump across the seam of the map. */
  private line(spots: Spot[]): Point[] {
    const lap = this.world.grid.width * this.camera.scale;
    const points: Point[] = [];
    for (const spot of spots) {
      const point = this.screen(spot);
      const laps = this.world.grid.wraps ? ((points.at(-1) ?? point).x - point.x) / lap : 0;
      points.push({ x: point.x + Math.round(laps) * lap, y: point.y });
    }
    return points;
  }

  private route({ spots, tone }: Route): void {
    const { scale } = this.camera;
    if (!spots.some((spot) => this.camera.shows(this.world.point(spot), -scale))) return;
    const width = Math.max(2, Math.min(7, scale * (tone === 'trail' ? 0.11 : 0.16)));
    const points = this.line(spots);
    const [before, last] = points.slice(-2);
    if (!before || !last) return;
    if (tone === 'trail') points[points.length - 1] = between(before, last, 0.62);
    this.pen.globalAlpha = tone === 'trail' ? 0.36 : 1;
    this.arrow(points, tone, width);
    this.pen.globalAlpha = 1;
  }

  private arrow(points: Point[], tone: Tone, width: number): void {
    const [before, tip] = points.slice(-2);
    if (!before || !tip) return;
    const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
    const back = (turn: number, length: number) => ({
      x: tip.x - Math.cos(angle + turn) * length * width,
      y: tip.y - Math.sin(angle + turn) * length * width,
    });
    const shaft = new Path2D();
    for (const [index, point] of points.slice(0, -1).entries()) {
      const middle = between(point, points[index + 1] ?? point);
      if (index === 0) shaft.moveTo(point.x, point.y);
      shaft.quadraticCurveTo(point.x, point.y, middle.x, middle.y);
    }
    shaft.lineTo(back(0, 2).x, back(0, 2).y);
    const head = polygons([[tip, back(0.55, 2.9), back(-0.55, 2.9)]]);
    const dash = tone === 'supply' ? [0.1, width * 1.7] : undefined;
    if (tone !== 'trail') {
      stroke(this.pen, shaft, { colour: '#ffffff', width: width + 2.5, dash, cap: 'round' });
      stroke(this.pen, head, { colour: '#ffffff', width: 2.5 });
    }
    stroke(this.pen, shaft, { colour: TONES[tone], width, dash, cap: 'round' });
    fill(this.pen, head, TONES[tone]);
  }

  private thrusts({ spot, from }: Battle): void {
    const { camera } = this;
    for (const origin of from.filter((each) => each !== spot)) {
      const [end, start] = this.line([spot, origin]);
      if (!start || !end) continue;
      const width = Math.max(2, Math.min(9, camera.scale * 0.18));
      const inset = (0.52 * camera.scale) / Math.hypot(end.x - start.x, end.y - start.y);
      this.arrow([between(start, end, inset), between(start, end, 1 - inset)], 'attack', width);
    }
  }

  private flag(spot: Spot, { label, tone }: Target): void {
    const { pen, camera, world } = this;
    if (!label || !camera.shows(world.point(spot), -2 * camera.scale)) return;
    const { x, y } = this.screen(spot);
    const top = y - camera.scale * (world.isHex(spot) ? 0.87 : world.square(spot).side / 2);
    const size = camera.scale < 10 ? 11 : 14;
    pen.font = `600 ${size}px "Barlow Condensed"`;
    pen.textAlign = 'center';
    const width = pen.measureText(label).width + size - 3;
    const flag = new Path2D();
    flag.roundRect(x - width / 2, top - size + 3, width, size + 4, 9);
    stroke(pen, flag, { colour: '#ffffff', width: 2.5 });
    fill(pen, flag, TONES[tone]);
    pen.fillStyle = tone === 'warn' ? '#14110e' : '#ffffff';
    pen.fillText(label, x, top + 3);
  }
}
