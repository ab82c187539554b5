import { SEA_AND_AIR } from './sea-manners';

/** How a kind of order is worded and given. */
export interface Manner {
  /** The word on the button that gives it. */
  verb: string;
  /** What a click on a target does: "Click to ...". */
  act: string;
  /** The words on the button that gives no more. */
  finish: string;
  hint: string;
  /** Whether units gather from the hexes round an enemy, so that the enemy can be clicked first. */
  gathers: boolean;
  /** Whether a click on another stack adds it to those picked, even without Shift. */
  adds: boolean;
  /** Whether ships go as a task force, whose course is shown before it sails. */
  sails: boolean;
  /** Whether the target is the sea area that the unit is in. */
  searches: boolean;
  /** Whether every target is an attack, even an empty hex. */
  strikes: boolean;
  /** Whether a choice is so grave that a click only picks it, and it must then be confirmed. */
  grave: boolean;
}

const USUAL: Manner = {
  verb: 'Confirm',
  act: 'choose this',
  finish: 'Done',
  hint: 'Pick a white-edged counter, or one from the list.',
  gathers: false,
  adds: false,
  sails: false,
  searches: false,
  strikes: false,
  grave: false,
};

const MANNERS = new Map<string, Partial<Manner>>([
  ...SEA_AND_AIR,
  [
    'land-move',
    {
      verb: 'Move',
      act: 'move here',
      finish: 'Finish moving',
      hint: 'Click a white-edged counter to see its reach.',
    },
  ],
  [
    'rail-move',
    {
      verb: 'Move',
      act: 'move here',
      finish: 'Finish rail moves',
      hint: 'Click a white-edged counter, then a station.',
    },
  ],
  [
    'land-attack',
    {
      verb: 'Declare attack',
      act: 'see the odds',
      finish: 'Finish declaring',
      hint: 'Click an enemy in a red hex to see the odds.',
      gathers: true,
    },
  ],
  [
    'set-up',
    {
      verb: 'Place',
      act: 'set up here',
      finish: 'Accept the set-up',
      hint: 'To set a unit up elsewhere, click it and then a hex.',
    },
  ],
  [
    'reinforce',
    { verb: 'Place', act: 'place it here', hint: 'Pick a unit, then one of the marked cities.' },
  ],
  [
    'hq-support',
    { act: 'support this battle', finish: 'No more support', hint: 'Pick an HQ, then a battle.' },
  ],
  [
    'minor-set-up',
    {
      verb: 'Place',
      act: 'set up here',
      finish: 'Done: place the rest',
      hint: 'Pick a unit, then a hex.',
    },
  ],
  [
    'production-plan',
    { verb: 'Pin it', act: 'send it here', hint: 'Or pick a resource here or on the map.' },
  ],
  ['declaration', { grave: true }],
  ['land-breakthrough', { verb: 'Move', act: 'move here', finish: 'Stay put' }],
  ['hq-reorganisation', { adds: true, act: 'use this HQ', hint: 'Pick the units, then the HQ.' }],
]);

/** Any kind of decision can be answered in the usual manner; the commonest have better words. */
export const mannerOf = (kind: string): Manner => ({ ...USUAL, ...MANNERS.get(kind) });
