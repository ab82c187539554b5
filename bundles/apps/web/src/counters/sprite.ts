import { newCanvas } from '../map/tiles';
import { inkOn, mix } from './colour';
import { glyphOf } from './symbols';

/** All that is printed on a counter. */
export interface Face {
  colour: string;
  symbol: string;
  /** The echelon mark, such as "XXX". */
  echelon: string;
  factors: string;
  name: string;
  /** A minor country's letters. */
  nation: string;
  spent: boolean;
  /** A letter or two that a module has put on it, and whether that is bad news. */
  badge?: { text: string; warning: boolean };
}

type Pen = CanvasRenderingContext2D;

/** A sprite is larger than its counter by this share on each side, for the shadow and badges. */
export const BLEED = 0.14;

const KEPT = 4000;
const SYMBOL_FROM = 19;
const CORNERS_FROM = 34;
const FULL_FROM = 50;

const sprites = new Map<string, HTMLCanvasElement>();
const keys = new WeakMap<Face, string>();

const edges = new WeakMap<Face, Face>();

/** A counter of which only an edge shows, where its print would be clutter. */
export function edgeOf(face: Face): Face {
  let edge = edges.get(face);
  if (!edge) edges.set(face, (edge = { ...face, name: '', factors: '' }));
  return edge;
}

/** A counter `size` screen pixels wide. It shows less as it gets smaller. */
export function sprite(face: Face, size: number, density: number): HTMLCanvasElement {
  let look = keys.get(face);
  if (look === undefined) keys.set(face, (look = JSON.stringify({ ...face, name: '' })));
  const key = `${size}/${density}/${size >= FULL_FROM ? face.name : ''}/${look}`;
  let image = sprites.get(key);
  if (!image) {
    if (sprites.size >= KEPT) sprites.clear();
    sprites.set(key, (image = draw(face, size, density)));
  }
  return image;
}

function draw(face: Face, size: number, density: number): HTMLCanvasElement {
  const pixels = Math.round(size * density);
  const bleed = Math.ceil(pixels * BLEED);
  const pen = newCanvas(pixels + 2 * bleed, pixels + 2 * bleed);
  pen.translate(bleed, bleed);
  pen.scale(pixels / 100, pixels / 100);
  const colour = face.spent ? mix(face.colour, '#e8e4da', 0.5) : face.colour;
  drawCard(pen, colour, 100 / size);
  pen.textAlign = 'center';
  const ink = inkOn(colour);
  const figures = face.factors.split('-');
  if (figures.length === 4 && size >= CORNERS_FROM) {
    drawCorners(pen, face, figures, size >= FULL_FROM, ink);
  } else if (size >= FULL_FROM) {
    write(pen, face.echelon, 50, 16, 15, ink);
    drawSymbol(pen, face, { top: 19, width: 50, line: 2.6 }, ink);
    write(pen, face.factors, 50, 81, 32, ink);
    write(pen, face.name, 50, 95, 14, ink);
    write(pen, face.nation, 13, 42, 14, ink, 20);
  } else if (size >= SYMBOL_FROM) {
    drawSymbol(pen, face, { top: 10, width: 56, line: 105 / size }, ink);
    write(pen, figures.slice(0, 2).join('-'), 50, 90, 47, ink);
    if (face.echelon === 'XX') for (const y of [27, 47]) write(pen, 'X', 12, y, 24, ink);
  } else if (size >= 11 && glyphOf(face.symbol)?.bare) {
    drawSymbol(pen, face, { top: 24, width: 72, line: 105 / size }, ink);
  } else if (size >= 11) {
    write(pen, face.factors.split(/[-(]/)[0] ?? '', 50, 79, 82, ink);
  }
  if (size >= 11) drawMarks(pen, face);
  return pen.canvas;
}

/** Four figures, as a ship has, go in the corners: the two for fighting above the silhouette. */
function drawCorners(pen: Pen, face: Face, figures: string[], named: boolean, ink: string): void {
  const [first = '', second = '', third = '', fourth = ''] = figures;
  // The black corner of a spent counter would hide the first figure.
  write(pen, first, face.spent ? 34 : 19, 35, 38, ink, 30);
  write(pen, second, face.badge ? 63 : 81, 35, 38, ink, 30);
  drawSymbol(pen, face, { top: named ? 22 : 28, width: 62, line: 2.6 }, ink);
  if (named) write(pen, face.name, 50, 73, 17, ink);
  write(pen, third, 17, 94, named ? 24 : 30, ink, 28);
  write(pen, fourth, 83, 94, named ? 24 : 30, ink, 28);
}

function drawCard(pen: Pen, colour: string, pixel: number): void {
  const card = (offset: number) => {
    pen.beginPath();
    pen.roundRect(offset + pixel / 2, offset * 1.3 + pixel / 2, 100 - pixel, 100 - pixel, 9);
  };
  card(5);
  pen.fillStyle = 'rgb(20 16 10 / 0.35)';
  pen.fill();
  card(0);
  const light = pen.createLinearGradient(0, 0, 40, 100);
  light.addColorStop(0, mix(colour, '#ffffff', 0.16));
  light.addColorStop(1, colour);
  pen.fillStyle = light;
  pen.fill();
  pen.lineWidth = pixel;
  pen.strokeStyle = mix(colour, '#000000', 0.62);
  pen.stroke();
}

function drawSymbol(
  pen: Pen,
  face: Face,
  { top, width, line }: { top: number; width: number; line: number },
  ink: string,
): void {
  const glyph = glyphOf(face.symbol);
  pen.save();
  pen.translate(50 - width / 2, top);
  pen.scale(width / 30, width / 30);
  pen.lineWidth = (line * 30) / width;
  pen.lineJoin = 'round';
  const colour = glyph?.bare ? ink : '#14110e';
  pen.strokeStyle = colour;
  if (!glyph?.bare) {
    pen.fillStyle = mix(face.colour, '#fffdf4', 0.78);
    pen.fillRect(0, 0, 30, 20);
    pen.strokeRect(0, 0, 30, 20);
  }
  pen.fillStyle = colour;
  if (glyph) {
    pen.stroke(new Path2D(glyph.line));
    pen.fill(new Path2D(glyph.solid));
  } else {
    write(pen, face.symbol.slice(0, 3).toUpperCase(), 15, 15, 14, colour, 26);
  }
  pen.restore();
}

function drawMarks(pen: Pen, { spent, badge }: Face): void {
  if (spent) {
    pen.fillStyle = '#14110e';
    pen.fill(new Path2D('M2 2H30L2 30Z'));
  }
  if (badge) {
    pen.beginPath();
    pen.arc(92, 8, 19, 0, 2 * Math.PI);
    pen.fillStyle = badge.warning ? '#ffd23f' : '#ffffff';
    pen.fill();
    pen.strokeStyle = '#14110e';
    pen.stroke();
    write(pen, badge.text, 92, 19, 31, '#14110e', 30);
  }
}

function write(pen: Pen, text: string, x: number, y: number, size: number, ink: string, room = 90) {
  pen.font = `600 ${size}px "Barlow Condensed"`;
  pen.fillStyle = ink;
  pen.fillText(text, x, y, room);
}
