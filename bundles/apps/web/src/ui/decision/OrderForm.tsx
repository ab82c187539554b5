import { useRef } from 'preact/hooks';
import type { Picking } from '../../game/picking';
import { Button } from '../common/Button';
import { OptionFace } from './OptionFace';

/** Puts options in order, by dragging or by buttons. */
export function OrderForm({ picking: { draft } }: { picking: Picking }) {
  const order = draft.picked.value;
  const dragged = useRef<string | undefined>(undefined);
  const move = (id: string | undefined, to: number) => {
    if (id === undefined || order[to] === id) return;
    draft.picked.value = order.filter((other) => other !== id).toSpliced(to, 0, id);
  };
  const options = order.flatMap(
    (id) => draft.decision.options.find((each) => each.id === id) ?? [],
  );
  return (
    <ol class="options" aria-label="Options, first to last">
      {options.map((option, index) => (
        <li
          key={option.id}
          class="option"
          draggable
          onDragStart={() => (dragged.current = option.id)}
          onDragEnd={() => (dragged.current = undefined)}
          onDragOver={(event) => {
            event.preventDefault();
            move(dragged.current, index);
          }}
        >
          <b>{index + 1}</b>
          <OptionFace option={option} />
          <Button
            icon="up"
            look="quiet"
            label={`${option.label} earlier`}
            disabled={index === 0}
            onClick={() => move(option.id, index - 1)}
          />
          <Button
            icon="down"
            look="quiet"
            label={`${option.label} later`}
            disabled={index === order.length - 1}
            onClick={() => move(option.id, index + 1)}
          />
        </li>
      ))}
    </ol>
  );
}
