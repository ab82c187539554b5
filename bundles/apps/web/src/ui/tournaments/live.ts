import { useEffect, useState } from 'preact/hooks';
import type { components } from '../../../target/generated/schema';
import { useLoaded } from '../common/hooks';

type Schemas = components['schemas'];

export type Tournament = Schemas['Tournament'];
export type TournamentMatch = Schemas['TournamentMatch'];
export type HostedMatch = Schemas['HostedMatch'];

const POLL_MS = 2000;

/** Loads something again and again, since another process may be playing the matches. */
export function useLive<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [round, setRound] = useState(0);
  const loaded = useLoaded(load, [round, ...inputs]);
  useEffect(() => {
    const timer = setTimeout(() => setRound((last) => last + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  return { ...loaded, reload: () => setRound((last) => last + 1) };
}
