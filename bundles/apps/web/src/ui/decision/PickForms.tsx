import type { Picking } from '../../game/picking';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { OptionButton } from './OptionFace';
import { bounds, OptionList } from './OptionList';

export function PickOneForm({ picking: { draft } }: { picking: Picking }) {
  return (
    <OptionList label="Options" options={draft.decision.options}>
      {(option, index) => (
        <OptionButton
          key={option.id}
          option={option}
          digit={index + 1}
          pressed={draft.target.value === option.id}
          onWeigh={draft.manner.grave ? undefined : () => (draft.target.value = option.id)}
          onClick={() => attempt(draft.choose(option.id))}
        />
      )}
    </OptionList>
  );
}

export function PickSomeForm({ picking: { draft } }: { picking: Picking }) {
  const { options, min = 0, max = options.length } = draft.decision;
  const picked = draft.picked.value;
  return (
    <>
      <div class="tally">
        <span>
          Choose {bounds(min, max)}: <strong>{picked.length}</strong> chosen
        </span>
        {max === options.length && max > 1 && (
          <Button look="quiet" onClick={() => (draft.picked.value = options.map(({ id }) => id))}>
            All
          </Button>
        )}
        {min === 0 && (
          <Button look="quiet" onClick={() => (draft.picked.value = [])}>
            None
          </Button>
        )}
      </div>
      <OptionList label="Options" options={options}>
        {(option, index) => (
          <OptionButton
            key={option.id}
            option={option}
            digit={index + 1}
            pressed={picked.includes(option.id)}
            onClick={() => draft.toggle(option.id)}
          />
        )}
      </OptionList>
    </>
  );
}
