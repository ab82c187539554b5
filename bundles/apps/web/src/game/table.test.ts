import { expect, test, vi } from 'vitest';
import type { Listener } from '../api/stream';
import type { Catalog, GameEvent, LogLine, View } from '../api/types';
import { smallWorld } from '../fixtures';
import { Table } from './table';

const server = vi.hoisted(() => ({
  listener: undefined as Listener<GameEvent> | undefined,
  /** A line for each position after one and up to another. */
  lines: (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => ({ position: from + index + 1 }) as LogLine),
}));

vi.mock('../api/stream', () => ({
  listen(_: string, listener: Listener<GameEvent>) {
    server.listener = listener;
    return () => undefined;
  },
}));

vi.mock('../api/client', () => ({
  reply: (body: unknown) => Promise.resolve(body),
  api: {
    GET: (_: string, { params }: { params: { query: { from: number; to: number } } }) =>
      server.lines(params.query.from, params.query.to),
  },
}));

const LAST = 9;
const view = {
  ...{ id: 'game', position: LAST, control: { ids: [], runs: [] } },
  ...{ seats: [], you: { host: false, seats: [] }, company: { guests: [] } },
} as unknown as View;

function tellFrom(from: number): void {
  server.listener?.event({ type: 'view', view, log: { from, lines: server.lines(from, LAST) } });
}

function tableWithLogFrom(from: number): Table {
  const table = new Table(view, {} as Catalog, smallWorld());
  table.follow();
  tellFrom(from);
  return table;
}

test('of two reads of the log at once, the longer is not lost', async () => {
  const table = tableWithLogFrom(7);
  await Promise.all([table.readLogFrom(5), table.readLogFrom(0)]);
  expect(table.log.value).toEqual(server.lines(0, LAST));
});

test('lines that the stream has brought from further back are not read twice', async () => {
  const table = tableWithLogFrom(7);
  tellFrom(3);
  await table.readLogFrom(0);
  expect(table.log.value).toEqual(server.lines(0, LAST));
});
