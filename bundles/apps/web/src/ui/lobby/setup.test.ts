import { expect, it } from 'vitest';
import type { Module } from '../../api/types';
import { switchRule } from './setup';

const rule = (id: string, links: Partial<Module> = {}) =>
  ({ id, base: false, requires: [], conflicts: [], ...links }) as Module;

const MODULES = [
  rule('land', { base: true }),
  rule('oil', { requires: ['land'] }),
  rule('tankers', { requires: ['oil'] }),
  rule('coal', { conflicts: ['oil'] }),
];

it('brings in the optional rules that a rule needs', () => {
  expect(switchRule({}, MODULES, 'tankers', true)).toEqual({ tankers: {}, oil: {} });
});

it('takes out a rule in conflict, and whatever needed that', () => {
  expect(switchRule({ tankers: {}, oil: {} }, MODULES, 'coal', true)).toEqual({ coal: {} });
});
