import { useState } from 'preact/hooks';
import { Forces } from './Forces';
import { Log } from './Log';
import { Standing } from './Standing';

const TABS = { Log, Standing, Forces };

export function SideTabs() {
  const [tab, setTab] = useState<keyof typeof TABS>('Log');
  const Panel = TABS[tab];
  return (
    <div class="side-tabs">
      <div role="tablist">
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === tab}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={tab}>
        <Panel />
      </div>
    </div>
  );
}
