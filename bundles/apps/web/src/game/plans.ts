import { computed, type ReadonlySignal } from '@preact/signals';
import { api, reply } from '../api/client';
import { fetched } from '../fetched';
import type { Route } from '../map/marks';
import type { Shade, Wash } from '../map/paint/washes';
import type { Table } from './table';

const PICTURES = [
  { id: 'ai-objectives', title: 'AI objectives', picture: 'objectives' },
  { id: 'ai-threats', title: 'AI threats', picture: 'threats' },
];

/** What the AIs say and draw of their plans, at the moment of the game that is shown. */
export class Plans {
  constructor(
    private readonly table: Table,
    private readonly chosen: ReadonlySignal<string>,
    private readonly standpoint: () => string | undefined,
  ) {}

  /** Whether the server will show any AI's plans: an ally's, or all once nobody can gain by it. */
  readonly open = computed(() => {
    const { seats, you, verdict } = this.table.view.value;
    const ais = seats.filter(({ controller }) => controller.ai !== undefined);
    const sides = seats.filter(({ id }) => you.seats.includes(id)).map(({ side }) => side);
    const all = verdict !== undefined || ais.length === seats.length;
    return ais.some(({ side }) => all || sides.includes(side));
  });

  readonly choices = computed(() => (this.open.value ? PICTURES : []));

  private query() {
    const { table } = this;
    return { as: table.as.value, to: table.replaying.value ?? table.position.value };
  }

  readonly reasons = fetched(() => {
    const params = { path: this.table.path, query: this.query() };
    return () => reply(api.GET('/games/{game}/reasons', { params }));
  }, true);

  private readonly drawn = fetched(() => {
    const picture = this.choices.value.find(({ id }) => id === this.chosen.value)?.picture;
    if (picture === undefined) return undefined;
    const params = { path: { ...this.table.path, picture }, query: this.query() };
    return () => reply(api.GET('/games/{game}/pictures/{picture}', { params }));
  }, true);

  /** One side's pictures, since what one means to take the other means to hold. */
  readonly shown = computed(() => {
    const { table } = this;
    const all = this.drawn.value;
    const watching = table.replaying.value !== undefined || table.view.value.you.seats.length === 0;
    const moving = watching ? table.scene.value.impulse?.side : undefined;
    const side = moving ?? table.power(this.standpoint())?.side;
    const ours = all?.filter(({ power }) => table.power(power)?.side === side);
    return ours?.length ? ours : all;
  });

  readonly wash = computed((): Wash | undefined => {
    const pictures = this.shown.value;
    if (!pictures) return undefined;
    const shades: Shade[] = [];
    const cells = new Uint8Array(this.table.world.grid.size);
    for (const { label, colour, hexes } of pictures.flatMap((each) => each.shades ?? [])) {
      const known = shades.findIndex((shade) => shade.label === label) + 1;
      const number = known || shades.push({ label, colour, hatch: 45 + shades.length * 67 });
      for (const hex of hexes) cells[hex] = number;
    }
    return { shades, cells, ashore: false };
  });

  readonly arrows = computed((): Route[] =>
    (this.shown.value ?? [])
      .flatMap(({ arrows }) => arrows ?? [])
      .map(({ from, to, attack }) => ({ spots: [from, to], tone: attack ? 'attack' : 'go' })),
  );
}
