import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import type { TournamentMatch } from './live';

interface Props {
  tournament: string;
  match: TournamentMatch;
  onClose: () => void;
}

export function Ruling({ tournament, match, onClose }: Props) {
  const [winner, setWinner] = useState<'axis' | 'allies' | 'draw'>();
  const [moderator, setModerator] = useState('');
  const [reason, setReason] = useState('');
  const choices = [
    ['axis', `${match.axis} wins`],
    ['allies', `${match.allies} wins`],
    ['draw', 'A draw'],
  ] as const;

  function send(): void {
    if (!winner) return;
    const request = api.POST('/tournaments/{tournament}/matches/{match}/ruling', {
      params: { path: { tournament, match: match.id } },
      body: { winner, moderator, reason },
    });
    attempt(reply(request).then(onClose));
  }

  return (
    <Dialog title={`Adjudicate ${match.id}`} size="narrow" onClose={onClose}>
      <div class="ruling">
        <p class="muted">
          The ruling is final. It goes on the record with your name, your reason and the game as it
          stands.
        </p>
        {choices.map(([side, text]) => (
          <label key={side} class="choice">
            <input type="radio" checked={winner === side} onChange={() => setWinner(side)} />
            {text}
          </label>
        ))}
        <label>
          Your name
          <input value={moderator} onInput={(event) => setModerator(event.currentTarget.value)} />
        </label>
        <label>
          Reason
          <input
            value={reason}
            maxLength={500}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" disabled={!winner || !moderator || !reason} onClick={send}>
          Record the ruling
        </Button>
      </div>
    </Dialog>
  );
}
