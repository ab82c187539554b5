import type { LogLine } from '../api/types';

const HEADLINES = /combat|battle|overrun|city-taken|invasion|paradrop|^war$|conquest|^rule-/;

/** Whether a line matters to someone who skims. */
export const isHeadline = ({ type, details }: LogLine) =>
  details.headline === true || HEADLINES.test(type);

/** Whether a line starts a turn or an impulse. */
export const isHeading = ({ type }: LogLine) => type === 'turn' || type === 'impulse';

/** The moves of the latest impulse, up to a position, in which a power that passes a test moved. */
export function latestMoves(
  lines: LogLine[],
  position: number,
  matters: (power: string | undefined) => boolean,
): LogLine[] {
  const moves: LogLine[] = [];
  let impulses = 0;
  for (let index = lines.length - 1; index >= 0 && impulses < 2; index--) {
    const line = lines[index];
    if (!line || line.position > position) continue;
    if (line.type === 'impulse') impulses += moves.length > 0 ? 2 : 1;
    else if ((line.details.path ?? line.details.route) && matters(line.details.power))
      moves.push(line);
  }
  return moves;
}
