import { useState } from 'preact/hooks';
import { clamp } from '../../map/grid';

interface Props {
  /** Its name, if no label is round it. */
  label?: string;
  min?: number;
  max?: number;
  value: number;
  onChange: (value: number) => void;
}

/** A field for a whole number. What is half typed outlasts news from the game. */
export function WholeNumber({ label, min, max, value, onChange }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      aria-label={label}
      {...{ min, max }}
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget: { valueAsNumber: number } }) => {
        setTyped(undefined);
        if (!Number.isNaN(number))
          onChange(clamp(Math.trunc(number), min ?? -Infinity, max ?? Infinity));
      }}
    />
  );
}
