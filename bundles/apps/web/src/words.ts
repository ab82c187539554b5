/** An id as words: "desert-mountain" becomes "Desert mountain". */
export function titleOf(id: string): string {
  const words = id
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('-', ' ')
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const count = (number: number, one: string, many = `${one}s`) =>
  `${number} ${number === 1 ? one : many}`;

/** Text as people type it: without case, accents or punctuation. */
export const fold = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[łøđıß]/g, (letter) => ({ ł: 'l', ø: 'o', đ: 'd', ı: 'i' })[letter] ?? 'ss')
    .replace(/[\p{M}'’.]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** A chance in per cent. Only what is certain or impossible reads 100% or 0%. */
export function percent(weight: number, total: number): string {
  const value = Math.round((1000 * weight) / total) / 10;
  if (value === 0 && weight > 0) return '<0.1%';
  return value === 100 && weight < total ? '>99.9%' : `${value}%`;
}

export const listOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

/** A production multiple, from its percent: 125 becomes "1.25". */
export const multipleOf = (percentage: number) => String(percentage / 100);

/** Seconds in their two largest units: 5400 becomes "1 h 30 min". */
export function durationOf(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 86400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  const first = parts.findIndex(([amount]) => amount > 0);
  const shown = first < 0 ? [] : parts.slice(first, first + 2).filter(([amount]) => amount > 0);
  return shown.map((part) => part.join(' ')).join(' ') || '0 s';
}

const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A time from the server, as the player's own calendar and clock give it. */
export const momentOf = (time: string) => MOMENT.format(new Date(time));
