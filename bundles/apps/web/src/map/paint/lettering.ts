import { type Box, boxAround, clamp, type Point } from '../grid';
import { newCanvas, type Sheet } from '../tiles';
import { SEA_BOXES } from '../sea-boxes';
import type { Place, World } from '../world';
import { Layout } from './layout';
import { INK } from './palette';
import { dotRadius, footprint, isShown, SEA_BOXES_FROM } from './places';

interface Style {
  /** A CSS font, with "$" for its size. */
  face: string;
  size: number;
  colour: string;
  /** Extra space after each letter, as a share of the size. */
  spacing: number;
  halo: boolean;
}

/** Room on the map, for a name or for something that names must keep clear of. */
interface Slot extends Box {
  text?: string;
  style?: Style;
}

const SANS = '500 $px Barlow';
const BOLD = '600 $px Barlow';
const SERIF = '600 $px Spectral';
const ITALIC = 'italic 500 $px Spectral';

/** The fonts that must have arrived before a tile is painted. */
export const MAP_FONTS = [SANS, BOLD, SERIF, ITALIC, '600 $px "Barlow Condensed"'].map((face) =>
  face.replace('$', '12'),
);

/** From this zoom, counters are large enough to hide a name that stands beside its dot. */
const BELOW_HEX_FROM = 14;
const WATERS = new Set(['river', 'lake', 'sea', 'strait', 'canal']);

/** Gives each name on the map room of its own at each zoom, the most prominent first. */
export class Lettering {
  private readonly layouts = new Map<number, Layout<Slot>>();
  private readonly widths = new Map<string, number>();
  private readonly ruler = newCanvas(1, 1);

  constructor(private readonly world: World) {}

  paint({ pen, box, scale }: Sheet): void {
    for (const { text, style, left, top, bottom } of this.layout(scale).within(box)) {
      if (!text || !style) continue;
      pen.save();
      pen.translate(left, (top + bottom) / 2);
      pen.scale(1 / scale, 1 / scale);
      pen.font = style.face.replace('$', String(style.size));
      pen.letterSpacing = `${style.spacing * style.size}px`;
      pen.lineJoin = 'round';
      pen.lineWidth = 3;
      pen.strokeStyle = 'rgb(246 240 220 / 0.85)';
      pen.fillStyle = style.colour;
      if (style.halo) pen.strokeText(text, 2, style.size * 0.3);
      pen.fillText(text, 2, style.size * 0.3);
      pen.restore();
    }
  }

  private layout(scale: number): Layout<Slot> {
    let layout = this.layouts.get(scale);
    if (!layout) {
      const { grid, places } = this.world;
      layout = new Layout<Slot>(grid.wraps ? grid.width : 0);
      const shown = places.filter((place) => isShown(place, scale));
      shown.sort((one, other) => one.rank - other.rank);
      for (const place of shown) {
        for (const box of footprint(place, grid.centre(place.hex), scale)) layout.add(box);
      }
      this.nameSeas(layout, scale);
      const first = (place: Place) => place.rank <= 1 || scale >= BELOW_HEX_FROM;
      for (const place of shown.filter(first)) this.namePlace(layout, place, scale);
      this.nameCountries(layout, scale);
      for (const place of shown.filter((each) => !first(each)))
        this.namePlace(layout, place, scale);
      this.nameFeatures(layout, scale);
      this.layouts.set(scale, layout);
    }
    return layout;
  }

  private namePlace(layout: Layout<Slot>, place: Place, scale: number): void {
    const strong = place.capital || place.objective;
    const base = clamp(8.6 + scale * 0.13, 10, 15);
    const slot = this.slot(place.capital ? place.name.toUpperCase() : place.name, scale, {
      face: strong ? BOLD : SANS,
      size: Math.round(base + (strong ? 1 : place.city ? 0.4 : -1)),
      colour: place.objective ? INK.objective : place.city ? INK.text : '#51473c',
      spacing: place.capital ? 0.04 : 0,
      halo: true,
    });
    const { x, y } = this.world.grid.centre(place.hex);
    const dot = dotRadius(place, scale) + 1 / scale;
    const gap = place.city && scale >= 7 ? Math.max(dot, 0.62) : dot;
    const beside = [
      slot({ x: x + gap, y }, 1, 0),
      slot({ x: x - gap, y }, -1, 0),
      slot({ x, y: y + gap }, 0, 1),
      slot({ x, y: y - gap }, 0, -1),
    ];
    const below = slot({ x, y: y + gap }, 0, 1);
    const pastIcons = [slot({ x: x - 0.76, y }, -1, 0), slot({ x, y: y - 0.68 }, 0, -1)];
    layout.place(scale >= BELOW_HEX_FROM ? [below, ...beside, ...pastIcons] : beside);
  }

  private nameCountries(layout: Layout<Slot>, scale: number): void {
    const largest = [...this.world.countries].sort((one, other) => other.size - one.size);
    for (const country of largest) {
      const extent = Math.sqrt(country.size) * scale;
      if (extent < 20 || country.size < 4) continue;
      const slot = this.slot(country.name.toUpperCase(), scale, {
        face: SERIF,
        size: Math.round(clamp(7 + extent / 15, 9, 34)),
        colour: 'rgb(92 48 52 / 0.62)',
        spacing: extent < 60 ? 0.06 : 0.22,
        halo: false,
      });
      const room = (choice: Box) => choice.right - choice.left < Math.sqrt(country.size) * 4.5;
      layout.place(this.around(country.labelHex, slot).filter(room));
    }
  }

  private nameSeas(layout: Layout<Slot>, scale: number): void {
    for (const area of this.world.seaAreas) {
      const boxed = scale >= SEA_BOXES_FROM;
      for (const box of boxed ? SEA_BOXES : []) {
        const square = this.world.seaBox(area, box);
        layout.add(boxAround(square, square.side / 2));
      }
      if (scale < 2.4) continue;
      const slot = this.slot(area.name, scale, {
        face: ITALIC,
        size: Math.round(clamp(8.5 + scale * 0.5, 10, 28)),
        colour: INK.water,
        spacing: boxed ? 0.1 : 0.02,
        halo: false,
      });
      layout.place(this.around(area.labelHex, slot));
    }
  }

  private nameFeatures(layout: Layout<Slot>, scale: number): void {
    for (const label of this.world.labels.filter((each) => isShown(each, scale / 1.4))) {
      const wet = WATERS.has(label.kind);
      const slot = this.slot(label.text, scale, {
        face: ITALIC,
        size: Math.round(clamp(9.5 + scale * 0.16, 10, 17)),
        colour: wet ? INK.water : INK.relief,
        spacing: wet ? 0.04 : 0.14,
        halo: true,
      });
      layout.place(this.around(label.hex, slot));
    }
  }

  private around(hex: number, slot: (at: Point, right: number, down: number) => Slot): Slot[] {
    const { x, y } = this.world.grid.centre(hex);
    return [0, -0.9, 0.9, -1.8, 1.8, -2.7, 2.7].map((down) => slot({ x, y: y + down }, 0, 0));
  }

  /** A way to make a text's box, centred on a point (0), or after (1) or before (-1) it. */
  private slot(text: string, scale: number, style: Style) {
    const width =
      ((this.measure(text, style) + text.length * style.spacing) * style.size + 4) / scale;
    const height = (style.size + 3) / scale;
    return ({ x, y }: Point, right: number, down: number): Slot => {
      const [left, top] = [x + ((right - 1) * width) / 2, y + ((down - 1) * height) / 2];
      return { text, style, left, top, right: left + width, bottom: top + height };
    };
  }

  /** A text's width as a share of its size. */
  private measure(text: string, { face }: Style): number {
    let width = 0;
    for (const letter of text) {
      let known = this.widths.get(face + letter);
      if (known === undefined) {
        this.ruler.font = face.replace('$', '100');
        known = this.ruler.measureText(letter).width / 100;
        this.widths.set(face + letter, known);
      }
      width += known;
    }
    return width;
  }
}
