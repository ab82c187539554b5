import { batch, computed, effect, signal } from '@preact/signals';
import { api, type Problem, reply } from '../api/client';
import { HexLayer } from '../api/layers';
import { listen } from '../api/stream';
import type { Catalog, GameEvent, LogLine, Message, Pace, View } from '../api/types';
import { fetched } from '../fetched';
import type { World } from '../map/world';
import { announce, attempt } from '../notices';
import { remembered } from '../remembered';
import { titleOf } from '../words';
import { applyChat, applyDelta, applyLog } from './updates';

/** The person at this screen, where several share a game; or everyone at once. */
export const EVERYONE = '';

const PATIENCE_MS = 3000;

/** One open game: its view and log, kept current by the server's stream. */
export class Table {
  readonly view;
  readonly catalog;
  readonly log = signal<LogLine[]>([]);
  /** The position after which the log is complete. */
  readonly logStart = signal<number | undefined>(undefined);
  readonly connected = signal(true);
  readonly ended = signal<Problem | undefined>(undefined);
  /** The past position that is being looked at. */
  readonly replaying = signal<number | undefined>(undefined);
  readonly chat = signal<Message[]>([]);
  /** The time of the last message that the player has seen. */
  readonly chatReadUntil;
  readonly person;

  private readonly liveControl;
  private reading: Promise<unknown> = Promise.resolve();

  constructor(
    view: View,
    catalog: Catalog,
    readonly world: World,
  ) {
    this.view = signal(view);
    this.catalog = signal(catalog);
    this.liveControl = signal(HexLayer.of(view.control, world.grid.size));
    this.chatReadUntil = remembered(`chat.${view.id}`, '');
    this.person = remembered<string | undefined>(`person.${view.id}`, undefined);
  }

  get path() {
    return { game: this.view.peek().id };
  }

  readonly position = computed(() => this.view.value.position);

  /** Whether someone at this screen is playing a scenario that has lessons. */
  readonly isTutorial = computed(
    () =>
      this.view.value.you.seats.length > 0 &&
      this.catalog.value.tutorials.some(({ scenario }) => scenario === this.view.peek().scenario),
  );

  /** The people who share the host's screen, as opposed to those with a link of their own. */
  readonly people = computed(() => {
    const { seats, company } = this.view.value;
    const local = seats.filter(({ id }) => !company.guests.includes(id));
    return [...new Set(local.flatMap(({ controller }) => controller.person ?? []))];
  });

  /** The people whose seats this screen shows. */
  readonly present = computed(() => {
    const { seats, you } = this.view.value;
    const own = seats.filter(({ id }) => you.seats.includes(id));
    return [...new Set(own.flatMap(({ controller }) => controller.person ?? []))];
  });

  readonly unreadMessages = computed(() => {
    const until = Date.parse(this.chatReadUntil.value) || 0;
    return this.chat.value.filter(({ at }) => Date.parse(at) > until).length;
  });

  /** How many answers given for the player they have not seen in the digest. */
  readonly unreadDeeds = computed(() =>
    Object.values(this.view.value.company.unread).reduce((sum, each) => sum + each, 0),
  );

  /** The seats that the host looks through, if not all that people play. */
  readonly as = computed(() => {
    const { seats, you } = this.view.value;
    const [people, chosen] = [this.people.value, this.person.value];
    if (!you.host || people.length < 2 || chosen === EVERYONE) return undefined;
    const person = chosen !== undefined && people.includes(chosen) ? chosen : people[0];
    const own = seats.filter(({ controller }) => controller.person === person);
    return own.map(({ id }) => id).join(',');
  });

  /** The parameters of a request for something that depends on who is looking. */
  get params() {
    return { path: this.path, query: { as: this.as.value } };
  }

  private readonly past = fetched(() => {
    const position = this.replaying.value;
    if (position === undefined) return undefined;
    const params = { ...this.params, path: { ...this.path, position } };
    return () => reply(api.GET('/games/{game}/history/{position}', { params }));
  }, true);

  /** What is on the table: the present, or the moment being replayed. */
  readonly scene = computed(() => this.past.value ?? this.view.value);

  readonly control = computed(() => {
    const past = this.past.value;
    return past ? HexLayer.of(past.control, this.world.grid.size) : this.liveControl.value;
  });

  /** Follows the game until the function returned is called. */
  follow(): () => void {
    return effect(() => {
      const as = this.as.value;
      const query = as === undefined ? '' : `?as=${encodeURIComponent(as)}`;
      this.logStart.value = undefined;
      this.chat.value = [];
      return listen<GameEvent>(`/games/${encodeURIComponent(this.path.game)}/events${query}`, {
        event: (event) => {
          batch(() => {
            this.hear(event);
          });
        },
        lost: () => (this.connected.value = false),
        refused: (problem) => {
          if (as !== undefined && problem.code === 'forbidden')
            attempt(this.lookAfresh(as, problem));
          else this.ended.value = problem;
        },
      });
    });
  }

  /** The host has given away a seat that this screen showed. A new view tells which are left. */
  private async lookAfresh(refused: string, problem: Problem): Promise<void> {
    this.view.value = await reply(api.GET('/games/{game}/view', { params: { path: this.path } }));
    if (this.as.value === refused) this.ended.value = problem;
  }

  private hear(event: GameEvent): void {
    this.connected.value = true;
    if (event.type === 'catalog') {
      const known = new Set(this.catalog.value.modules.map(({ hash, id }) => id + hash));
      for (const { id, hash, title, version } of event.catalog.modules) {
        if (!known.has(id + hash)) announce('news', `${title} ${version} has been installed.`);
      }
      this.catalog.value = event.catalog;
      return;
    }
    if (event.type === 'chat') {
      this.chat.value = applyChat(this.chat.value, event.messages);
      return;
    }
    const { grid } = this.world;
    if (event.type === 'view') {
      this.view.value = event.view;
      this.liveControl.value = HexLayer.of(event.view.control, grid.size);
      if (this.logStart.value === undefined) this.log.value = [];
    } else {
      this.view.value = applyDelta(this.view.value, event);
      this.liveControl.value = this.liveControl.value.with(
        Object.entries(event.control).map(([hex, power]) => [grid.parse(hex), power]),
      );
    }
    this.log.value = applyLog(this.log.value, event.log);
    // An undo or a change of seats can bring lines from further back than those at hand.
    this.logStart.value = Math.min(this.logStart.value ?? Infinity, event.log.from);
  }

  /** Waits for a change's receipt, and then until the stream has brought the change itself. */
  async change(request: Parameters<typeof reply<{ position: number }>>[0]): Promise<void> {
    const { position } = await reply(request);
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      setTimeout(resolve, PATIENCE_MS);
      stop = this.position.subscribe((now) => {
        if (now >= position) resolve();
      });
    });
    stop?.();
  }

  setPace(change: Partial<Pace>): void {
    const body = { ...this.view.value.pace, ...change };
    attempt(this.change(api.PUT('/games/{game}/pace', { params: { path: this.path }, body })));
  }

  stepOnce(): void {
    attempt(this.change(api.POST('/games/{game}/step', { params: { path: this.path } })));
  }

  toggleReplay(): void {
    this.replaying.value = this.replaying.value === undefined ? this.position.value : undefined;
  }

  /** Extends the log back to a position. Each call waits for the last, and reads what that left. */
  readLogFrom(from: number): Promise<void> {
    const read = this.reading.then(() => this.extendLog(from));
    this.reading = read.catch(() => undefined);
    return read;
  }

  private async extendLog(from: number): Promise<void> {
    const [to, as] = [this.logStart.peek(), this.as.peek()];
    if (to === undefined || from >= to) return;
    const params = { path: this.path, query: { as, from, to } };
    const earlier = await reply(api.GET('/games/{game}/log', { params }));
    if (this.logStart.peek() !== to || this.as.peek() !== as) return this.extendLog(from);
    batch(() => {
      this.log.value = [...earlier, ...this.log.value];
      this.logStart.value = from;
    });
  }

  moduleTitle(id: string): string {
    return this.catalog.value.modules.find((module) => module.id === id)?.title ?? titleOf(id);
  }

  isBase(id: string): boolean {
    return id === 'engine' || this.catalog.value.modules.some((m) => m.id === id && m.base);
  }

  seatTitle(id: string): string {
    return this.view.value.seats.find((seat) => seat.id === id)?.title ?? titleOf(id);
  }

  playerOf(id: string): string {
    const seat = this.view.value.seats.find((each) => each.id === id);
    return seat?.controller.person ?? this.seatTitle(id);
  }

  /** A side's colour is that of its first power in play, which players know from the counters. */
  sideColour(side: string): string | undefined {
    return this.scene.value.powers.find((each) => each.side === side && each.seat)?.colour;
  }

  power(id: string | undefined) {
    return this.scene.value.powers.find((power) => power.id === id);
  }
}
