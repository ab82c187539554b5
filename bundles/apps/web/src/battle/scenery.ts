import type { BattleReplay } from '../api/types';
import { isSea, type Lens } from './lens';

type Field = BattleReplay['field'];
type Patch = Field['patches'][number];
type Pen = CanvasRenderingContext2D;

const GROUNDS: Record<string, string> = {
  grass: '#d5d8ae',
  sand: '#e9d9ab',
  snow: '#eef1f1',
  mud: '#c9c2a0',
  sea: '#a9cbdc',
  'night-sea': '#7493ad',
};

/** Draws one mark of a texture at a pixel. `luck` is from 0 to 1, and `size` is the marks' spacing. */
type Mark = (pen: Pen, x: number, y: number, size: number, luck: number) => void;

const tree: Mark = (pen, x, y, size, luck) => {
  pen.fillStyle = luck < 0.5 ? '#7f9f68' : '#6f9160';
  pen.beginPath();
  pen.arc(x, y, size * (0.3 + luck * 0.16), 0, 2 * Math.PI);
  pen.fill();
};

const house: Mark = (pen, x, y, size, luck) => {
  pen.fillStyle = luck < 0.3 ? '#a58a78' : '#998f84';
  pen.fillRect(x - size * 0.3, y - size * 0.22, size * (0.4 + luck * 0.3), size * 0.44);
};

const dash =
  (colour: string, rise: number): Mark =>
  (pen, x, y, size) => {
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.moveTo(x - size * 0.28, y);
    pen.lineTo(x, y - size * rise);
    pen.lineTo(x + size * 0.28, y);
    pen.stroke();
  };

const TERRAIN: Record<string, { fill: string; mark?: Mark }> = {
  woods: { fill: '#a9c08acc', mark: tree },
  rough: { fill: '#c2b78c88', mark: dash('#8e8259', 0.2) },
  hill: { fill: '#b99a6230' },
  marsh: { fill: '#a9c7b4aa', mark: dash('#5b8f8f', 0) },
  town: { fill: '#d9d0c0', mark: house },
  water: { fill: '#8fbcd6', mark: dash('#c5e0ee', 0.08) },
  works: { fill: '#b3a48a', mark: dash('#54483a', 0.35) },
  land: { fill: '#c9d0a2' },
};

const MARK_METRES = 42;
const MOST_MARKS_A_SIDE = 60;
const CONTOURS = [1, 0.74, 0.48, 0.24];

/** The same for the same arguments, from 0 to 1. */
const scatter = (a: number, b: number) => Math.abs(Math.sin(a * 12.99 + b * 78.23) * 43758.5) % 1;

/** Paints what never moves: the ground, its terrain, a grid and the scale. */
export function paintScenery(pen: Pen, field: Field, lens: Lens): void {
  const corner = lens.toScreen({ x: 0, y: field.height });
  const sheet = new Path2D();
  if (isSea(field.ground)) sheet.rect(0, 0, lens.width, lens.height);
  else sheet.rect(corner.x, corner.y, field.width * lens.scale, field.height * lens.scale);
  pen.save();
  pen.fillStyle = GROUNDS[field.ground] ?? '#d5d8ae';
  pen.fill(sheet);
  pen.clip(sheet);
  for (const patch of field.patches) paintPatch(pen, patch, lens);
  paintGrid(pen, lens);
  pen.restore();
}

function outline(patch: Patch, lens: Lens, part: number): Path2D {
  const { x, y } = lens.toScreen(patch);
  const [across, down] = [patch.width, patch.height].map((side) => (side * lens.scale * part) / 2);
  const path = new Path2D();
  if (across === undefined || down === undefined) return path;
  if (!patch.oval) path.rect(x - across, y - down, 2 * across, 2 * down);
  for (let step = 0; patch.oval && step <= 72; step++) {
    const angle = (step * Math.PI) / 36;
    const ripple = 1 + 0.045 * Math.sin(3 * angle + patch.x) + 0.03 * Math.sin(5 * angle + patch.y);
    path.lineTo(x + across * ripple * Math.cos(angle), y + down * ripple * Math.sin(angle));
  }
  return path;
}

function paintPatch(pen: Pen, patch: Patch, lens: Lens): void {
  const { fill, mark } = TERRAIN[patch.terrain] ?? { fill: '#8885' };
  pen.fillStyle = fill;
  pen.strokeStyle = '#8a6d3b66';
  for (const part of patch.terrain === 'hill' ? CONTOURS : [1]) {
    pen.fill(outline(patch, lens, part));
    if (!mark) pen.stroke(outline(patch, lens, part));
  }
  if (!mark) return;
  const gap = Math.max(MARK_METRES, Math.max(patch.width, patch.height) / MOST_MARKS_A_SIDE);
  const [columns, rows] = [Math.round(patch.width / gap), Math.round(patch.height / gap) || 1];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const luck = scatter(column + patch.x, row);
      const east = (column + 0.25 + luck / 2) / columns - 0.5;
      const north = (row + 0.25 + scatter(row, column) / 2) / rows - 0.5;
      if (patch.oval && Math.hypot(east, north) > 0.47) continue;
      const at = { x: patch.x + east * patch.width, y: patch.y + north * patch.height };
      const { x, y } = lens.toScreen(at);
      mark(pen, x, y, gap * lens.scale, luck);
    }
  }
}

/** A round number of metres that takes up 90 pixels or more. */
export function gridStep(lens: Lens): number {
  const decade = 10 ** Math.floor(Math.log10(90 / lens.scale));
  return decade * ([1, 2, 5].find((times) => decade * times * lens.scale >= 90) ?? 10);
}

function paintGrid(pen: Pen, lens: Lens): void {
  const step = gridStep(lens);
  const pixels = step * lens.scale;
  const origin = lens.toScreen({ x: 0, y: 0 });
  pen.fillStyle = '#1b242e14';
  for (let x = origin.x % pixels; x < lens.width; x += pixels) pen.fillRect(x, 0, 1, lens.height);
  for (let y = origin.y % pixels; y < lens.height; y += pixels) pen.fillRect(0, y, lens.width, 1);
}
