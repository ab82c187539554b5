import type { AirCombat, Details, LogLine, SeaBattle } from '../api/types';

/** A naval or air combat, as far as the log and the decision at hand tell of it. */
export interface Fight {
  lines: LogLine[];
  sea?: SeaBattle;
  /** For a naval combat, only while its aircraft are fighting. */
  air?: AirCombat;
}

const AIR_LINES = /^(air-combat|air-hit|air-abort|anti-air)/;

/** An air combat over a sea area is a part of the naval combat there. */
const opens = ({ type, details }: LogLine) =>
  details.opens === true || (type === 'air-combat' && details.seaArea === undefined);

export const isOfFight = ({ type, details }: LogLine) =>
  details.round !== undefined || AIR_LINES.test(type);

/** The fight that a line of the log belongs to. */
export function fightAround(log: LogLine[], index: number): Fight | undefined {
  const start = log.findLastIndex((line, at) => at <= index && opens(line));
  const opening = log[start];
  if (!opening) return undefined;
  const next = log.findIndex((line, at) => at > start && (opens(line) || line.type === 'impulse'));
  const span = log.slice(start, next < 0 ? undefined : next);
  const atSea = opening.details.opens === true;
  const end = atSea
    ? span.findLastIndex(
        (line) => isOfFight(line) && (line.details.round ?? line.details.seaArea) !== undefined,
      )
    : endOfRaid(span);
  if (start + end < index) return undefined;
  const lines = span.slice(0, end + 1);
  const latest = <K extends 'battle' | 'combat'>(key: K) =>
    lines.findLast(({ details }) => details[key])?.details[key];
  return atSea ? { lines, sea: latest('battle') } : { lines, air: latest('combat') };
}

/** An air combat's report runs on to what the bombers then did to the hex. */
function endOfRaid(span: LogLine[]): number {
  const over = span.findIndex(({ type }) => type === 'air-combat-over');
  if (over < 0) return span.length - 1;
  const hex = span[over]?.details.hex;
  const other = span.findIndex(
    ({ type, module, details }, at) =>
      at > over &&
      (module !== span[over]?.module || (details.hex ?? hex) !== hex || type === 'air-mission'),
  );
  return (other < 0 ? span.length : other) - 1;
}

export const latestFight = (log: LogLine[]) => fightAround(log, log.findLastIndex(isOfFight));

/** The fight that a decision is about, if it is about one. */
export function fightOf({ battle, combat }: Details, log: LogLine[]): Fight | undefined {
  if (!battle && !combat) return undefined;
  const told = battle?.log?.length === 0 ? undefined : latestFight(log);
  const first = told?.lines[0];
  return {
    lines: first ? log.slice(log.lastIndexOf(first)) : [],
    sea: battle ?? told?.sea,
    air: combat,
  };
}

/** What has become of each unit that was hit, in a word or two. */
export function fatesOf({ lines }: Fight): Map<string, string> {
  const fates = new Map<string, string>();
  for (const { type, details } of lines) {
    const flyer = details.destroyed === true ? 'shot down' : 'turned back';
    const fate = type === 'air-hit' || type === 'air-abort' ? flyer : details.fate;
    if (typeof fate !== 'string') continue;
    for (const id of details.units ?? []) {
      if (fates.get(id) !== 'damaged' || fate === 'sunk') fates.set(id, fate);
    }
  }
  return fates;
}

/** A fight's lines, less those that only say again that a ship is sunk. */
export function storyOf(fight: Fight): LogLine[] {
  const fates = fatesOf(fight);
  const repeats = ({ details: { unit, units = unit ? [unit] : [] } }: LogLine) =>
    units.length > 0 && units.every((id) => fates.get(id) === 'sunk');
  return fight.lines.filter((line) => isOfFight(line) || !repeats(line));
}

/** Every unit of a side that has been in a naval combat, those lost in earlier rounds too. */
export function rollCall({ lines, sea }: Fight, side: string): string[] {
  const states = [...lines.map(({ details }) => details.battle), sea];
  return [...new Set(states.flatMap((state) => state?.sides[side]?.present ?? []))];
}
