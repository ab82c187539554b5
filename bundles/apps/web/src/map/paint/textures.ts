import { newCanvas } from '../tiles';
import { scatter } from './noise';

type Pen = CanvasRenderingContext2D;

/** Draws one tree, peak or tuft, about one unit high, standing on the origin. */
type Motif = (pen: Pen, chance: number) => void;

interface Texture {
  motif: Motif;
  size: number;
  /** Where the motifs stand in a hex, from back to front. */
  spots: readonly (readonly [number, number])[];
}

const FEW = [
  [0.12, -0.18],
  [-0.4, 0.3],
  [0.36, 0.56],
] as const;

const MANY = [
  [-0.28, -0.42],
  [0.3, -0.36],
  [-0.6, 0.1],
  [0, 0.14],
  [0.6, 0.18],
  [-0.3, 0.66],
  [0.3, 0.7],
] as const;

function shape(pen: Pen, outline: string, colour: string, width = 0): void {
  const path = new Path2D(outline);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  if (width > 0) pen.stroke(path);
  else pen.fill(path);
}

const peak =
  (light: string, shade: string, line: string): Motif =>
  (pen, chance) => {
    const top = `${(chance - 0.5) * 0.3} -0.92`;
    const ridge = `M-0.8 0 L-0.36 -0.44 L-0.28 -0.42 L${top} L0.4 -0.4 L0.48 -0.38 L0.8 0`;
    shape(pen, ridge, light);
    shape(pen, `M${top} L0.4 -0.4 L0.48 -0.38 L0.8 0 L0.16 0.06 L-0.04 -0.3 L0.1 -0.5Z`, shade);
    shape(pen, ridge, line, 0.05);
  };

const tree: Motif = (pen, chance) => {
  shape(pen, 'M0 0 V-0.3', '#7f8a5c', 0.1);
  if (chance < 0.55) {
    shape(pen, 'M0 -1.1 L0.24 -0.62 H0.14 L0.38 -0.18 H-0.38 L-0.14 -0.62 H-0.24Z', '#8ca86f');
    shape(pen, 'M0 -1.1 L0.24 -0.62 H0.14 L0.38 -0.18 H0Z', '#799761');
  } else {
    shape(pen, 'M0 -0.2 a0.36 0.36 0 1 1 0.01 0Z', '#9cb57a');
    shape(pen, 'M0 -0.2 a0.36 0.36 0 0 0 0.18 -0.67 a0.6 0.6 0 0 1 -0.18 0.67Z', '#84a169');
  }
};

const palm: Motif = (pen) => {
  const fronds = 'q-0.3 -0.25 -0.5 0.1 M0 -0.7 q0.3 -0.25 0.5 0.1 M0 -0.7 q-0.1 -0.35 -0.35 -0.35';
  shape(pen, `M0.06 0 L0 -0.7 ${fronds} M0 -0.7 q0.1 -0.35 0.35 -0.35`, '#5f8f5c', 0.12);
};

const reeds: Motif = (pen) => {
  shape(pen, 'M-0.6 0 H0.6 M-0.3 0.2 H0.35', '#79a5b4', 0.09);
  shape(pen, 'M0 -0.08 V-0.65 M-0.16 -0.08 L-0.34 -0.5 M0.16 -0.08 L0.34 -0.5', '#6f937c', 0.08);
};

const dune: Motif = (pen, chance) => {
  if (chance < 0.45) shape(pen, 'M-0.6 0 q0.45 -0.45 0.75 -0.18 t0.5 0.12', '#d6b878', 0.08);
  else shape(pen, 'M-0.3 0 h0.01 M0.25 -0.2 h0.01 M0.1 0.25 h0.01', '#d0b070', 0.12);
};

const dashes =
  (colour: string): Motif =>
  (pen) => {
    shape(pen, 'M-0.4 0 h0.45 M0.25 0 h0.12 M-0.1 -0.25 h0.3', colour, 0.08);
  };

const TEXTURES: Record<string, Texture> = {
  forest: { motif: tree, size: 0.42, spots: MANY },
  jungle: { motif: palm, size: 0.42, spots: MANY },
  mountain: { motif: peak('#e6d8bb', '#ab9370', '#8d7655'), size: 0.62, spots: FEW },
  'desert-mountain': { motif: peak('#f0d7a8', '#bf945d', '#a37a48'), size: 0.62, spots: FEW },
  swamp: { motif: reeds, size: 0.4, spots: MANY },
  desert: { motif: dune, size: 0.42, spots: MANY },
  tundra: { motif: dashes('#a9b5a6'), size: 0.5, spots: FEW },
  ice: { motif: dashes('#c2d6e0'), size: 0.6, spots: FEW },
  qattara: { motif: dashes('#a58c62'), size: 0.45, spots: MANY },
};

const VARIANTS = 6;
const stamps = new Map<string, HTMLCanvasElement>();

/** One hex's worth of a terrain's texture, centred in a square of 2.4 hexsides. */
export function stamp(terrain: string, hex: number, pixels: number): HTMLCanvasElement | undefined {
  const texture = TEXTURES[terrain];
  if (!texture) return undefined;
  const variant = Math.floor(scatter(hex, 1) * VARIANTS);
  const key = `${terrain}/${variant}/${pixels}`;
  let image = stamps.get(key);
  if (!image) {
    image = drawStamp(texture, variant, pixels);
    stamps.set(key, image);
  }
  return image;
}

function drawStamp(texture: Texture, variant: number, pixels: number): HTMLCanvasElement {
  const pen = newCanvas(2.4 * pixels, 2.4 * pixels);
  for (const [index, [x, y]] of texture.spots.entries()) {
    const chance = (salt: number) => scatter(variant * 16 + index, salt);
    if (texture.spots === MANY && chance(5) < 0.18) continue;
    const size = texture.size * (0.82 + 0.36 * chance(2)) * pixels;
    const at = (spot: number, salt: number) => (1.2 + spot + (chance(salt) - 0.5) * 0.22) * pixels;
    pen.setTransform(size, 0, 0, size, at(x, 3), at(y, 4));
    texture.motif(pen, chance(6));
  }
  return pen.canvas;
}
