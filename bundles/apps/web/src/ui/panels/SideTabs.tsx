import { useEffect, useState } from 'preact/hooks';
import { Chat } from '../company/Chat';
import { useGame } from '../game/context';
import { Why } from '../why/Why';
import { Forces } from './Forces';
import { Inspector } from './Inspector';
import { Log } from './Log';
import { Standing } from './Standing';

const TABS = { Hex: Inspector, Log, Why, Standing, Forces, Chat };

type Tab = keyof typeof TABS;

/** The lower right panel. A click on the map brings up the hex for as long as it is inspected. */
export function SideTabs() {
  const { lookout, table } = useGame();
  const [chosen, choose] = useState<Tab>('Log');
  const [peeking, setPeeking] = useState(false);
  useEffect(() => lookout.probed.subscribe((probe) => setPeeking(probe !== undefined)), [lookout]);
  const tab = peeking ? 'Hex' : chosen;
  const Panel = TABS[tab];
  const alone = table.view.value.company.guests.length === 0 && table.chat.value.length === 0;
  const names = (Object.keys(TABS) as Tab[]).filter((name) => name !== 'Chat' || !alone);
  const unread = table.unreadMessages.value;
  return (
    <div class="side-tabs">
      <div role="tablist">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            onClick={() => {
              choose(name);
              setPeeking(false);
            }}
          >
            {name}
            {name === 'Chat' && unread > 0 && <b class="count">{unread}</b>}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={tab}>
        <Panel />
      </div>
    </div>
  );
}
