import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../../api/client';

interface Loaded<T> {
  value?: T;
  problem?: Problem;
}

/** Loads something, and again when the inputs change. The old value stays in the meantime. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => {
        if (current) setState({ value });
      },
      (fault: unknown) => {
        const problem = fault instanceof Problem ? fault : new Problem('failed', String(fault));
        if (current) setState(({ value }) => ({ value, problem }));
      },
    );
    return () => {
      current = false;
    };
  }, inputs);
  return state;
}
