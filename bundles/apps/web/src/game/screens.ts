import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { api, reply } from '../api/client';
import { fetched } from '../fetched';
import type { Picking } from './picking';
import type { Table } from './table';

export type ScreenName = 'plan' | 'builds';

const BY_DECISION = new Map<string | undefined, ScreenName>([
  ['production-plan', 'plan'],
  ['build', 'builds'],
]);

/** The production screens, which lie over the map: which is open, for whom, and what it reports. */
export class Screens {
  readonly open = signal<ScreenName | undefined>(undefined);
  /** The power that the player has asked to see, if not their own. */
  readonly chosen = signal<string | undefined>(undefined);

  constructor(
    private readonly table: Table,
    private readonly picking: ReadonlySignal<Picking | undefined>,
    private readonly acting: ReadonlySignal<string | undefined>,
  ) {}

  readonly powers = computed(() => this.table.view.value.powers.filter(({ seat }) => seat));

  readonly power = computed(
    () => this.chosen.value ?? this.acting.value ?? this.powers.value[0]?.id,
  );

  /** The answer in the making, if the open screen is the one to give it on. */
  readonly draft = computed(() => {
    const draft = this.picking.value?.draft;
    const open = this.open.value;
    const serves = open !== undefined && BY_DECISION.get(draft?.decision.kind) === open;
    return serves && this.power.value === this.acting.value ? draft : undefined;
  });

  private readonly stateHash = computed(() => this.table.view.value.stateHash);

  /** What to ask about. It is new with each state, so that the reports follow the game. */
  private readonly subject = computed(() => {
    const [power, state] = [this.power.value, this.stateHash.value];
    const { params, path } = this.table;
    return power && state ? { params: { ...params, path: { ...path, power } } } : undefined;
  });

  readonly plan = fetched(() => {
    const request = this.open.value === 'plan' && this.subject.value;
    return request ? () => reply(api.GET('/games/{game}/powers/{power}/plan', request)) : undefined;
  }, true);

  readonly builds = fetched(() => {
    const request = this.open.value === 'builds' && this.subject.value;
    if (!request) return undefined;
    return () => reply(api.GET('/games/{game}/powers/{power}/builds', request));
  }, true);

  /** Opens a screen on the player's own power. The reports are of the present, so a replay ends. */
  show(screen: ScreenName): void {
    batch(() => {
      this.table.replaying.value = undefined;
      this.chosen.value = undefined;
      this.open.value = screen;
    });
  }

  toggle(screen: ScreenName): void {
    if (this.open.value === screen) this.open.value = undefined;
    else this.show(screen);
  }

  /** Opens a screen when its decision comes up, and closes it when the game has moved on. */
  follow(): () => void {
    let served: { step: string; power: string | undefined } | undefined;
    return effect(() => {
      const kind = this.picking.value?.draft.decision.kind;
      const [screen, power] = [BY_DECISION.get(kind), this.acting.value];
      const { step } = this.table.view.value;
      const over = served && (kind !== undefined || step !== served.step);
      if (screen) {
        if (served?.step !== step || served.power !== power) this.show(screen);
        served = { step, power };
      } else if (over || this.table.replaying.value !== undefined) {
        served = this.open.value = undefined;
      }
    });
  }
}
