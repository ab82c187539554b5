import { signal } from '@preact/signals';
import { Problem } from './api/client';

export interface Notice {
  id: number;
  kind: 'news' | 'refusal';
  text: string;
  /** The id of the rule that it comes from. */
  module?: string;
}

const SHOWN_MS = 7000;
const MOST = 3;

/** The short messages that float over the page. */
export const notices = signal<Notice[]>([]);

let serial = 0;

export function dismiss(test: (notice: Notice) => boolean): void {
  if (notices.peek().some(test)) notices.value = notices.peek().filter((notice) => !test(notice));
}

export function announce(kind: Notice['kind'], text: string, module?: string): void {
  const id = serial++;
  const kept = notices.peek().filter((notice) => notice.kind === 'news' && notice.text !== text);
  notices.value = [...kept, { id, kind, text, module }].slice(-MOST);
  setTimeout(() => {
    dismiss((notice) => notice.id === id);
  }, SHOWN_MS);
}

/** Does something that the player asked for, and tells them if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((fault: unknown) => {
    if (fault instanceof Problem) announce('refusal', fault.message, fault.module);
    else reportError(fault);
  });
}
