import { expect, it } from 'vitest';
import { percent } from './words';

it('calls a chance 0% or 100% only if it is', () => {
  const chances = [0, 1, 3330, 9999, 10_000].map((weight) => percent(weight, 10_000));
  expect(chances).toEqual(['0%', '<0.1%', '33.3%', '>99.9%', '100%']);
});
