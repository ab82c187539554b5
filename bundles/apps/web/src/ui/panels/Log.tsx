import { useState } from 'preact/hooks';
import type { LogLine } from '../../api/types';
import { isHeading, isHeadline } from '../../game/log';
import { attempt } from '../../notices';
import { fold } from '../../words';
import { WatchBattle } from '../battle/WarBattle';
import { Button } from '../common/Button';
import { useGame } from '../game/context';
import { ReportText } from '../odds/ReportText';

const PAGE = 80;
const ENTRIES_A_PAGE = 1000;

/** What has happened, the latest first. */
export function Log() {
  const { table } = useGame();
  const [filter, setFilter] = useState('');
  const [brief, setBrief] = useState(false);
  const [length, setLength] = useState(PAGE);
  const until = table.replaying.value ?? Infinity;
  const start = table.logStart.value ?? 0;
  const wanted = fold(filter);
  const lines = table.log.value.filter(
    (line) =>
      line.position <= until &&
      (!brief || isHeadline(line) || isHeading(line)) &&
      (wanted === '' || fold(line.text).includes(wanted)),
  );

  function showEarlier(): void {
    setLength(length + PAGE);
    if (lines.length < length + PAGE)
      attempt(table.readLogFrom(Math.max(0, start - ENTRIES_A_PAGE)));
  }

  return (
    <>
      <div class="log-tools">
        <input
          type="search"
          aria-label="Search the log"
          placeholder="Search the log"
          value={filter}
          onFocus={() => attempt(table.readLogFrom(0))}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <Button
          look="quiet"
          pressed={brief}
          title="Only battles and other big news"
          onClick={() => setBrief(!brief)}
        >
          Headlines
        </Button>
      </div>
      <ol class="log">
        {lines
          .map((line, index) => ({ line, index }))
          .slice(-length)
          .reverse()
          .map(({ line, index }) => (
            <Line key={index} line={line} />
          ))}
      </ol>
      {(lines.length > length || start > 0) && (
        <Button look="quiet" onClick={showEarlier}>
          Earlier
        </Button>
      )}
    </>
  );
}

function Line({ line }: { line: LogLine }) {
  const game = useGame();
  const { text, details, module, turn } = line;
  const colour = game.table.view.peek().powers.find(({ id }) => id === details.power)?.colour;
  const located = game.board.peek().placeOf(details) !== undefined;
  const look = isHeading(line) ? 'heading' : isHeadline(line) ? 'headline' : '';
  return (
    <li
      class={look}
      style={{ borderLeftColor: colour }}
      title={`Turn ${turn}, ${game.table.moduleTitle(module)}`}
    >
      {details.report ? (
        <ReportText summary={text} report={details.report} />
      ) : located ? (
        <button
          type="button"
          onClick={() => {
            game.show(details);
            game.combat.recall(line);
          }}
        >
          {text}
        </button>
      ) : (
        <span>{text}</span>
      )}
      <WatchBattle line={line} />
    </li>
  );
}
