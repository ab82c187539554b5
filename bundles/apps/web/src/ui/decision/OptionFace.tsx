import type { Option } from '../../api/types';
import { Counter } from '../common/Counter';
import { useGame } from '../game/context';

/** An option as every form shows it: its counters, its label and what the rule says about it. */
export function OptionFace({ option }: { option: Option }) {
  const board = useGame().board.value;
  const { text, warning, cost, units = [] } = option.details;
  const counters = [board.unitOf(option), ...units.map(board.unit)].filter(
    (unit) => unit !== undefined,
  );
  return (
    <>
      {counters.slice(0, 3).map((unit) => (
        <Counter key={unit.id} face={board.face(unit)} size={36} />
      ))}
      <span class="option-text">
        <strong>{option.label}</strong>
        {text && <span>{text}</span>}
        {warning && <span class="warning-text">{warning}</span>}
      </span>
      {cost !== undefined && <span class="tag">cost {cost}</span>}
    </>
  );
}

interface Props {
  option: Option;
  pressed?: boolean;
  /** The key that picks it. */
  digit?: number;
  onClick: () => void;
  /** Called when the pointer or the focus comes to it. */
  onWeigh?: () => void;
}

/** An option to click. Pointing at it marks its place on the map. */
export function OptionButton({ option, pressed, digit, onClick, onWeigh }: Props) {
  const { board, lookout } = useGame();
  const weigh = () => {
    lookout.hovered.value = board.value.spotsOf(option)[0];
    onWeigh?.();
  };
  return (
    <button
      type="button"
      class="option"
      aria-pressed={pressed}
      onClick={onClick}
      onPointerMove={weigh}
      onFocus={weigh}
      onPointerLeave={() => (lookout.hovered.value = undefined)}
    >
      <OptionFace option={option} />
      {digit !== undefined && digit <= 9 && <kbd aria-hidden>{digit}</kbd>}
    </button>
  );
}
