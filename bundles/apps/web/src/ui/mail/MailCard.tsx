import type { Mailbox, View } from '../../api/types';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { useGame } from '../game/context';
import { Keys } from './Correspondents';
import { sendMove, whoseMove } from './letters';
import { OpenTurnFile } from './OpenTurnFile';

/** The first two files introduce the players, and can be sent at any moment. */
const INTRODUCTIONS = 2;

/** Whether the game can go no further without the opponent, or has something to ask of them. */
function isDue({ status, waitingFor, changes, seats }: View, mail: Mailbox): boolean {
  const theirs = seats.filter(({ controller }) => controller.person === mail.opponent);
  return (
    !['deciding', 'ready'].includes(status.phase) ||
    theirs.some(({ id }) => waitingFor.includes(id)) ||
    changes.some(({ awaiting }) => awaiting.includes(mail.opponent))
  );
}

/** The files of a game by e-mail, above whatever the game is asking. */
export function MailCard() {
  const { table } = useGame();
  const view = table.view.value;
  const { mail, id } = view;
  if (!mail || !view.you.host || table.replaying.value !== undefined) return null;
  const mine = mail.turn === 'mine';
  const due = mine && isDue(view, mail);
  const sendable = due || (mine && mail.files < INTRODUCTIONS);
  return (
    <div class="callout" role="group" aria-label="E-mail">
      <p>
        <strong>{whoseMove(mail)}.</strong>{' '}
        {sendable &&
          `Your standing orders travel in the file, where ${mail.opponent} could read them.`}
      </p>
      <div class="actions">
        {sendable && (
          <Button
            icon="download"
            look={due ? 'primary' : undefined}
            onClick={() => attempt(sendMove(id))}
          >
            Send your move
          </Button>
        )}
        {!mine && <OpenTurnFile game={id} look="primary" />}
        {mail.turn === 'theirs' && (
          <Button look="quiet" onClick={() => attempt(sendMove(id))}>
            Save the file again
          </Button>
        )}
        {mail.turn !== 'theirs' && mail.otherKey && (
          <Button
            icon="history"
            onClick={() => (table.replaying.value = Math.max(1, mail.replayFrom))}
          >
            Replay the last move
          </Button>
        )}
      </div>
      {mail.files <= INTRODUCTIONS && <Keys mail={mail} />}
    </div>
  );
}
