import { api } from '../../api/client';
import type { Terms } from '../../api/types';
import { attempt } from '../../notices';
import { durationOf } from '../../words';
import { useGame } from '../game/context';

const HOUR = 3600;
const CLOCKS = [30, 60, 120, 300, 900, HOUR, 12 * HOUR, 24 * HOUR, 72 * HOUR, 168 * HOUR];

const UNDO: Record<Terms['undo'], string> = {
  free: 'Own moves at will; further back with consent',
  consent: 'Always with the other side’s consent',
  never: 'Never',
};

/** The clock, the rule for undo and whether seats change hands, which the host sets and all can read. */
export function TermsFields() {
  const { table } = useGame();
  const { company, you } = table.view.value;
  const { clock, undo, fixedSeats } = company.terms;
  const set = (body: Partial<Terms>) => {
    attempt(table.change(api.PATCH('/games/{game}/terms', { params: { path: table.path }, body })));
  };
  return (
    <>
      <h3>Terms</h3>
      <div class="seats">
        <label
          class="seat"
          title="When a player’s time is up, their standing orders and the AI finish the impulse."
        >
          Clock
          <select
            disabled={!you.host}
            value={clock}
            onChange={(e) => set({ clock: Number(e.currentTarget.value) })}
          >
            {[...new Set([0, ...CLOCKS, clock])].map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds === 0 ? 'None' : `${durationOf(seconds)} for each decision`}
              </option>
            ))}
          </select>
        </label>
        <label class="seat">
          Undo
          <select
            disabled={!you.host}
            value={undo}
            onChange={(e) => set({ undo: e.currentTarget.value as Terms['undo'] })}
          >
            {Object.entries(UNDO).map(([id, title]) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <label class="seat">
          Seats
          <select
            disabled={!you.host}
            value={String(fixedSeats)}
            onChange={(e) => set({ fixedSeats: e.currentTarget.value === 'true' })}
          >
            <option value="false">Can pass to an AI and back</option>
            <option value="true">Fixed</option>
          </select>
        </label>
      </div>
    </>
  );
}
