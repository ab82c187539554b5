import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { fetched } from './fetched';

it('never shows the answer to an old question, and asks only the latest of those that queue', async () => {
  const question = signal('a');
  const asked: string[] = [];
  const shown: (string | undefined)[] = [];
  const answer = fetched(() => {
    const now = question.value;
    return () => {
      asked.push(now);
      return Promise.resolve(now.toUpperCase());
    };
  });
  answer.subscribe((value) => shown.push(value));
  question.value = 'b';
  question.value = 'c';
  await vi.waitFor(() => expect(shown).toEqual([undefined, 'C']));
  expect(asked).toEqual(['a', 'c']);
});
