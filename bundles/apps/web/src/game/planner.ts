import { batch, computed, effect, signal } from '@preact/signals';
import type { Plan, PlanItem } from '../api/types';
import { fetched } from '../fetched';
import type { Spot } from '../map/world';
import { remembered } from '../remembered';
import { fold } from '../words';
import type { Lookout } from './lookout';
import type { Screens } from './screens';
import type { Table } from './table';

export const LAYOUTS = ['Summary', 'Expanded', 'Route'] as const;

export type Layout = (typeof LAYOUTS)[number];
export type Scope = 'override' | 'default';

/** The rows behind a statistic, as the server named them; or with none, resources and factories. */
export function rowsOf({ items, statistics }: Plan, statistic?: string, search = ''): PlanItem[] {
  const ids = statistics.find(({ id }) => id === statistic)?.items;
  const listed = ({ id, tags }: PlanItem) =>
    ids ? ids.includes(id) : tags.includes('resource') || tags.includes('factory');
  const words = fold(search);
  return items.filter(
    (item) => listed(item) && fold(`${item.name} ${item.status ?? ''}`).includes(words),
  );
}

/** A route after a click on a sea area. One that it already passes cuts it short there. */
export const extended = (route: string[], area: string) =>
  route.includes(area) ? route.slice(0, route.indexOf(area) + 1) : [...route, area];

/** The production plan on screen: its layout, its filter, what is selected, and the pin being made. */
export class Planner {
  readonly layout = remembered<Layout>('plan.layout', 'Summary');
  readonly statistic = signal<string | undefined>(undefined);
  readonly search = signal('');
  readonly selected = signal<{ item?: string; seaArea?: string }>({});
  readonly scope = signal<Scope>('override');

  constructor(
    private readonly table: Table,
    private readonly screens: Screens,
    private readonly lookout: Lookout,
  ) {}

  /** Whether the map shows freight, and clicks on it are the planner's. */
  readonly hasMap = computed(
    () => this.screens.open.value === 'plan' && this.layout.value === 'Route',
  );

  readonly rows = computed(() => {
    const plan = this.screens.plan.value;
    return plan ? rowsOf(plan, this.statistic.value, this.search.value) : [];
  });

  readonly item = computed(() =>
    this.screens.plan.value?.items.find(({ id }) => id === this.selected.value.item),
  );

  private readonly pinnable = computed(() => {
    const id = this.selected.value.item;
    return this.screens.draft.value?.decision.options.find((option) => option.id === id)?.id;
  });

  /** The pins that the selected resource may be given now. */
  readonly choices = fetched(() => {
    const [draft, id] = [this.screens.draft.value, this.pinnable.value];
    return draft && id ? () => draft.targetsOf([id]) : undefined;
  }, true);

  /** The pin being made, which is the decision's target `SCOPE:ACTION:WHERE` and its `via`. */
  readonly pin = computed(() => {
    const draft = this.screens.draft.value;
    const [, action, where] = draft?.target.value?.split(':') ?? [];
    if (!draft || !action) return undefined;
    return { action, where, route: draft.via.value, travels: ['use', 'save'].includes(action) };
  });

  /** Takes the map back to where it was after each visit to the Route layout, until stopped. */
  borrowMap(): () => void {
    return effect(() => {
      if (!this.hasMap.value) return;
      const { x, y, scale } = this.lookout.camera;
      return () => this.lookout.steer((camera) => camera.flyTo({ x, y }, scale));
    });
  }

  /** Starts or changes the pin being made. */
  propose(action: string, where?: string, route: string[] = []): void {
    const id = this.pinnable.value;
    const target = [this.scope.value, action, where].filter(Boolean).join(':');
    if (id) this.screens.draft.value?.pick([id], target, route);
  }

  setScope(scope: Scope): void {
    const pin = this.pin.value;
    this.scope.value = scope;
    if (pin) this.propose(pin.action, pin.where, pin.route);
  }

  async unpin(scope: Scope): Promise<void> {
    const id = this.pinnable.value;
    if (id) await this.screens.draft.value?.send({ units: [id], target: `${scope}:clear` });
  }

  /** Goes to the map, where each click on a sea area then adds it to the route. */
  drawRoute(): void {
    const pin = this.pin.value;
    if (pin?.travels) this.propose(pin.action, pin.where);
    else this.propose('use');
    if (!this.hasMap.value) this.setLayout('Route');
  }

  /** Adds a sea area to the route being made. The last one, given again, sets the pin. */
  async sail(area: string): Promise<void> {
    const pin = this.pin.value;
    if (!pin) return;
    if (pin.route.at(-1) === area) await this.screens.draft.value?.send();
    else this.propose(pin.action, pin.where, extended(pin.route, area));
  }

  setLayout(layout: Layout): void {
    this.layout.value = layout;
    this.frame();
  }

  select(selection: { item?: string; seaArea?: string }): void {
    batch(() => {
      this.screens.draft.value?.pick([]);
      this.selected.value = selection;
    });
  }

  /** Selects an item, and brings all of its route into view. */
  visit(item: string): void {
    this.select({ item });
    this.frame();
  }

  async click(spot: Spot): Promise<void> {
    const seaArea = this.table.world.seaArea(spot)?.id;
    if (this.pin.value?.travels) {
      if (seaArea) await this.sail(seaArea);
    } else if (seaArea) {
      this.select({ seaArea });
    } else {
      const here = this.itemsAt(spot);
      const next = here.findIndex(({ id }) => id === this.selected.value.item) + 1;
      this.select({ item: here[next % here.length]?.id });
    }
  }

  /** What a click on a spot would do. */
  hintAt(spot: Spot): string {
    const [pin, area] = [this.pin.value, this.table.world.seaArea(spot)?.id];
    if (!area) return [...new Set(this.itemsAt(spot).map(({ name }) => name))].join(', ');
    if (!pin?.travels) return 'Click to see what passes through';
    return pin.route.at(-1) === area ? 'Click again to end the route here' : 'Click to sail here';
  }

  private itemsAt(spot: Spot): PlanItem[] {
    const { grid } = this.table.world;
    return this.screens.plan.value?.items.filter(({ hex }) => grid.parse(hex) === spot) ?? [];
  }

  private frame(): void {
    const { world } = this.table;
    const { hex, route = [], needs = [] } = this.item.value ?? {};
    if (!this.hasMap.value || hex === undefined) return;
    const hexes = [hex, ...route.flatMap((leg) => leg.hexes)].map((it) => world.grid.parse(it));
    // The map has its new size only after the layout has been drawn.
    requestAnimationFrame(() =>
      requestAnimationFrame(() =>
        this.lookout.frame([...hexes, ...needs.map((area) => world.seaSpot(area, 2))], 14),
      ),
    );
  }
}
