import type { Picking } from '../../game/picking';
import { Button } from '../common/Button';
import { WholeNumber } from '../common/WholeNumber';
import { OptionFace } from './OptionFace';
import { bounds, OptionList } from './OptionList';

/** Shares points among options. */
export function AllotForm({ picking: { draft } }: { picking: Picking }) {
  const { options, min = 0, max = 0 } = draft.decision;
  const amounts = draft.amounts.value;
  const given = Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
  return (
    <>
      <div class="tally">
        <span>
          Give out {bounds(min, max)}: <strong>{given}</strong> given
        </span>
        <progress max={max} value={given} />
      </div>
      <OptionList label="Options" options={options}>
        {(option) => {
          const amount = amounts[option.id] ?? 0;
          const most = Math.min(option.details.max ?? max, amount + max - given);
          const set = (wanted: number) => {
            draft.amounts.value = { ...amounts, [option.id]: wanted };
          };
          return (
            <div key={option.id} class="option">
              <OptionFace option={option} />
              <Button
                icon="minus"
                label={`Less for ${option.label}`}
                disabled={amount === 0}
                onClick={() => set(amount - 1)}
              />
              <WholeNumber label={option.label} min={0} max={most} value={amount} onChange={set} />
              <Button
                icon="plus"
                label={`More for ${option.label}`}
                disabled={amount >= most}
                onClick={() => set(amount + 1)}
              />
            </div>
          );
        }}
      </OptionList>
    </>
  );
}
