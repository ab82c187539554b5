import { scatter } from './noise';

/** The inks of the printed map. */
export const INK = {
  table: '#151b22',
  deep: '#9dbfd1',
  shelf: '#a8c8d7',
  shore: '#bcd7e0',
  coast: '#4f7487',
  river: '#4a8cb8',
  rail: '#54473c',
  border: '#7c2f3e',
  seaBorder: '#3f6f92',
  text: '#2a231d',
  paper: '#f6f0dc',
  objective: '#a3211c',
  water: '#2f6186',
  relief: '#6d5435',
} as const;

const TERRAIN: Record<string, string> = {
  sea: INK.shelf,
  lake: INK.shore,
  clear: '#ede6c8',
  forest: '#c3d1a0',
  jungle: '#9dbd8a',
  mountain: '#d2bf9d',
  swamp: '#c9d8c3',
  desert: '#f2dda8',
  'desert-mountain': '#e0bf8f',
  tundra: '#dadfd3',
  ice: '#f5f8f8',
  qattara: '#d5c2a0',
};

/** A hue for something that a module brought and the client has no colour for. */
export function hueOf(id: string): number {
  let sum = 0;
  for (let index = 0; index < id.length; index++) sum = (sum * 31 + id.charCodeAt(index)) | 0;
  return Math.round(scatter(sum, 7) * 360);
}

export const terrainColour = (id: string) => TERRAIN[id] ?? `hsl(${hueOf(id)} 28% 76%)`;
