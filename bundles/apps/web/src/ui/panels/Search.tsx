import { useMemo, useState } from 'preact/hooks';
import { type Find, searcher } from '../../game/search';
import { clamp } from '../../map/grid';
import { useGame } from '../game/context';

const WIDE_SCALE = 10;

export function Search() {
  const { board, table, lookout, dialog } = useGame();
  const search = useMemo(() => searcher(board.peek(), table.scene.peek()), []);
  const [query, setQuery] = useState('');
  const [cursor, setCursor] = useState(0);
  const finds = search(query);

  function go({ spot, unit, wide }: Find): void {
    lookout.visit(spot, wide ? WIDE_SCALE : undefined);
    lookout.probe(wide ? undefined : spot, unit);
    dialog.value = undefined;
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const step = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    const chosen = event.key === 'Enter' ? search(event.currentTarget.value)[cursor] : undefined;
    if (step === 0 && !chosen) return;
    event.preventDefault();
    if (chosen) go(chosen);
    else setCursor(clamp(cursor + step, 0, finds.length - 1));
  }

  return (
    <div class="options">
      <input
        autofocus
        aria-label="Name or hex"
        placeholder="A city, country, sea, unit, or a hex such as 196,45"
        value={query}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          setCursor(0);
        }}
      />
      {finds.map((find, index) => (
        <button
          key={index}
          type="button"
          class="option"
          aria-pressed={index === cursor}
          onClick={() => go(find)}
        >
          <strong>{find.name}</strong>
          <span class="muted">{find.what}</span>
        </button>
      ))}
      {query.trim() !== '' && finds.length === 0 && (
        <p class="muted">Nothing on the map has that name.</p>
      )}
    </div>
  );
}
