import { createParser } from 'eventsource-parser';
import { credentials, Problem } from './client';

export interface Listener<T> {
  event(event: T): void;
  /** The connection broke. It is tried again until it is back. */
  lost(): void;
  /** The server will not have it, so there is no point in trying again. */
  refused(problem: Problem): void;
}

const RETRY_MS = 750;
const FINAL = new Set([400, 401, 403, 409]);

/**
 * Follows server-sent events, resuming after the last one seen. The browser's own EventSource
 * cannot send a token.
 *
 * @returns a function that stops listening
 */
export function listen<T>(path: string, listener: Listener<T>): () => void {
  const stop = new AbortController();
  let last: string | undefined;

  async function connect(): Promise<void> {
    const headers = { ...credentials(), ...(last ? { 'Last-Event-ID': last } : {}) };
    const response = await fetch(`/api${path}`, { headers, signal: stop.signal });
    if (!response.ok || !response.body) {
      const problem = Problem.of(await response.json(), response.status);
      if (FINAL.has(response.status) || problem.code === 'not-found') {
        stop.abort();
        listener.refused(problem);
      }
      return;
    }
    const parser = createParser({
      onEvent({ id, data }) {
        last = id ?? last;
        listener.event(JSON.parse(data) as T);
      },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parser.feed(part.value);
    }
  }

  async function keepConnected(): Promise<void> {
    await connect().catch((fault: unknown) => {
      if (!stop.signal.aborted) console.warn('The stream broke.', fault);
    });
    if (stop.signal.aborted) return;
    listener.lost();
    setTimeout(() => void keepConnected(), RETRY_MS);
  }

  void keepConnected();
  return () => {
    stop.abort();
  };
}
