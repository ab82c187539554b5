import { computed } from '@preact/signals';
import { api, reply } from '../api/client';
import { HexLayer } from '../api/layers';
import { mix } from '../counters/colour';
import { fetched } from '../fetched';
import { hueOf } from '../map/paint/palette';
import type { Shade, Wash } from '../map/paint/washes';
import { remembered } from '../remembered';
import { titleOf } from '../words';
import { stable } from '../stable';
import { Plans } from './plans';
import type { Table } from './table';

const WEATHER = new Map([
  ['rain', { colour: '#0072b2', hatch: 110 }],
  ['storm', { colour: '#4b2e83', hatch: 45 }],
  ['snow', { colour: '#56b4e9', hatch: 0 }],
  ['blizzard', { colour: '#2b3a48', hatch: 160 }],
]);

function wash(layer: HexLayer, shades: (Shade | undefined)[], ashore: boolean): Wash {
  const used = [...new Set(shades.filter((shade) => shade !== undefined))];
  const numbers = shades.map((shade) => (shade ? used.indexOf(shade) + 1 : 0));
  const cells = new Uint8Array(layer.indexes.length).map(
    (_, hex) => numbers[layer.index(hex)] ?? 0,
  );
  return { shades: used, cells, ashore };
}

/** The colourings of the map that are switched on: control, and one other. */
export class Overlays {
  readonly showsControl = remembered('overlay.control', true);
  readonly showsTrails = remembered('overlay.trails', true);
  /** "weather", the id of a rule's overlay, or empty text. */
  readonly chosen = remembered('overlay.chosen', '');
  readonly plans: Plans;

  constructor(
    private readonly table: Table,
    /** The power from whose side supply and the like are seen. */
    private readonly standpoint: () => string | undefined,
  ) {
    this.plans = new Plans(table, this.chosen, standpoint);
  }

  readonly choices = computed(() => [
    ...this.table.view.value.overlays,
    { id: 'weather', title: 'Weather' },
    ...this.plans.choices.value,
  ]);

  private readonly powers = stable(() =>
    this.table.scene.value.powers.map(({ id, name, colour }) => ({
      id,
      label: name,
      colour: mix(colour, '#000000', 0.18),
    })),
  );

  private readonly weather = stable(() => this.table.scene.value.weather);

  readonly control = computed(() => {
    const layer = this.table.control.value;
    const shades = layer.ids.map((id) => this.powers.value.find((power) => power.id === id));
    return wash(layer, shades, true);
  });

  private readonly painted = fetched(() => {
    const { table } = this;
    const overlay = this.chosen.value;
    const offered = table.view.value.overlays.some(({ id }) => id === overlay);
    if (!offered || table.replaying.value !== undefined) return undefined;
    const query = { as: table.as.value, power: this.standpoint() };
    const params = { path: { ...table.path, overlay }, query };
    return () => reply(api.GET('/games/{game}/overlays/{overlay}', { params }));
  }, true);

  readonly other = computed(() => {
    if (this.chosen.value === 'weather') return this.weatherWash();
    const overlay = this.painted.value;
    if (!overlay) return this.plans.wash.value;
    const shades = overlay.legend.map((shade, index) => ({ ...shade, hatch: 45 + index * 67 }));
    return wash(HexLayer.of(overlay.layer, this.table.world.grid.size), shades, false);
  });

  readonly washes = computed(() => {
    const all = [this.showsControl.value ? this.control.value : undefined, this.other.value];
    return all.filter((each) => each !== undefined);
  });

  toggle(id: string): void {
    this.chosen.value = this.chosen.value === id ? '' : id;
  }

  private weatherWash(): Wash {
    const zones = this.table.world.weatherZones;
    const weather = this.weather.value;
    const kinds = new Map<string | undefined, Shade>();
    for (const id of Object.values(weather).filter((each) => each !== 'fine')) {
      const look = WEATHER.get(id) ?? { colour: `hsl(${hueOf(id)} 60% 40%)`, hatch: 90 };
      kinds.set(id, { label: titleOf(id), ...look });
    }
    return wash(
      zones,
      zones.ids.map((zone) => kinds.get(weather[zone])),
      false,
    );
  }
}
