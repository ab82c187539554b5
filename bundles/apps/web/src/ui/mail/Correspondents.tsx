import type { Mailbox } from '../../api/types';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { useGame } from '../game/context';
import { fetchRecord } from './letters';

/** Who plays a game by e-mail, whose seats do not change hands. */
export function Correspondents({ mail }: { mail: Mailbox }) {
  const { seats } = useGame().table.view.value;
  return (
    <>
      <div class="seats">
        {seats.map(({ id, title, controller }) => (
          <div key={id} class="seat">
            <span>{title}</span>
            <span>{controller.person ?? 'AI'}</span>
          </div>
        ))}
      </div>
      <Keys mail={mail} />
    </>
  );
}

export function Keys({ mail }: { mail: Mailbox }) {
  const other = mail.turn === 'referee' ? 'The referee' : mail.opponent;
  return (
    <p class="muted">
      {mail.ownKey && `Your key is ${mail.ownKey}. `}
      {mail.otherKey && `${other} signs with ${mail.otherKey}: compare that with them once.`}
    </p>
  );
}

/** For a game that this server referees: its signed record, to mail to the other players. */
export function RefereeFiles() {
  const { id, you } = useGame().table.view.value;
  if (!you.host && you.seats.length === 0) return null;
  return (
    <div class="actions">
      <span class="muted">Mail the others a signed record of the moves:</span>
      <Button
        icon="download"
        title="Since your last one"
        onClick={() => attempt(fetchRecord(id, false))}
      >
        Turn file
      </Button>
      <Button look="quiet" onClick={() => attempt(fetchRecord(id, true))}>
        Whole game
      </Button>
    </div>
  );
}
