import type { Signal } from '@preact/signals';
import type { Commander, Showing } from '../../battle/showing';
import { attempt } from '../../notices';
import { Button } from '../common/Button';

interface Props {
  showing: Showing;
  commander: Commander;
}

/** The orders that this kind of battle understands, for the picked units. */
export function OrderPad({ showing, commander }: Props) {
  const { orders } = showing.replay.value;
  const aiming = showing.aiming.value;
  if (showing.over.value || showing.obedient(commander).length === 0) return null;
  return (
    <section class="order-pad" aria-label="Orders">
      {[...new Set(orders.map(({ group }) => group))].map((heading) => (
        <div key={heading} role="group" aria-label={heading}>
          {orders
            .filter(({ group }) => group === heading)
            .map((type) => (
              <Button
                key={type.name}
                title={type.help}
                disabled={commander.busy}
                pressed={aiming?.type.name === type.name}
                onClick={() => attempt(showing.choose(commander, type))}
              >
                {type.label}
              </Button>
            ))}
        </div>
      ))}
      <div>
        {orders.some(({ queueable }) => queueable) && (
          <Flag flag={showing.queued} label="Queue" help="After the orders that it has" />
        )}
        {orders.some(({ continuable }) => continuable) && (
          <Flag flag={showing.continuous} label="Continuous" help="Stays in force once done" />
        )}
        {aiming?.amount !== undefined && (
          <label>
            <input
              type="number"
              min={0}
              value={aiming.amount}
              onInput={({ currentTarget }) => {
                const amount = Math.max(0, Math.round(currentTarget.valueAsNumber) || 0);
                showing.aiming.value = { ...aiming, amount };
              }}
            />
            {aiming.type.unit}
          </label>
        )}
      </div>
    </section>
  );
}

function Flag({ flag, label, help }: { flag: Signal<boolean>; label: string; help: string }) {
  return (
    <label title={help}>
      <input type="checkbox" checked={flag.value} onChange={() => (flag.value = !flag.value)} />
      {label}
    </label>
  );
}
