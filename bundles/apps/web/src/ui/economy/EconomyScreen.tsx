import { LAYOUTS } from '../../game/planner';
import type { ScreenName } from '../../game/screens';
import { Button } from '../common/Button';
import { useGame } from '../game/context';
import { BuildSheet } from './BuildSheet';
import { PlanSheet } from './PlanSheet';

const TITLES: Record<ScreenName, string> = { plan: 'Production plan', builds: 'Builds' };

/** The production plan or the builds of any power. Only the Route layout leaves the map in view. */
export function EconomyScreen() {
  const { screens, planner } = useGame();
  const open = screens.open.value;
  if (!open) return null;
  return (
    <section class={`screen ${planner.hasMap.value ? 'beside' : ''}`} aria-label={TITLES[open]}>
      <header>
        <div class="switch" role="group" aria-label="Screen">
          {(['plan', 'builds'] as const).map((name) => (
            <Button
              key={name}
              look="quiet"
              pressed={name === open}
              onClick={() => (screens.open.value = name)}
            >
              {TITLES[name]}
            </Button>
          ))}
        </div>
        <select
          aria-label="Power"
          value={screens.power.value}
          onChange={({ currentTarget }) => {
            planner.select({});
            screens.chosen.value = currentTarget.value;
          }}
        >
          {screens.powers.value.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        {open === 'plan' && (
          <div class="switch layouts" role="group" aria-label="Layout">
            {LAYOUTS.map((layout) => (
              <Button
                key={layout}
                look="quiet"
                pressed={layout === planner.layout.value}
                onClick={() => planner.setLayout(layout)}
              >
                {layout}
              </Button>
            ))}
          </div>
        )}
        <Button
          icon="close"
          look="quiet"
          label="Back to the map"
          shortcut="Escape"
          onClick={() => (screens.open.value = undefined)}
        />
      </header>
      {open === 'plan' ? <PlanSheet /> : <BuildSheet />}
    </section>
  );
}
