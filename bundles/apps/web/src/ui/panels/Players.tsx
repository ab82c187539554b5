import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import type { Controller } from '../../api/types';
import { EVERYONE } from '../../game/table';
import { announce, attempt } from '../../notices';
import { count, listOf } from '../../words';
import { Button } from '../common/Button';
import { ControllerField } from '../common/ControllerField';
import { useLoaded } from '../common/hooks';
import { useGame } from '../game/context';
import { PLAYER } from '../lobby/setup';

/** Who plays each seat, who is at this screen, and the links for those who are not. */
export function Players() {
  const { table } = useGame();
  const { seats, you } = table.view.value;
  const people = table.people.value;
  const hand = (seat: string, body: Controller) =>
    attempt(
      table.change(
        api.PUT('/games/{game}/seats/{seat}/controller', {
          params: { path: { ...table.path, seat } },
          body,
        }),
      ),
    );
  return (
    <>
      <p class="muted">A seat can pass between a person and an AI at any moment.</p>
      <div class="seats">
        {seats.map((seat) => (
          <div key={seat.id} class="seat">
            <span>
              {seat.title}
              {seat.aiFallbacks > 0 && (
                <span class="warning-text">
                  {' '}
                  Its AI has failed {count(seat.aiFallbacks, 'time')}.
                </span>
              )}
            </span>
            {you.host || you.seats.includes(seat.id) ? (
              <ControllerField
                seat={seat}
                catalog={table.catalog.value}
                person={table.present.value[0] ?? PLAYER}
                value={seat.controller}
                onChange={(controller) => hand(seat.id, controller)}
              />
            ) : (
              (seat.controller.person ?? 'AI')
            )}
          </div>
        ))}
        {you.host && people.length > 1 && (
          <label class="seat">
            This screen belongs to
            <select
              value={table.as.value === undefined ? EVERYONE : table.present.value[0]}
              onChange={(e) => (table.person.value = e.currentTarget.value)}
            >
              {people.map((person) => (
                <option key={person}>{person}</option>
              ))}
              <option value={EVERYONE}>Everyone, with no secrets</option>
            </select>
          </label>
        )}
      </div>
      {you.host && <Invitations />}
    </>
  );
}

function Invitations() {
  const { table } = useGame();
  const { path } = table;
  const [edition, setEdition] = useState(0);
  const { value: all } = useLoaded(
    () => reply(api.GET('/games/{game}/invitations', { params: { path } })),
    [edition],
  );

  async function renew(invitation: string, seats: string[]): Promise<void> {
    await reply(
      api.DELETE('/games/{game}/invitations/{invitation}', {
        params: { path: { ...path, invitation } },
      }),
    );
    await reply(api.POST('/games/{game}/invitations', { params: { path }, body: { seats } }));
    setEdition(edition + 1);
    announce('news', 'The old link no longer works.');
  }

  return (
    <>
      <h3>Invitations</h3>
      <p class="muted">
        Whoever has a link can act for its seat, and sees only what that seat may.
      </p>
      <div class="seats">
        {all?.map(({ id, token, seats }) => {
          const who = listOf(seats.map((seat) => table.seatTitle(seat))) || 'Spectators';
          return (
            <div key={id} class="seat">
              {who}
              <div class="controller">
                <input
                  readOnly
                  aria-label={`Link for ${who}`}
                  value={`${location.origin}/#token=${token}`}
                  onFocus={(e) => e.currentTarget.select()}
                />
                <Button
                  title="Revoke this link and make a new one"
                  onClick={() => attempt(renew(id, seats))}
                >
                  Revoke
                </Button>
              </div>
            </div>
          );
        })}
      </div>
    </>
  );
}
