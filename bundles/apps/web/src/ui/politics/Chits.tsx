import type { Pile } from '../../api/types';
import { count } from '../../words';

/** A pile of chits: face up for its owner, and face down for everybody else. */
export function Chits({ pile: { count: size, values } }: { pile: Pile }) {
  if (size === 0) return <span class="muted">None</span>;
  const words = `${count(size, 'chit')}, ${values ? `worth ${values.join(', ')}` : 'face down'}`;
  return (
    <span class="chits" role="img" aria-label={words} title={words}>
      {Array.from({ length: size }, (_, index) => (
        <b key={index} class={values ? 'known' : ''}>
          {values?.[index] ?? '?'}
        </b>
      ))}
    </span>
  );
}
