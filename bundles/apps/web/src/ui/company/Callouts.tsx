import { useEffect, useState } from 'preact/hooks';
import { api } from '../../api/client';
import { attempt } from '../../notices';
import { count, durationOf, listOf } from '../../words';
import { Button } from '../common/Button';
import { useGame } from '../game/context';

const HURRY_SECONDS = 20;

/** What other people and the clock mean for the player just now. */
export function CompanyCallouts() {
  return (
    <>
      <UndoWish />
      <Unread />
      <Clock />
    </>
  );
}

function UndoWish() {
  const { table } = useGame();
  const { company, you } = table.view.value;
  const wish = company.undo;
  if (!wish) return null;
  const say = (seat: string, agrees: boolean) => {
    const params = { path: { ...table.path, seat } };
    const body = { agrees };
    attempt(table.change(api.POST('/games/{game}/seats/{seat}/undo-consent', { params, body })));
  };
  const asked = wish.awaiting.find((seat) => you.seats.includes(seat));
  const others = [...new Set(wish.awaiting.map((seat) => table.playerOf(seat)))];
  const later = wish.answers > 1 ? `, and the ${count(wish.answers - 1, 'answer')} since` : '';
  return (
    <div class="callout">
      <p>
        {table.playerOf(wish.seat)} asks to take back their last answer{later}.{' '}
        {asked === undefined && `That is up to ${listOf(others)}.`}
      </p>
      <div class="actions">
        {asked !== undefined && (
          <>
            <Button onClick={() => say(asked, false)}>Refuse</Button>
            <Button look="primary" onClick={() => say(asked, true)}>
              Allow it
            </Button>
          </>
        )}
        {you.seats.includes(wish.seat) && (
          <Button onClick={() => say(wish.seat, false)}>Never mind</Button>
        )}
      </div>
    </div>
  );
}

function Unread() {
  const game = useGame();
  const unread = game.table.unreadDeeds.value;
  if (unread === 0) return null;
  return (
    <div class="callout inline">
      <p>{count(unread, 'decision was', 'decisions were')} answered for you.</p>
      <Button onClick={() => (game.dialog.value = 'digest')}>See the digest</Button>
    </div>
  );
}

/** The player's own time, or else that of whoever has least. */
function Clock() {
  const { table } = useGame();
  const { company, you } = table.view.value;
  const running = Object.entries(company.deadlines).sort(
    ([, a], [, b]) => Date.parse(a) - Date.parse(b),
  );
  const shown = running.find(([seat]) => you.seats.includes(seat)) ?? running[0];
  const [, tick] = useState(0);
  const ticking = shown !== undefined;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, [ticking]);
  if (!shown) return null;
  const [seat, deadline] = shown;
  const seconds = Math.round((Date.parse(deadline) - Date.now()) / 1000);
  const left = Math.max(0, Math.min(company.terms.clock, seconds));
  const own = you.seats.includes(seat);
  return (
    <p class={`callout ${own && left <= HURRY_SECONDS ? 'warning' : ''}`} role="timer">
      {own ? 'You have' : `${table.playerOf(seat)} has`} {durationOf(left)} left.
    </p>
  );
}
