import { computed, type ReadonlySignal } from '@preact/signals';
import type { Option } from '../api/types';
import { fetched } from '../fetched';
import { DIRECTIONS } from '../map/grid';
import { SEA_BOXES } from '../map/sea-boxes';
import type { Spot } from '../map/world';
import type { Board } from './board';
import type { Draft } from './draft';
import { taskForce } from './fleet';

/** What a click on a stack picks: all of it, then each unit in turn, then nothing. */
export function nextPick(stack: string[], picked: string[], most: number): string[] {
  const singles = stack.map((id) => [id]);
  const round = stack.length > 1 && stack.length <= most ? [stack, ...singles] : singles;
  const same = (ids: string[]) =>
    ids.length === picked.length && ids.every((id) => picked.includes(id));
  return round[round.findIndex(same) + 1] ?? [];
}

function bySpot(options: Option[], board: Board): Map<Spot, Option[]> {
  const found = new Map<Spot, Option[]>();
  for (const option of options) {
    for (const spot of board.spotsOf(option)) found.set(spot, [...(found.get(spot) ?? []), option]);
  }
  return found;
}

/** Makes a draft by pointing at the map. */
export class Picking {
  constructor(
    readonly draft: Draft,
    private readonly board: ReadonlySignal<Board>,
    /** Whether a spot holds units that the deciding power is at war with. */
    readonly isHostile: (spot: Spot) => boolean,
  ) {}

  readonly options = computed(() => bySpot(this.draft.decision.options, this.board.value));

  readonly targets = computed(() => bySpot(this.draft.targets.value ?? [], this.board.value));

  /** The enemies that some of the units stand next to. */
  readonly fronts = computed(() => {
    const spots = this.draft.manner.gathers ? [...this.options.value.keys()] : [];
    return new Set(spots.flatMap((spot) => this.around(spot)).filter(this.isHostile));
  });

  /** All the units that could join the attack being planned. */
  readonly joiners = fetched(() => {
    const target = this.draft.target.value;
    return this.draft.manner.gathers && target ? () => this.gather(target) : undefined;
  });

  /** The target in a spot. Open water stands for the highest box in reach. */
  targetAt(spot: Spot): Option | undefined {
    const { world } = this.board.value;
    const targets = this.targets.value;
    const area = world.isHex(spot) ? world.seaArea(spot)?.id : undefined;
    const boxes = area === undefined ? [] : SEA_BOXES.map((box) => world.seaSpot(area, box));
    return targets.get([...boxes, spot].findLast((each) => targets.has(each)) ?? spot)?.[0];
  }

  /** Starts an order with those of some units that usually go together. */
  muster(ids: string[]): void {
    const { draft } = this;
    const board = this.board.peek();
    const due = draft.decision.options
      .filter(({ id, details }) => details.mustReturn === true && ids.includes(id))
      .map(({ id }) => id);
    const force = draft.manner.sails && due.length === 0 ? taskForce(board, board.units(ids)) : due;
    if (draft.manner.searches) draft.pick(ids.slice(0, 1), board.unit(ids[0])?.seaArea);
    else draft.pick(force.length > 0 ? force : ids);
  }

  holdsPicked(spot: Spot): boolean {
    const here = this.draft.decision.form === 'assign' ? this.options.value.get(spot) : [];
    return here?.some(({ id }) => this.draft.picked.value.includes(id)) ?? false;
  }

  async click(spot: Spot, adding: boolean): Promise<void> {
    const { draft } = this;
    const here = this.options.value.get(spot) ?? [];
    const ids = here.map(({ id }) => id);
    const [only] = ids.length === 1 ? ids : [];
    if (draft.decision.form === 'assign') {
      const target = this.targetAt(spot);
      const waypoint = target?.details.path
        ? target.id
        : target?.details.route && target.details.seaArea;
      if (adding && waypoint) draft.via.value = [...draft.via.value, waypoint];
      else if (ids.length > 0 && (draft.manner.sails || draft.manner.searches))
        await this.hail(spot, ids);
      else if (ids.length > 0) this.pickStack(spot, ids, adding);
      else await this.command(spot);
    } else if (only !== undefined && draft.decision.form === 'pick-some') {
      draft.toggle(only);
    } else if (ids.length > 0 && draft.decision.form === 'pick-some') {
      const most = draft.decision.max ?? Infinity;
      const picked = draft.picked.value;
      const others = most === 1 ? [] : picked.filter((id) => !ids.includes(id));
      const own = picked.filter((id) => ids.includes(id));
      draft.picked.value = [...others, ...nextPick(ids, own, most - others.length)];
    } else if (only !== undefined && draft.decision.form === 'pick-one') {
      // A click on a counter may only be a look at it, so that it needs confirming.
      if (here.some(this.board.value.unitOf)) draft.target.value = only;
      else await draft.choose(only);
    }
  }

  /** Sends the picked units to a spot. If they cannot go there, the server says why. */
  async command(spot: Spot): Promise<void> {
    const { draft } = this;
    const { world } = this.board.value;
    if (draft.decision.form !== 'assign' || (this.holdsPicked(spot) && !this.targetAt(spot)))
      return;
    const name = world.isHex(spot)
      ? world.grid.name(spot)
      : `${world.seaArea(spot)?.id}:${world.boxOf(spot)}`;
    const target = this.targetAt(spot)?.id ?? name;
    const keep = draft.target.value === undefined && this.targetAt(spot) !== undefined;
    if (this.fronts.value.has(spot) && !keep) {
      const able = (await this.gather(target)).map(({ id }) => id);
      const near = this.unitsAround(spot).map(({ id }) => id);
      draft.pick((able.length > 0 ? able : near).slice(0, draft.decision.max), target);
    } else if (draft.picked.value.length > 0) {
      await draft.aim(target);
    }
  }

  /** A click on other ships picks them, unless the force in hand can join them at sea. */
  private async hail(spot: Spot, ids: string[]): Promise<void> {
    if (this.holdsPicked(spot)) this.draft.pick([]);
    else if (this.joinsAt(spot)) await this.command(spot);
    else this.muster(ids);
  }

  /** Whether a plain click on a stack that could act sends the picked units there instead. */
  joinsAt(spot: Spot): boolean {
    return (
      this.draft.manner.sails && !this.board.value.world.isHex(spot) && this.targets.value.has(spot)
    );
  }

  private pickStack(spot: Spot, stack: string[], adding: boolean): void {
    const { draft } = this;
    const picked = draft.picked.value;
    const aimed = this.board.value.world.grid.parse(draft.target.value);
    const joins = draft.manner.gathers && this.around(spot).includes(aimed);
    if (draft.decision.options.length === 1) {
      // The only unit is picked from the start, and a click on it must not put it back.
      draft.pick(stack);
      return;
    }
    if (!adding && !joins && !draft.manner.adds) {
      draft.pick(nextPick(stack, picked, draft.decision.max ?? Infinity));
      return;
    }
    const rest = picked.filter((id) => !stack.includes(id));
    draft.pick(rest.length < picked.length ? rest : [...rest, ...stack], draft.target.value);
  }

  private async gather(target: string): Promise<Option[]> {
    const near = this.unitsAround(this.board.peek().world.grid.parse(target));
    const open = await Promise.all(near.map(({ id }) => this.draft.targetsOf([id])));
    return near.filter((_, index) => open[index]?.some(({ id }) => id === target));
  }

  private unitsAround(spot: Spot): Option[] {
    return this.around(spot).flatMap((next) => this.options.peek().get(next) ?? []);
  }

  private around(spot: Spot): Spot[] {
    const { world } = this.board.peek();
    return world.isHex(spot) ? DIRECTIONS.map((side) => world.grid.neighbour(spot, side)) : [];
  }
}
