import { attempt } from '../notices';
import { DONE } from './draft';
import type { DialogName, Game } from './game';

export interface Shortcut {
  /** As `KeyboardEvent.key`, with letters in lower case. */
  keys: string[];
  /** The keys as the help shows them. */
  shown: string;
  does: string;
  run(game: Game, event: KeyboardEvent): void;
}

const PAN = 160;

const key = (name: string, does: string, run: Shortcut['run'], shown = name.toUpperCase()) => ({
  keys: [name],
  shown,
  does,
  run,
});

const opens = (name: DialogName) => (game: Game) => (game.dialog.value = name);

export const SHORTCUTS: Shortcut[] = [
  key(
    'Enter',
    'Confirm the order',
    ({ picking }) => {
      const draft = picking.value?.draft;
      if (draft) attempt(draft.send(draft.answer.value ?? draft.suggestion.value?.answer));
    },
    'Enter',
  ),
  key('d', 'Done: give no more orders in this step', ({ picking }) => {
    const draft = picking.value?.draft;
    if (draft?.decision.optional) attempt(draft.send(DONE));
  }),
  {
    keys: ['1', '2', '3', '4', '5', '6', '7', '8', '9'],
    shown: '1 to 9',
    does: 'Choose an option',
    run({ picking, screens }, event) {
      const draft = picking.value?.draft;
      const option = draft?.decision.options[Number(event.key) - 1];
      if (!draft || !option || screens.draft.value) return;
      if (draft.decision.form === 'pick-one') attempt(draft.choose(option.id));
      else if (draft.decision.form === 'pick-some') draft.toggle(option.id);
    },
  },
  key(
    'Escape',
    'Put the picked units back, or return to the map',
    ({ picking, lookout, screens }) => {
      if (screens.draft.value?.decision.form !== 'assign' || !screens.draft.value.target.value)
        screens.open.value = undefined;
      if (picking.value?.draft.decision.form === 'assign') picking.value.draft.pick([]);
      lookout.inspect(undefined);
    },
    'Esc',
  ),
  key('n', 'Next unit; with Shift, the one before', (game, event) =>
    game.nextUnit(event.shiftKey ? -1 : 1),
  ),
  key('z', 'Undo', (game) => game.undo(), 'Z or Ctrl+Z'),
  key('s', 'Suggest what the AI would do', ({ picking }) => {
    if (picking.value) attempt(picking.value.draft.suggest());
  }),
  key('a', 'Let the AI play this step', ({ picking, table }) => {
    if (picking.value) attempt(picking.value.draft.delegate(table.view.value.step));
  }),
  {
    keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
    shown: 'Arrows',
    does: 'Pan',
    run({ lookout }, event) {
      const sign = (less: string, more: string) =>
        Number(event.key === more) - Number(event.key === less);
      lookout.steer((camera) =>
        camera.nudge(PAN * sign('ArrowLeft', 'ArrowRight'), PAN * sign('ArrowUp', 'ArrowDown')),
      );
    },
  },
  {
    keys: ['+', '=', '-'],
    shown: '+ and −',
    does: 'Zoom',
    run: ({ lookout }, event) => lookout.steer((camera) => camera.zoom(event.key === '-' ? -1 : 1)),
  },
  key('0', 'The whole world', ({ lookout }) =>
    lookout.steer((camera) => camera.flyTo(camera, 0.01)),
  ),
  key('f', 'Back to the front', (game) => game.lookout.frame(game.front())),
  key('/', 'Find a place or a unit', opens('search')),
  key(
    'c',
    'Show or hide who controls what',
    ({ overlays }) => (overlays.showsControl.value = !overlays.showsControl.value),
  ),
  key('o', 'Next overlay', ({ overlays: { choices, chosen } }) => {
    chosen.value =
      choices.value[choices.value.findIndex(({ id }) => id === chosen.value) + 1]?.id ?? '';
  }),
  key('p', 'Pause or resume the AIs', ({ table }) =>
    table.setPace({ paused: !table.view.value.pace.paused }),
  ),
  key('.', 'One answer by the AIs', ({ table }) => table.stepOnce()),
  key('t', 'Replay timeline', ({ table }) => table.toggleReplay()),
  key('e', 'Production plan', ({ screens }) => screens.toggle('plan')),
  key('b', 'Builds and arrivals', ({ screens }) => screens.toggle('builds')),
  key('w', 'Wars and politics', opens('politics')),
  key('r', 'Rules', opens('rules')),
  key('?', 'Help', opens('help')),
];

/** Runs the shortcut of a key, unless the key is meant for a field, a button or a dialog. */
export function pressKey(game: Game, event: KeyboardEvent): void {
  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const target = event.target instanceof Element ? event.target : undefined;
  const typing = target?.closest('input:not([type=checkbox]), select, textarea');
  const pressing = name === 'Enter' && target?.matches(':is(button, a, summary):focus-visible');
  const combined = event.altKey || ((event.ctrlKey || event.metaKey) && name !== 'z');
  const covered = game.dialog.value ?? document.querySelector('dialog:modal');
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(name));
  if (!shortcut || covered || typing || pressing || combined) return;
  event.preventDefault();
  // A key held down must not answer the next question too.
  if (!event.repeat || name.startsWith('Arrow')) shortcut.run(game, event);
}
