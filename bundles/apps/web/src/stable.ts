import { computed, type ReadonlySignal } from '@preact/signals';

/** A computed signal of plain data that stays quiet when it works out to an equal value. */
export function stable<T>(compute: () => T): ReadonlySignal<T> {
  const text = computed(() => JSON.stringify([compute()]));
  return computed(() => (JSON.parse(text.value) as [T])[0]);
}
