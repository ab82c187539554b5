import type { Signal } from '@preact/signals';

import { Button } from '../common/Button';
import { Swatch } from '../common/Counter';
import { useGame } from './context';

/** The overlay switches, their legend, and the zoom buttons. */
export function MapControls() {
  const game = useGame();
  const { overlays, lookout, table } = game;
  const zoom = (steps: number) => () => lookout.steer((camera) => camera.zoom(steps));
  const flip = (flag: Signal<boolean>) => ({
    pressed: flag.value,
    onClick: () => (flag.value = !flag.value),
  });
  const shades = overlays.other.value?.shades;
  const powers = overlays.plans.shown.value?.map(({ power }) => power) ?? [game.power.value];
  const whose = powers.map((id) => table.power(id)?.name).join(', ');
  const weather = overlays.chosen.value === 'weather';
  return (
    <>
      <div class="overlays">
        <div class="strip" role="group" aria-label="Overlays">
          <Button
            look="quiet"
            shortcut="C"
            title="Who controls each hex"
            {...flip(overlays.showsControl)}
          >
            Control
          </Button>
          <Button
            look="quiet"
            title="The other side's latest moves"
            {...flip(overlays.showsTrails)}
          >
            Last moves
          </Button>
          {overlays.choices.value.map(({ id, title }) => (
            <Button
              key={id}
              look="quiet"
              shortcut="O"
              title={title}
              pressed={overlays.chosen.value === id}
              onClick={() => overlays.toggle(id)}
            >
              {title}
            </Button>
          ))}
        </div>
        {shades && (
          <ul class="strip legend" aria-label="Legend">
            {!weather && (
              <li class="muted">{whose ? `For ${whose}:` : 'No plans are drawn yet'}</li>
            )}
            {shades.map(({ label, colour }) => (
              <li key={label}>
                <Swatch colour={colour} /> {label}
              </li>
            ))}
            {weather && (
              <li class="muted">{shades.length > 0 ? 'Fine elsewhere' : 'Fine everywhere'}</li>
            )}
          </ul>
        )}
      </div>
      <div class="strip zoom">
        <Button icon="plus" look="quiet" label="Zoom in" shortcut="+" onClick={zoom(1)} />
        <Button icon="minus" look="quiet" label="Zoom out" shortcut="-" onClick={zoom(-1)} />
        <Button
          icon="globe"
          look="quiet"
          label="The whole world"
          shortcut="0"
          onClick={zoom(-99)}
        />
        <Button
          icon="pin"
          look="quiet"
          label="Back to the front"
          shortcut="F"
          onClick={() => lookout.frame(game.front())}
        />
      </div>
    </>
  );
}
