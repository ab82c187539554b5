type Rgb = [number, number, number];

function parse(colour: string): Rgb {
  const bits = /^#[0-9a-f]{6}$/i.test(colour) ? parseInt(colour.slice(1), 16) : 0x999999;
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

/** Blends two colours given as "#rrggbb". */
export function mix(colour: string, other: string, share: number): string {
  const to = parse(other);
  const parts = parse(colour).map((from, at) => Math.round(from + ((to[at] ?? 0) - from) * share));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = parse(colour).map((part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? '#14110e' : '#ffffff';
}
