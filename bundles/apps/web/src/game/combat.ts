import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { LogLine } from '../api/types';
import { type Fight, fightAround, fightOf, isOfFight, latestFight } from './fights';
import type { Picking } from './picking';
import type { Table } from './table';

/** Which naval or air combat the dialog shows. */
export class Combat {
  /** The report on show while no decision is about a fight. */
  private readonly report = signal<Fight | undefined>(undefined);
  /** The decision for which the player has put the dialog away. */
  private readonly closedFor = signal<string | undefined>(undefined);

  constructor(
    private readonly table: Table,
    private readonly picking: ReadonlySignal<Picking | undefined>,
  ) {}

  /** The fight that the player is being asked about. */
  readonly live = computed(() => {
    const decision = this.picking.value?.draft.decision;
    if (!decision || decision.id === this.closedFor.value) return undefined;
    return fightOf(decision.details, this.table.log.value);
  });

  readonly shown = computed(() => this.live.value ?? this.report.value);

  close(): void {
    this.closedFor.value = this.picking.peek()?.draft.decision.id;
    this.report.value = undefined;
  }

  /** Opens the report that a line of the log belongs to, if there is one. */
  recall(line: LogLine): void {
    const log = this.table.log.peek();
    this.closedFor.value = undefined;
    this.report.value = isOfFight(line) ? fightAround(log, log.indexOf(line)) : undefined;
  }

  /** Brings up the player's own fights as news of them comes in. */
  hear(fresh: LogLine[]): void {
    const fight = fresh.some(isOfFight) ? latestFight(this.table.log.peek()) : undefined;
    if (fight && this.concerns(fight)) this.report.value = fight;
  }

  /** Clears the map when the player turns to the next order, until the function returned is called. */
  follow(): () => void {
    return effect(() => {
      const draft = this.picking.value?.draft;
      const picks = draft?.decision.form === 'assign' && draft.decision.options.length > 1;
      if (draft?.busy.value || (picks && draft.picked.value.length > 0)) {
        this.report.value = undefined;
      }
    });
  }

  /** A search that found nothing matters only to the side that made it. */
  private concerns({ lines, sea, air }: Fight): boolean {
    const { powers, you, units, seats } = this.table.view.peek();
    const played = seats.filter(({ id, delegated }) => you.seats.includes(id) && !delegated);
    const own = powers.filter(({ seat }) => played.some(({ id }) => id === seat));
    if (sea && lines.length === 1) return own.some(({ side }) => side === sea.attacker);
    const ships = Object.values(sea?.sides ?? {}).flatMap(({ present }) => present);
    const involved = [...ships.map((id) => units[id]), ...(air?.sides ?? [])];
    return own.some(({ id }) => involved.some((each) => each?.power === id));
  }
}
