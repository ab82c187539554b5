import { api } from '../../api/client';
import type { Controller } from '../../api/types';
import { EVERYONE } from '../../game/table';
import { attempt } from '../../notices';
import { count } from '../../words';
import { ControllerField } from '../common/ControllerField';
import { Invitations } from '../company/Invitations';
import { TermsFields } from '../company/TermsFields';
import { useGame } from '../game/context';
import { PLAYER } from '../lobby/setup';
import { Correspondents, RefereeFiles } from '../mail/Correspondents';

/** Who plays each seat, who is at this screen, and the links for those who are not. */
export function Players() {
  const { table } = useGame();
  const { seats, you, company, mail } = table.view.value;
  const { clock, undo, fixedSeats } = company.terms;
  const people = table.people.value;
  const mayHand = (seat: string) =>
    !fixedSeats && ((you.host && !company.guests.includes(seat)) || you.seats.includes(seat));
  const hand = (seat: string, body: Controller) =>
    attempt(
      table.change(
        api.PUT('/games/{game}/seats/{seat}/controller', {
          params: { path: { ...table.path, seat } },
          body,
        }),
      ),
    );
  if (mail) return <Correspondents mail={mail} />;
  return (
    <>
      <p class="muted">
        {fixedSeats
          ? 'The seats of this game are fixed.'
          : 'A seat can pass between a person and an AI at any moment.'}
      </p>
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
            {mayHand(seat.id) ? (
              <ControllerField
                seat={seat}
                catalog={table.catalog.value}
                person={table.present.value[0] ?? PLAYER}
                value={seat.controller}
                onChange={(controller) => hand(seat.id, controller)}
              />
            ) : (
              <span>
                {seat.controller.person ?? 'AI'}{' '}
                {company.guests.length > 0 &&
                  seat.controller.person !== undefined &&
                  (company.online.includes(seat.id) ? (
                    <span class="online">online</span>
                  ) : (
                    <span class="muted">away</span>
                  ))}
              </span>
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
      {(company.guests.length > 0 || clock > 0 || undo !== 'free' || fixedSeats) && <TermsFields />}
      {company.guests.length > 0 && <RefereeFiles />}
    </>
  );
}
