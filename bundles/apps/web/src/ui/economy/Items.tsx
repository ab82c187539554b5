import { useEffect, useRef } from 'preact/hooks';
import type { PlanItem } from '../../api/types';
import { useGame } from '../game/context';

/** The rows of a plan in brief. */
export function ItemList({ items }: { items: PlanItem[] }) {
  const { planner } = useGame();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }, [planner.selected.value, planner.layout.value]);
  return (
    <div ref={list} class="items" role="group" aria-label="Items">
      {items.map((item) => (
        <button
          key={item.id}
          type="button"
          aria-pressed={item.id === planner.selected.value.item}
          onClick={() => planner.visit(item.id)}
        >
          <strong>{nameOf(item)}</strong> <PinTags item={item} />
          <span class={isAmiss(item) ? 'warning-text' : 'muted'}>
            {[item.status, item.reason].filter(Boolean).join('. ')}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The rows of a plan in full. */
export function ItemTable({ items }: { items: PlanItem[] }) {
  const { planner, table } = useGame();
  const way = ({ seaAreas, route }: PlanItem) =>
    seaAreas?.map((id) => table.world.seaName(id)).join(' › ') ?? (route ? 'Overland' : '');
  return (
    <table class="ledger" aria-label="Items">
      <thead>
        <tr>
          {['Item', 'This turn', 'Route, or why not', 'Default', 'Override'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <tr
            key={item.id}
            class={item.id === planner.selected.value.item ? 'chosen' : ''}
            onClick={() => planner.visit(item.id)}
          >
            <th scope="row">
              <button type="button">{nameOf(item)}</button>
            </th>
            <td class={isAmiss(item) ? 'warning-text' : ''}>{item.status}</td>
            <td class="muted">
              {item.reason ?? way(item)}
              {item.broken && <p class="warning-text">Broken pin: {item.broken}</p>}
            </td>
            <td class={item.override ? 'outranked' : ''}>{item.default?.text}</td>
            <td>{item.override?.text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PinTags({ item }: { item: PlanItem }) {
  return (
    <>
      {item.default && (
        <span class={`tag default ${item.override ? 'outranked' : ''}`} title={item.default.text}>
          Default
        </span>
      )}{' '}
      {item.override && (
        <span class="tag override" title={item.override.text}>
          Override
        </span>
      )}{' '}
      {item.broken && (
        <span class="tag broken" title={item.broken}>
          Broken pin
        </span>
      )}
    </>
  );
}

const isAmiss = ({ tags }: PlanItem) => tags.includes('idle') || tags.includes('stopped');

/** Points have an amount to show; a thing is always one. */
const nameOf = ({ name, amount, tags }: PlanItem) =>
  amount === 1 && !tags.includes('build-points') && !tags.includes('production')
    ? name
    : `${name}: ${amount}`;
