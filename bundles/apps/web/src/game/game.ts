import { computed, effect, signal, untracked } from '@preact/signals';
import { api, reply } from '../api/client';
import type { Decision, Details, LogLine, Option, StandingOrders } from '../api/types';
import { fetched } from '../fetched';
import { DIRECTIONS, NONE } from '../map/grid';
import type { Spot } from '../map/world';
import { announce, attempt } from '../notices';
import { Board } from './board';
import { Combat } from './combat';
import { Draft, isAssignment } from './draft';
import { isHeadline } from './log';
import { Lookout } from './lookout';
import { Overlays } from './overlays';
import { Picking } from './picking';
import { Planner } from './planner';
import { Screens } from './screens';
import type { Table } from './table';

export type DialogName =
  'rules' | 'players' | 'orders' | 'digest' | 'charts' | 'odds' | 'help' | 'search' | 'politics';

/** Everything on the game screen that is not the game itself: what is picked, open and in view. */
export class Game {
  readonly lookout;
  readonly overlays;
  readonly screens;
  readonly planner;
  readonly combat;
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The seat whose decision is shown, when several wait at this screen. */
  readonly seat = signal<string | undefined>(undefined);

  /** Standing orders that are not saved yet, by seat. They outlast a closed editor. */
  readonly orderDrafts = signal<Record<string, StandingOrders | undefined>>({});

  /** The headlines that have just come in. */
  readonly news = signal<LogLine[]>([]);

  /** Whether the decision at hand is a power's first of its kind, and not one more of the same. */
  opensMatter = true;

  private lastPower: string | undefined;
  private lastSeat: string | undefined;
  private lastKind: string | undefined;

  constructor(readonly table: Table) {
    this.lookout = new Lookout(table.world, table.path.game);
    this.overlays = new Overlays(table, () => this.power.value);
    this.screens = new Screens(table, this.picking, this.power);
    this.planner = new Planner(table, this.screens, this.lookout);
    this.combat = new Combat(table, this.picking);
  }

  private readonly units = computed(() => this.table.scene.value.units);

  readonly board = computed(
    () => new Board(this.table.world, { ...this.table.scene.peek(), units: this.units.value }),
  );

  private readonly decision = computed(() => {
    const { decisions } = this.table.view.value;
    if (this.table.replaying.value !== undefined) return undefined;
    return decisions.find(({ seat }) => seat === this.seat.value) ?? decisions[0];
  });

  private readonly decisionId = computed(() => this.decision.value?.id);

  /** The decision at hand with its answer in the making. */
  readonly picking = computed(() => {
    const id = this.decisionId.value;
    const first = this.decision.peek();
    if (!first) return undefined;
    const same = (now: Decision | undefined) => (now && now.id === id ? now : first);
    const draft = untracked(
      () =>
        new Draft(
          this.table,
          computed(() => same(this.decision.value)),
        ),
    );
    return new Picking(draft, this.board, (spot) => this.isHostile(spot));
  });

  /** The power that the player is acting for, or else the one that is moving. */
  readonly power = computed(() => {
    const { powers, you, impulse } = this.table.view.value;
    const decision = this.decision.value;
    const seats = decision ? [decision.seat] : you.seats;
    const own = powers.find(({ seat }) => seat !== undefined && seats.includes(seat));
    const moving = powers.find(({ seat, side }) => seat !== undefined && side === impulse?.side);
    return decision?.details.power ?? (own ?? moving)?.id;
  });

  private readonly pointedAt = computed(() => {
    const { draft } = this.picking.value ?? {};
    const chosen = draft?.targets.value?.find(({ id }) => id === draft.target.value);
    return chosen ?? this.picking.value?.targetAt(this.lookout.hovered.value ?? NONE);
  });

  private readonly detour = fetched(() => {
    const [draft, target] = [this.picking.value?.draft, this.pointedAt.value];
    if (!draft || !target || draft.via.value.length === 0) return undefined;
    const answer = draft.assignment(target.id);
    return () => draft.check(answer);
  });

  /** The target that the player has chosen or points at, with the path and cost of any detour. */
  readonly aim = computed((): Option | undefined => {
    const target = this.pointedAt.value;
    const { preview, refusal } = this.detour.value ?? {};
    const details = refusal ? { warning: refusal.reason } : preview;
    const { seaArea, box, hex } = target?.details ?? {};
    return target && details ? { ...target, details: { seaArea, box, hex, ...details } } : target;
  });

  /** The unit that the inspector reports on: the one asked for, a picked one, or the top one. */
  readonly focus = computed(() => {
    const { inspected, unit } = this.lookout;
    const stack = this.board.value.unitsAt(inspected.value ?? NONE);
    const picked = this.picking.value?.draft.picked.value ?? [];
    const asked = stack.find(({ id }) => id === unit.value);
    return asked ?? stack.find(({ id }) => picked.includes(id)) ?? stack[0];
  });

  readonly report = fetched(() => {
    const { table } = this;
    const unit = this.focus.value?.id;
    if (!unit || table.scene.value !== table.view.value) return undefined;
    const params = { ...table.params, path: { ...table.path, unit } };
    return () => reply(api.GET('/games/{game}/units/{unit}', { params }));
  }, true);

  /** Whose last answer the undo button takes back. */
  readonly undoable = computed(() => {
    const { undo } = this.table.view.value;
    const possible = undo.filter((each) => each.possible);
    const candidates = possible.length > 0 ? possible : undo;
    const seat = this.decision.value?.seat ?? this.lastSeat;
    return candidates.find((each) => each.seat === seat) ?? candidates[0];
  });

  undo(): void {
    const { table } = this;
    const undoable = this.undoable.value;
    if (!undoable || table.replaying.value !== undefined) return;
    if (!undoable.possible) {
      announce('refusal', undoable.reason ?? 'There is nothing to undo.');
      return;
    }
    const params = { path: { ...table.path, seat: undoable.seat } };
    const body = { position: table.position.value };
    attempt(table.change(api.POST('/games/{game}/seats/{seat}/undo', { params, body })));
  }

  /** Picks the next unit that can be given an order, and shows it. */
  nextUnit(step: 1 | -1): void {
    const draft = this.picking.value?.draft;
    if (draft?.decision.form !== 'assign') return;
    const { options } = draft.decision;
    const at = options.findIndex(({ id }) => id === draft.picked.value[0]);
    const next = options.at((Math.max(at, step < 0 ? 0 : -1) + step) % options.length);
    if (!next) return;
    this.picking.value?.muster([next.id]);
    const [spot] = this.board.value.spotsOf(next);
    this.lookout.probe(spot);
    if (spot !== undefined) this.lookout.visit(spot);
  }

  /** Takes the map to the place, route or unit of an event or a note. */
  show(details: Details): void {
    const spot = this.board.value.placeOf(details);
    if (spot === undefined) return;
    this.lookout.visit(spot);
    this.lookout.inspect(spot, details.unit);
    this.lookout.traced.value = this.board.value.course(details);
  }

  /** The thick of the front if there is one, else the scenario's focus, else all the units. */
  front(): Spot[] {
    const { world } = this.table;
    const all = [...this.board.value.stacks.keys()].filter(world.isHex);
    const side = (spot: Spot) => this.table.power(this.board.value.unitsAt(spot)[0]?.power)?.side;
    const front = all.filter((spot) =>
      DIRECTIONS.some((to) => (side(world.grid.neighbour(spot, to)) ?? side(spot)) !== side(spot)),
    );
    const focus = this.board.value.route(this.table.view.value.focus);
    if (front.length === 0) return focus.length > 0 ? focus : all;
    const crowds = front.map((spot) =>
      front.reduce((sum, other) => sum + Math.max(0, 14 - world.grid.distance(spot, other)), 0),
    );
    return front.filter((_, index) => crowds[index] === Math.max(...crowds)).slice(0, 1);
  }

  /** Keeps the map on what needs the player's eye, until the function returned is called. */
  direct(): () => void {
    let seen = this.table.position.peek();
    const stops = [
      this.screens.follow(),
      this.planner.borrowMap(),
      // A place that is asked for must not stay hidden behind a screen.
      this.lookout.inspected.subscribe((spot) => {
        if (spot !== undefined && !this.planner.hasMap.value) this.screens.open.value = undefined;
      }),
      this.combat.follow(),
      this.picking.subscribe((picking) => {
        if (picking) this.showDecision(picking);
      }),
      effect(() => {
        const picking = this.picking.value;
        const aimed = picking?.draft.target.value !== undefined;
        const spots = aimed ? [] : [...(picking?.targets.value.keys() ?? [])];
        this.lookout.reveal(spots);
      }),
      effect(() => {
        const advice = this.picking.value?.draft.suggestion.value?.answer;
        if (advice === undefined || !isAssignment(advice)) return;
        const spots = [advice.target.replace(/:\d$/, ''), ...advice.units].flatMap((id) =>
          this.board.peek().spotsOf({ id, details: {} }),
        );
        this.lookout.reveal(spots.slice(0, 1), 0.2);
        if (spots[0] !== undefined) this.lookout.signal(spots[0]);
      }),
      this.table.log.subscribe((lines) => {
        const fresh = lines.filter(({ position }) => position > seen);
        seen = Math.max(seen, lines.at(-1)?.position ?? 0);
        if (this.table.replaying.value === undefined) this.showNews(fresh);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  private showDecision({ draft, options }: Picking): void {
    const { details, seat, form, options: all } = draft.decision;
    if (draft.decision.kind !== this.lastKind) this.lookout.inspect(undefined);
    this.opensMatter = draft.decision.kind !== this.lastKind || details.power !== this.lastPower;
    this.lastPower = details.power;
    this.lastKind = draft.decision.kind;
    this.lastSeat = seat;
    const spot = this.board.value.placeOf(details);
    const offMap = form === 'assign' && options.value.size === 0;
    if (offMap && all[0]) draft.pick([all[0].id]);
    if (spot !== undefined) this.lookout.reveal([spot], 0.3);
    else if (form !== 'assign' || all.length <= 3) this.lookout.reveal([...options.value.keys()]);
  }

  private showNews(lines: LogLine[]): void {
    this.combat.hear(lines);
    const headlines = lines.filter(isHeadline);
    if (headlines.length > 0) this.news.value = headlines.slice(-2);
    const located = lines.filter(({ details }) => details.hex !== undefined);
    const line = located.findLast(isHeadline) ?? located.at(-1);
    const spot = line && this.board.value.placeOf(line.details);
    if (line && spot !== undefined && !this.picking.value) {
      this.lookout.witness(spot, isHeadline(line));
    }
  }

  private isHostile(spot: Spot): boolean {
    const enemies = this.table.power(this.power.value)?.atWarWith ?? [];
    const { unitTypes } = this.table.view.value;
    return this.board.value
      .unitsAt(spot)
      .some(({ power, type }) => enemies.includes(power) && unitTypes[type]?.kind === 'land');
  }
}
