import { useState } from 'preact/hooks';
import type { Reason } from '../../api/types';
import { titleOf } from '../../words';
import { Button } from '../common/Button';
import { useGame } from '../game/context';

const SHOWN = 80;

/** The AIs' latest answers with their reasons, the latest first. */
export function Why() {
  const { overlays, table } = useGame();
  const [all, setAll] = useState(false);
  const reasons = (overlays.plans.reasons.value ?? []).filter(({ done }) => all || !done);
  const { verdict, seats } = table.view.value;
  const secretive = !verdict && seats.some(({ controller }) => controller.person !== undefined);
  return (
    <>
      <div class="log-tools why-tools">
        <span class="muted">
          {secretive ? 'Enemy AIs give their reasons once the game is over.' : 'What the AIs say.'}
        </span>
        <Button
          look="quiet"
          pressed={all}
          title="Also why they gave no more orders"
          onClick={() => setAll(!all)}
        >
          All
        </Button>
      </div>
      <ol class="log why" aria-label="Reasons">
        {reasons
          .slice(-SHOWN)
          .reverse()
          .map((reason) => (
            <Said key={reason.position} reason={reason} />
          ))}
      </ol>
    </>
  );
}

function Said({ reason }: { reason: Reason }) {
  const game = useGame();
  const { position, seat, kind, text, units } = reason;
  const { powers, seats } = game.table.view.peek();
  const deed = units && game.table.log.value.find((line) => line.position === position);
  const details = deed?.details ?? { units };
  const body = (
    <>
      <small>
        {seats.find(({ id }) => id === seat)?.title}: {deed?.text ?? titleOf(kind)}
      </small>
      {text || 'It gave no reason.'}
    </>
  );
  return (
    <li style={{ borderLeftColor: powers.find((power) => power.seat === seat)?.colour }}>
      {game.board.peek().placeOf(details) === undefined ? (
        <span>{body}</span>
      ) : (
        <button type="button" onClick={() => game.show(details)}>
          {body}
        </button>
      )}
    </li>
  );
}
