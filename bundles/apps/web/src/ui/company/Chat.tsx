import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { messageKey } from '../../game/updates';
import { attempt } from '../../notices';
import { titleOf } from '../../words';
import { useGame } from '../game/context';

const TIME = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

/** What the players say to all or to their side, and what the server tells them all. */
export function Chat() {
  const { table } = useGame();
  const messages = table.chat.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    table.chatReadUntil.value = messages.at(-1)?.at ?? table.chatReadUntil.peek();
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [table, messages]);
  const { you } = table.view.value;
  return (
    <div class="chat">
      <ol ref={list} aria-label="Messages" aria-live="polite">
        {messages.length === 0 && <li class="muted">Nobody has said anything yet.</li>}
        {messages.map((message) => (
          <li key={messageKey(message)} class={message.from === undefined ? 'notice-line' : ''}>
            <time class="muted" dateTime={message.at}>
              {TIME.format(new Date(message.at))}
            </time>{' '}
            {message.from !== undefined && <strong>{message.from} </strong>}
            {message.to !== undefined && <span class="tag">to the {titleOf(message.to)}</span>}{' '}
            {message.text}
          </li>
        ))}
      </ol>
      {(you.host || you.seats.length > 0) && <Composer />}
    </div>
  );
}

function Composer() {
  const { table } = useGame();
  const { seats, you } = table.view.value;
  const sides = [
    ...new Set(seats.filter(({ id }) => you.seats.includes(id)).map(({ side }) => side)),
  ];
  const [text, setText] = useState('');
  const [chosen, setTo] = useState('');
  const [sending, setSending] = useState(false);
  // At a shared screen, the side that was chosen may be the last player's.
  const to = chosen === '' || sides.includes(chosen) ? chosen : (sides[0] ?? '');

  async function say(): Promise<void> {
    const body = { text, to: to || undefined };
    setSending(true);
    try {
      await reply(api.POST('/games/{game}/chat', { params: table.params, body }));
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    } finally {
      setSending(false);
    }
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !sending) attempt(say());
      }}
    >
      <select aria-label="Audience" value={to} onChange={(e) => setTo(e.currentTarget.value)}>
        <option value="">To all</option>
        {sides.map((side) => (
          <option key={side} value={side}>
            To the {titleOf(side)}
          </option>
        ))}
      </select>
      <input
        aria-label="Message"
        placeholder="Say something"
        maxLength={1000}
        value={text}
        onInput={(e) => setText(e.currentTarget.value)}
      />
      <button class="button">Send</button>
    </form>
  );
}
