import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { Option } from '../../api/types';
import { fold } from '../../words';

const FILTER_FROM = 12;
const MOST = 60;

interface Props {
  label: string;
  options: Option[];
  children: (option: Option, index: number) => ComponentChild;
}

/** A list of options of any length. A long one gets a filter. */
export function OptionList({ label, options, children }: Props) {
  const [filter, setFilter] = useState('');
  const long = options.length >= FILTER_FROM;
  const matches = [...options.entries()].filter(
    ([, option]) => !long || fold(option.label).includes(fold(filter)),
  );
  return (
    <div class="options" role="group" aria-label={label}>
      {long && (
        <input
          type="search"
          aria-label={`Filter: ${label}`}
          placeholder="Filter"
          value={filter}
          onInput={(e) => setFilter(e.currentTarget.value)}
        />
      )}
      {matches.slice(0, MOST).map(([index, option]) => children(option, index))}
      {matches.length > MOST && (
        <p class="muted">{matches.length - MOST} more: narrow them down with the filter.</p>
      )}
    </div>
  );
}

/** How many to choose, in words. */
export function bounds(min = 0, max = min): string {
  if (min === max) return `exactly ${min}`;
  return min === 0 ? `up to ${max}` : `from ${min} to ${max}`;
}
