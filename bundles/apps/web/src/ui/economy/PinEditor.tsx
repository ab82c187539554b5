import type { Option } from '../../api/types';
import type { Scope } from '../../game/planner';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { useGame } from '../game/context';

const SCOPES: [Scope, string][] = [
  ['override', 'This turn only'],
  ['default', 'Every turn'],
];

const VERBS = new Map([
  ['use', 'Use'],
  ['save', 'Save'],
  ['auto', 'Automatic'],
]);

/** A target of the planning decision, taken apart. Its label begins with its scope. */
function choiceOf({ id, label }: Option) {
  const [scope, action = '', where] = id.split(':');
  return { id, scope, action, where, words: label.replace(/^[^:]*: /, '') };
}

/** Makes a pin for the selected resource. The decision's own button then sets it. */
export function PinEditor() {
  const { planner } = useGame();
  const pin = planner.pin.value;
  const choices = (planner.choices.value ?? [])
    .map(choiceOf)
    .filter(({ scope, action }) => scope === planner.scope.value && action !== 'clear');
  const actions = choices.filter(({ action, where }) => !where || action === 'trade');
  const places = choices.filter(({ action }) => action === pin?.action);
  return (
    <div class="pin-editor" role="group" aria-label="New pin">
      <div class="switch">
        {SCOPES.map(([scope, words]) => (
          <Button
            key={scope}
            look="quiet"
            title={`Set the ${scope}`}
            pressed={scope === planner.scope.value}
            onClick={() => planner.setScope(scope)}
          >
            {words}
          </Button>
        ))}
      </div>
      <div class="chips">
        {actions.map(({ id, action, where, words }) => (
          <Button
            key={id}
            title={words}
            pressed={pin?.action === action && (pin.travels || pin.where === where)}
            onClick={() => planner.propose(action, where)}
          >
            {VERBS.get(action) ?? words}
          </Button>
        ))}
        <Button onClick={() => planner.drawRoute()}>Draw a route</Button>
      </div>
      {pin?.travels && (
        <>
          <select
            aria-label="Destination"
            value={pin.where ?? ''}
            onChange={({ currentTarget }) =>
              planner.propose(pin.action, currentTarget.value, pin.route)
            }
          >
            {places.map(({ id, where, words }) => (
              <option key={id} value={where ?? ''}>
                {words}
              </option>
            ))}
          </select>
          <Sketch route={pin.route} />
        </>
      )}
    </div>
  );
}

/** The route so far. Its list of sea areas does what a click on the map does. */
function Sketch({ route }: { route: string[] }) {
  const { planner, table } = useGame();
  const { world } = table;
  const last = world.seaAreas.find(({ id }) => id === route.at(-1));
  const onward = world.seaAreas
    .filter(({ id }) => !route.includes(id) && (last?.neighbours.includes(id) ?? true))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <>
      <p class={last ? '' : 'step-help'} role="status" aria-label="New route">
        {last
          ? route.map((id) => world.seaName(id)).join(' › ')
          : 'To fix its route, click sea areas in order, the last one twice. Ports and railways are found for you.'}
      </p>
      <select
        aria-label="Next sea area"
        value=""
        onChange={({ currentTarget }) => {
          attempt(planner.sail(currentTarget.value));
          currentTarget.value = '';
        }}
      >
        <option value="" hidden>
          {last ? 'Then through…' : 'First through…'}
        </option>
        {onward.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}
