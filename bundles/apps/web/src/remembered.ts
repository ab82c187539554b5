import { type Signal, signal } from '@preact/signals';

/** A signal whose value this browser keeps from one visit to the next. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const value = signal(initial);
  try {
    value.value =
      (JSON.parse(localStorage.getItem(`salient.${key}`) ?? 'null') as T | null) ?? initial;
    value.subscribe((now) => {
      localStorage.setItem(`salient.${key}`, JSON.stringify(now ?? null));
    });
  } catch {
    // With storage switched off or damaged, the value lasts as long as the page.
  }
  return value;
}
