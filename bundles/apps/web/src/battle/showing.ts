import { computed, signal } from '@preact/signals';
import type { BattleOrderType, BattleReplay } from '../api/types';
import { Film, type Spot } from './film';

/** Takes the orders that a person gives on the plan view. */
export interface Commander {
  /** The only side that may be given orders, if there is one. */
  side?: string;
  /** Whether the battle is still being fought, so that orders can only be given at its end. */
  live: boolean;
  /** Whether it cannot take an order just now. */
  busy?: boolean;
  give(tick: number, units: string[], order: string): Promise<unknown>;
}

/** An order that is being put together. */
export interface Aiming {
  type: BattleOrderType;
  amount?: number;
}

const FRAMES_A_SECOND = 5;

/** A battle on the screen: where it has been played to, and what is picked. */
export class Showing {
  readonly replay;
  readonly film = computed((): Film => new Film(this.replay.value));
  /** With a fraction while it plays. */
  readonly moment = signal(0);
  readonly frame = computed(() => Math.floor(this.moment.value));
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly picked = signal<number[]>([]);
  readonly aiming = signal<Aiming | undefined>(undefined);
  readonly queued = signal(false);
  readonly continuous = signal(false);

  readonly atEnd = computed(() => this.frame.value >= this.film.value.last);
  readonly over = computed(() => this.atEnd.value && this.replay.value.outcome !== undefined);

  constructor(replay: BattleReplay) {
    this.replay = signal(replay);
  }

  /** Plays on by so many seconds of the viewer's time. */
  advance(seconds: number): void {
    if (!this.playing.value) return;
    const next = this.moment.value + seconds * FRAMES_A_SECOND * this.speed.value;
    this.moment.value = Math.min(next, this.film.value.last);
    if (this.over.value) this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.seek(this.frame.value);
    else {
      if (this.over.value) this.moment.value = 0;
      this.aiming.value = undefined;
      this.playing.value = true;
    }
  }

  seek(frame: number): void {
    this.playing.value = false;
    this.moment.value = Math.max(0, Math.min(frame, this.film.value.last));
  }

  /** Shows another telling of the same battle, from the same moment. */
  retell(replay: BattleReplay): void {
    this.replay.value = replay;
    this.moment.value = Math.min(this.moment.value, replay.frames.length - 1);
  }

  pick(actor: number | undefined, more: boolean): void {
    const others = more ? this.picked.value.filter((each) => each !== actor) : [];
    const dropped = more && others.length < this.picked.value.length;
    this.picked.value = actor === undefined || dropped ? others : [...others, actor];
    this.aiming.value = undefined;
  }

  /** The ids of the picked actors that a commander may give orders to now. */
  obedient(commander: Commander): string[] {
    const film = this.film.value;
    return this.picked.value.flatMap((place) => {
      const actor = film.replay.actors[place];
      const own = actor?.takesOrders && (commander.side ?? actor.side) === actor.side;
      return own && film.pose(place, this.frame.value)?.present ? [actor.id] : [];
    });
  }

  /** Pauses, and gives an order at once or waits for its target. */
  async choose(commander: Commander, type: BattleOrderType): Promise<void> {
    this.seek(commander.live ? Infinity : this.frame.value);
    this.aiming.value = { type, amount: type.amount };
    if (type.aim === 'nothing') await this.send(commander);
  }

  /** Completes the order with a click on the field, if that is a fit target. */
  async aimAt(commander: Commander, spot: Spot, actor: number | undefined): Promise<void> {
    const aim = this.aiming.value?.type.aim;
    const id = aim === 'position' ? undefined : this.replay.value.actors[actor ?? -1]?.id;
    if (id === undefined && aim === 'actor') return;
    await this.send(commander, id ?? `${Math.round(spot.x)},${Math.round(spot.y)}`);
  }

  private async send(commander: Commander, target?: string): Promise<void> {
    const aiming = this.aiming.value;
    const units = this.obedient(commander);
    this.aiming.value = undefined;
    if (!aiming || units.length === 0) return;
    const { name, queueable, continuable } = aiming.type;
    const words = [
      queueable && this.queued.value ? 'then' : undefined,
      name,
      target,
      aiming.amount,
      continuable && this.continuous.value ? 'continuous' : undefined,
    ];
    const order = words.filter((word) => word !== undefined).join(' ');
    await commander.give(this.film.value.tick(this.frame.value), units, order);
  }
}
