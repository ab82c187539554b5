/** The dates of more turns than this do not fit under the replay's slider. */
const MOST_DATES = 10;

/** Where each turn begins on the slider, or in a long game each year. */
export function datesOf(points: readonly { position: number; turn: number; date: string }[]) {
  const played = points.filter(({ turn }) => turn > 0);
  const byYear = new Set(played.map(({ turn }) => turn)).size > MOST_DATES;
  return played
    .map(({ position, date }) => ({ position, label: byYear ? date.replace(/.* /, '') : date }))
    .filter(({ label }, index, all) => label !== all[index - 1]?.label);
}
