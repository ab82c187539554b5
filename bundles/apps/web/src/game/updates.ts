import type { DeltaEvent, LogLine, LogUpdate, Message, View } from '../api/types';

/** The view after a delta. Its `control` is left alone: {@link HexLayer} keeps that current. */
export function applyDelta(view: View, delta: DeltaEvent): View {
  const without = <T extends object>(record: T, keys: string[]) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key))) as T;
  const changed = Object.keys(delta.units).length + delta.removedUnits.length > 0;
  const units = changed
    ? { ...without(view.units, delta.removedUnits), ...delta.units }
    : view.units;
  return { ...without(view, delta.unset), ...delta.set, units };
}

export function applyLog(lines: LogLine[], update: LogUpdate): LogLine[] {
  const kept = lines.filter((line) => !line.provisional && line.position <= update.from);
  const same = kept.length === lines.length && update.lines.length === 0;
  return same ? lines : [...kept, ...update.lines];
}

export const messageKey = ({ to, number }: Message) => `${to ?? ''}/${number}`;

/** A stream that reconnects sends the messages again. */
export function applyChat(known: Message[], told: Message[]): Message[] {
  const again = new Set(told.map(messageKey));
  return [...known.filter((message) => !again.has(messageKey(message))), ...told];
}
