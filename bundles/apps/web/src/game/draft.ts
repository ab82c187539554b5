import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { api, reply } from '../api/client';
import type { Answer, Assignment, Decision, Option, Suggestion } from '../api/types';
import { fetched } from '../fetched';
import { dismiss } from '../notices';
import { mannerOf } from './manners';
import type { Table } from './table';

export const DONE = 'done';

export const isAssignment = (answer: Answer): answer is Assignment =>
  typeof answer === 'object' && 'units' in answer && Array.isArray(answer.units);

/** An answer in the making. */
export class Draft {
  /** The options or units picked so far; for an `order`, all of them in their order. */
  readonly picked = signal<string[]>([]);
  readonly amounts = signal<Record<string, number>>({});
  /** The target of an `assign`, or the option of a `pick-one`, that is being weighed. */
  readonly target = signal<string | undefined>(undefined);
  /** The places by way of which the picked units are to go. */
  readonly via = signal<string[]>([]);
  readonly suggestion = signal<Suggestion | undefined>(undefined);
  readonly busy = signal(false);
  readonly manner;

  constructor(
    private readonly table: Table,
    private readonly current: ReadonlySignal<Decision>,
  ) {
    const { form, kind, default: usual, options } = current.peek();
    this.manner = mannerOf(kind);
    if (form !== 'assign') this.load(usual);
    else if (options.length === 1 && !this.manner.searches)
      this.picked.value = options.map(({ id }) => id);
  }

  get decision(): Decision {
    return this.current.value;
  }

  private get params() {
    return { path: { ...this.table.path, decision: this.current.peek().id } };
  }

  /** The targets that are open to the picked units. */
  readonly targets = fetched(() => {
    const units = this.picked.value;
    const wanted = this.decision.form === 'assign' && units.length > 0;
    return wanted ? () => this.targetsOf(units) : undefined;
  });

  /** The answer as it stands, if there is enough of one to ask about. */
  readonly answer = computed((): Answer | undefined => {
    const [picked, target] = [this.picked.value, this.target.value];
    switch (this.decision.form) {
      case 'pick-one':
        return target;
      case 'allot':
        return this.amounts.value;
      case 'assign':
        return target !== undefined && picked.length > 0 ? this.assignment(target) : undefined;
      default:
        return picked;
    }
  });

  /** Why the answer would be refused, or what it would lead to. */
  readonly verdict = fetched(() => {
    const answer = this.answer.value;
    return answer === undefined ? undefined : () => this.check(answer);
  }, true);

  assignment(target: string): Assignment {
    const via = this.via.value;
    return { units: this.picked.value, target, via: via.length > 0 ? via : undefined };
  }

  targetsOf(units: string[]): Promise<Option[]> {
    const request = { params: this.params, body: { units } };
    return reply(api.POST('/games/{game}/decisions/{decision}/targets', request));
  }

  check(answer: Answer) {
    const request = { params: this.params, body: { answer } };
    return reply(api.POST('/games/{game}/decisions/{decision}/check', request));
  }

  /** Picks an option or puts it back. Where only one may be picked, it takes the other's place. */
  toggle(id: string): void {
    const picked = this.picked.value;
    const others = this.decision.max === 1 ? [] : picked;
    this.picked.value = picked.includes(id)
      ? picked.filter((each) => each !== id)
      : [...others, id];
  }

  /** Starts an `assign` afresh. */
  pick(units: string[], target?: string, via: string[] = []): void {
    batch(() => {
      this.via.value = via;
      this.picked.value = units;
      this.target.value = target;
      this.suggestion.value = undefined;
    });
  }

  private load(answer: Answer): void {
    if (isAssignment(answer)) this.pick(answer.units, answer.target, answer.via);
    else if (Array.isArray(answer)) this.picked.value = answer;
    else if (typeof answer === 'object') this.amounts.value = answer;
    else if (this.decision.form === 'assign') this.pick([]);
    else this.target.value = answer;
  }

  async send(answer = this.answer.peek()): Promise<void> {
    if (answer === undefined) return;
    const request = { params: this.params, body: { answer } };
    await this.alone(() =>
      this.table.change(api.POST('/games/{game}/decisions/{decision}/answer', request)),
    );
  }

  /** Answers a `pick-one`, or where that is a grave matter, only picks the answer. */
  async choose(option: string): Promise<void> {
    if (this.manner.grave) this.target.value = option;
    else await this.send(option);
  }

  /** Gives an order at once, unless it is a gamble or a voyage: then its outlook is shown first. */
  async aim(target: string): Promise<void> {
    const answer = this.assignment(target);
    const { preview } = await this.check(answer);
    if (preview && (preview.odds?.length || this.manner.sails))
      this.pick(answer.units, target, answer.via);
    else await this.send(answer);
  }

  async suggest(): Promise<void> {
    await this.alone(async () => {
      const request = { params: this.params, body: {} };
      const advice = await reply(api.POST('/games/{game}/decisions/{decision}/suggest', request));
      batch(() => {
        this.load(advice.answer);
        this.suggestion.value = advice;
      });
    });
  }

  /** Has the AI answer this decision, and the seat's others until a step is over. */
  async delegate(step?: string): Promise<void> {
    const request = { params: this.params, body: { step } };
    await this.alone(() =>
      this.table.change(api.POST('/games/{game}/decisions/{decision}/delegate', request)),
    );
  }

  private async alone(work: () => Promise<void>): Promise<void> {
    if (this.busy.peek()) return;
    this.busy.value = true;
    dismiss(({ kind }) => kind === 'refusal');
    try {
      await work();
    } finally {
      this.busy.value = false;
    }
  }
}
