import { useMemo, useState } from 'preact/hooks';
import { api, Problem, reply } from '../../api/client';
import type { OrderKind, StandingOrder, StandingOrders } from '../../api/types';
import { announce, attempt } from '../../notices';
import { titleOf } from '../../words';
import { Button } from '../common/Button';
import { useLoaded } from '../common/hooks';
import { Trouble } from '../common/Trouble';
import { useGame } from '../game/context';
import { MODES, OrderFields } from './OrderFields';
import { PLACE_HINTS, UNIT_HINTS } from './RuleFields';

/** The id of the order for every kind that has none of its own. */
const OTHERS = '';

/** A kind that the server does not describe: any part of a policy may suit it. */
const unlisted = (id: string, fallback: StandingOrder): OrderKind => ({
  id,
  group: '',
  title: id === OTHERS ? 'Any other decision' : titleOf(id),
  help: id === OTHERS ? 'Those of optional rules, for instance.' : '',
  choices: [],
  uses: ['at', 'balance', 'whose', 'units', 'places', 'reserve', 'most'],
  betweenRolls: false,
  default: fallback,
});

/** The one editor of standing orders, for each seat at this screen. */
export function OrdersEditor() {
  const { table } = useGame();
  const { seats } = table.view.value.you;
  const [chosen, choose] = useState<string>();
  const seat = chosen ?? seats[0] ?? '';
  const { value: sheet, problem } = useLoaded(async () => {
    const params = { path: { ...table.path, seat } };
    const [found, digest] = await Promise.all([
      reply(api.GET('/games/{game}/seats/{seat}/orders', { params })),
      reply(api.GET('/games/{game}/seats/{seat}/digest', { params })),
    ]);
    const met = [...digest.deeds, ...table.view.peek().decisions].map(({ kind }) => kind);
    const own = new Set([...met, ...Object.keys(found.orders.orders), OTHERS]);
    for (const { id } of found.kinds) own.delete(id);
    const more = [...own].map((id) => unlisted(id, found.orders.others));
    return { seat, orders: found.orders, kinds: [...found.kinds, ...more] };
  }, [seat]);
  if (problem) return <Trouble problem={problem} />;
  return sheet ? <Sheet key={sheet.seat} {...sheet} onSeat={choose} /> : null;
}

interface SheetProps {
  seat: string;
  orders: StandingOrders;
  kinds: OrderKind[];
  onSeat: (seat: string) => void;
}

function Sheet({ seat, orders: saved, kinds, onSeat }: SheetProps) {
  const { table, orderDrafts } = useGame();
  const { seats } = table.view.value.you;
  const [stored, setStored] = useState(saved);
  const [shown, show] = useState(kinds[0]?.id);
  const [fault, setFault] = useState('');
  const draft = orderDrafts.value[seat];
  const orders = draft ?? stored;
  const edit = (next: StandingOrders | undefined) =>
    (orderDrafts.value = { ...orderDrafts.peek(), [seat]: next });
  const orderOf = (kind: OrderKind) =>
    kind.id === OTHERS
      ? orders.others
      : (orders.orders[kind.id] ?? (kind.group === '' ? orders.others : kind.default));
  const kind = kinds.find(({ id }) => id === shown);

  function setOrder({ id, title }: OrderKind, order: StandingOrder | undefined): void {
    const rest = Object.fromEntries(Object.entries(orders.orders).filter(([key]) => key !== id));
    if (id === OTHERS) edit({ ...orders, others: order ?? { mode: 'ai' } });
    else edit({ ...orders, orders: order ? { ...rest, [id]: { ...order, title } } : rest });
  }

  /** A policy or a script is kept, and only "ask me" goes to the AI. */
  function answerBetweenRolls(): void {
    const widened = kinds
      .filter(({ betweenRolls }) => betweenRolls)
      .map((each): [string, StandingOrder] => {
        const order = orderOf(each);
        const mode = order.mode === 'ask' ? 'ai' : order.mode;
        return [each.id, { ...order, title: each.title, mode, when: 'always' }];
      });
    edit({ ...orders, active: true, orders: { ...orders.orders, ...Object.fromEntries(widened) } });
  }

  async function save(targets: string[]): Promise<void> {
    try {
      for (const target of targets) {
        const params = { path: { ...table.path, seat: target } };
        await reply(api.PUT('/games/{game}/seats/{seat}/orders', { params, body: orders }));
      }
    } catch (refusal) {
      if (!(refusal instanceof Problem)) throw refusal;
      setFault(refusal.message.replace('The request: ', ''));
      return;
    }
    setFault('');
    setStored(orders);
    if (orderDrafts.peek()[seat] === draft) edit(undefined);
    announce('news', 'Your standing orders are saved.');
  }

  return (
    <div class="orders">
      <div class="orders-head">
        {seats.length > 1 && (
          <select aria-label="Seat" value={seat} onChange={(e) => onSeat(e.currentTarget.value)}>
            {seats.map((id) => (
              <option key={id} value={id}>
                {table.seatTitle(id)}
              </option>
            ))}
          </select>
        )}
        <label>
          <input
            type="checkbox"
            checked={orders.active}
            onChange={(e) => edit({ ...orders, active: e.currentTarget.checked })}
          />{' '}
          <strong>Let these orders answer for me</strong>
        </label>
        <span class="muted">
          {table.view.value.mail
            ? 'They travel in your turn files, where your opponent could read them.'
            : 'The server shows them to nobody else.'}
        </span>
        <Button
          title="Losses, retreats and the like in your own attacks. By e-mail that saves many files."
          onClick={answerBetweenRolls}
        >
          Let the AI answer between my own rolls too
        </Button>
      </div>
      <nav aria-label="Kinds of decision">
        {[...new Set(kinds.map(({ group }) => group))].map((group) => (
          <section key={group}>
            <h3>{group || 'Others'}</h3>
            {kinds
              .filter((each) => each.group === group)
              .map((each) => (
                <button
                  key={each.id}
                  type="button"
                  aria-current={each.id === shown}
                  onClick={() => show(each.id)}
                >
                  {each.title}
                  <span class={each.id in orders.orders ? 'changed' : 'muted'}>
                    {MODES[orderOf(each).mode]}
                  </span>
                </button>
              ))}
          </section>
        ))}
      </nav>
      {kind && (
        <section key={kind.id} class="order" aria-label={kind.title}>
          <header>
            <h2>{kind.title}</h2>
            {kind.id in orders.orders && (
              <Button look="quiet" onClick={() => setOrder(kind, undefined)}>
                Back to the default
              </Button>
            )}
          </header>
          <p class="muted">{kind.help}</p>
          <OrderFields kind={kind} order={orderOf(kind)} onChange={(it) => setOrder(kind, it)} />
        </section>
      )}
      <Footer {...{ fault, seat, seats }} changed={!!draft} onSave={(to) => attempt(save(to))} />
      <Hints seat={seat} />
    </div>
  );
}

function Footer(props: {
  fault: string;
  seat: string;
  seats: string[];
  changed: boolean;
  onSave: (seats: string[]) => void;
}) {
  const { dialog } = useGame();
  const { fault, seat, seats, changed, onSave } = props;
  return (
    <footer>
      <Button look="quiet" icon="history" onClick={() => (dialog.value = 'digest')}>
        What they did
      </Button>
      <p class={fault ? 'warning-text' : 'muted'} role="status">
        {fault || (changed ? 'There are changes that are not saved.' : '')}
      </p>
      {seats.length > 1 && <Button onClick={() => onSave(seats)}>Save for all my seats</Button>}
      <Button look="primary" disabled={!changed} onClick={() => onSave([seat])}>
        Save
      </Button>
    </footer>
  );
}

/** The names that the lists of a policy offer as the player types. */
function Hints({ seat }: { seat: string }) {
  const { table } = useGame();
  return useMemo(() => {
    const { units, unitTypes, powers } = table.view.peek();
    const own = powers.filter((power) => power.seat === seat).map(({ id }) => id);
    const { places, seaAreas, countries } = table.world;
    const names = (id: string, named: { name: string }[]) => (
      <datalist id={id}>
        {[...new Set(named.map(({ name }) => name))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    );
    const mine = Object.values(units).filter(({ power, pool }) => own.includes(power) && !pool);
    return (
      <>
        {names(PLACE_HINTS, [...places, ...seaAreas, ...countries])}
        {names(UNIT_HINTS, [...Object.values(unitTypes), ...mine])}
      </>
    );
  }, [table, seat]);
}
