import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { Problem } from './api/client';
import { attempt } from './notices';

/** Faults that only say that the game has moved on, or that the banner already reports. */
const QUIET = new Set(['stale', 'offline', 'not-found']);

/**
 * A value from the server that follows the signals which `ask` reads, for as long as anything
 * watches it. One request is under way at a time, and the last one asked for always follows.
 *
 * @param ask gives the request to make, or nothing for no value
 * @param keep whether the old value stays until the new one is there
 */
export function fetched<T>(
  ask: () => (() => Promise<T>) | undefined,
  keep = false,
): ReadonlySignal<T | undefined> {
  let wanted: (() => Promise<T>) | undefined;
  let busy = false;
  let stop: (() => void) | undefined;

  const value = signal<T | undefined>(undefined, {
    watched() {
      stop = effect(() => {
        wanted = ask();
        if (!keep || !wanted) value.value = undefined;
        if (!busy) untracked(() => attempt(run()));
      });
    },
    unwatched() {
      stop?.();
      wanted = undefined;
    },
  });

  async function run(): Promise<void> {
    const request = wanted;
    if (!request) return;
    busy = true;
    try {
      const result = await request();
      if (wanted === request || (keep && wanted)) value.value = result;
    } catch (fault) {
      if (wanted === request && !(fault instanceof Problem && QUIET.has(fault.code))) throw fault;
    } finally {
      busy = false;
      if (wanted !== request) attempt(run());
    }
  }

  return value;
}
