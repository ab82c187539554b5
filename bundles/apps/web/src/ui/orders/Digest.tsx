import { api, reply } from '../../api/client';
import type { Digest as Report } from '../../api/types';
import type { Table } from '../../game/table';
import { Button } from '../common/Button';
import { useLoaded } from '../common/hooks';
import { useGame } from '../game/context';

type Line = Report['deeds'][number] & { fresh: boolean };

/** Reads a seat's digest, and tells the server how far. */
async function read(table: Table, seat: string): Promise<Line[]> {
  const params = { path: { ...table.path, seat } };
  const { deeds, unread } = await reply(api.GET('/games/{game}/seats/{seat}/digest', { params }));
  if (unread > 0) {
    const body = { position: deeds.at(-1)?.position };
    await reply(api.POST('/games/{game}/seats/{seat}/digest/read', { params, body }));
  }
  return deeds.map((deed, index) => ({ ...deed, fresh: index >= deeds.length - unread }));
}

/** What standing orders and the clock have answered, the latest first. */
export function Digest() {
  const game = useGame();
  const { table } = game;
  const seats = table.view.value.you.seats;
  const { value: lines, problem } = useLoaded(async () => {
    const all = await Promise.all(seats.map((seat) => read(table, seat)));
    return all.flat().sort((a, b) => b.position - a.position);
  }, [seats.join()]);
  const show = ({ position, hex }: Line) => {
    game.dialog.value = undefined;
    table.replaying.value = position;
    if (hex !== undefined) game.show({ hex });
  };
  return (
    <>
      <div class="callout inline">
        <p>
          {problem?.message ??
            (lines?.length === 0 ? 'Nothing has been answered for you.' : 'Only you see this.')}
        </p>
        <Button onClick={() => (game.dialog.value = 'orders')}>Change the orders</Button>
      </div>
      <ol class="digest">
        {lines?.map((line) => (
          <li key={line.position} class={line.fresh ? 'fresh' : ''}>
            <div>
              <div class="muted">
                Turn {line.turn}
                {seats.length > 1 && ` · ${table.seatTitle(line.seat)}`} · {line.prompt}
              </div>
              <strong>{line.answer}</strong> <span class="muted">{line.why}</span>
            </div>
            <Button
              icon="history"
              look="quiet"
              label="See that moment"
              onClick={() => show(line)}
            />
          </li>
        ))}
      </ol>
    </>
  );
}
