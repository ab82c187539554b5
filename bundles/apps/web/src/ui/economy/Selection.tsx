import type { PlanItem } from '../../api/types';
import { attempt } from '../../notices';
import { count, titleOf } from '../../words';
import { Button } from '../common/Button';
import { PowerName } from '../common/PowerName';
import { useGame } from '../game/context';
import { PinEditor } from './PinEditor';

/** The selection in the lower right, unless the decision above shows it. */
export function SelectionPanel() {
  return useGame().screens.draft.value ? null : (
    <div class="selection-panel">
      <Selection />
    </div>
  );
}

/** The item or the sea area that is selected in the production plan. */
export function Selection() {
  const { planner } = useGame();
  const [item, { seaArea }] = [planner.item.value, planner.selected.value];
  return (
    <section class="selection" aria-label="Selection">
      {item ? (
        <Item item={item} />
      ) : seaArea ? (
        <Traffic area={seaArea} />
      ) : (
        <p class="step-help">
          Select a row to see where it goes, and why. In the Route layout, click a sea area to see
          what passes through: its flag gives the convoy points in use, out of those there.
        </p>
      )}
    </section>
  );
}

function Item({ item }: { item: PlanItem }) {
  const { planner, screens } = useGame();
  const editable = screens.draft.value?.decision.options.some(({ id }) => id === item.id);
  return (
    <>
      <h3>{item.name}</h3>
      <p>{[item.status, item.reason].filter(Boolean).join('. ')}</p>
      {!planner.pin.value && <Legs item={item} />}
      {(['default', 'override'] as const).map(
        (scope) =>
          item[scope] && (
            <div key={scope} class="pin" role="group" aria-label={titleOf(scope)}>
              <p class={scope === 'default' && item.override ? 'outranked' : ''}>
                <span class={`tag ${scope}`}>{titleOf(scope)}</span> {item[scope].text}
              </p>
              {editable && (
                <Button
                  icon="trash"
                  look="quiet"
                  label={`Remove the ${scope}`}
                  onClick={() => attempt(planner.unpin(scope))}
                />
              )}
            </div>
          ),
      )}
      {item.broken && <p class="callout warning">Routed afresh. {item.broken}</p>}
      {editable ? (
        <PinEditor />
      ) : (
        item.tags.includes('resource') && (
          <p class="step-help">
            Its owner can pin it in the step Production plan, at the end of the turn.
          </p>
        )
      )}
    </>
  );
}

function Legs({ item: { route = [] } }: { item: PlanItem }) {
  const { planner, table } = useGame();
  const { world } = table;
  const place = (hex: string | undefined) => world.describe(world.grid.parse(hex));
  return (
    <ol class="legs" aria-label="Legs">
      {route.map(({ hexes, seaArea, convoy }, index) =>
        seaArea && convoy ? (
          <li key={index} class="sea">
            <button type="button" class="link" onClick={() => planner.select({ seaArea })}>
              {world.seaName(seaArea)}
            </button>
            <PowerName id={convoy} />
          </li>
        ) : (
          hexes.length > 1 && (
            <li key={index}>
              {place(hexes[0])} to {place(hexes.at(-1))}
              <span class="muted">{count(hexes.length - 1, 'hex', 'hexes')} by rail</span>
            </li>
          )
        ),
      )}
    </ol>
  );
}

/** What passes through a sea area, by the owner of the convoys. */
function Traffic({ area }: { area: string }) {
  const { planner, screens, table } = useGame();
  const plan = screens.plan.value;
  const { convoys = [], cargo = [] } = plan?.seaAreas.find(({ id }) => id === area) ?? {};
  const waiting = plan?.items.filter(({ needs }) => needs?.includes(area)) ?? [];
  const link = (id: string, name: string) => (
    <button type="button" class="link" onClick={() => planner.visit(id)}>
      {name}
    </button>
  );
  return (
    <>
      <h3>{table.world.seaName(area)}</h3>
      {convoys.length === 0 && <p>No convoy here may carry this power’s freight.</p>}
      {convoys.map(({ power, points, used }) => (
        <div key={power}>
          <strong>
            <PowerName id={power} />
          </strong>
          : {used} of {count(points, 'convoy point')} in use
          <ul class="legs">
            {cargo
              .filter(({ convoy }) => convoy === power)
              .map(({ item, name, power: user }) => (
                <li key={item} class="sea">
                  {plan?.items.some(({ id }) => id === item) ? link(item, name) : name}
                  {user !== power && (
                    <span>
                      for <PowerName id={user} />
                    </span>
                  )}
                </li>
              ))}
          </ul>
        </div>
      ))}
      {waiting.length > 0 && (
        <div>
          <strong class="warning-text">Idle for want of a convoy here</strong>
          <ul class="legs">
            {waiting.map(({ id, name }) => (
              <li key={id}>{link(id, name)}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
