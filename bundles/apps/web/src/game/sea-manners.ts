import type { Manner } from './manners';

const flight = (act: string, finish: string, hint: string): Partial<Manner> => ({
  verb: 'Fly',
  act,
  finish,
  hint,
});

const raid = (finish: string): Partial<Manner> => ({
  ...flight('see the odds', finish, 'Pick white-edged aircraft, then a red target in their range.'),
  strikes: true,
});

const cover = (finish: string) =>
  flight('fly here', finish, 'Pick white-edged fighters, then the hex to fly to.');

const landing = (finish: string) => flight('land here', finish, 'Pick aircraft, then a base.');

const toSea = (finish: string) => flight('fly here', finish, 'Pick aircraft, then a sea box.');

/** The manners of the orders that are given at sea and in the air, by kind of decision. */
export const SEA_AND_AIR = Object.entries<Partial<Manner>>({
  'naval-move': {
    verb: 'Sail',
    act: 'set a course',
    finish: 'Finish sailing',
    hint: 'Choose a fleet, here or on the map.',
    sails: true,
  },
  'return-to-base': {
    verb: 'Sail',
    act: 'return here',
    finish: 'Leave the rest',
    hint: 'Choose ships to send home, here or on the map.',
    sails: true,
  },
  'naval-search': {
    verb: 'Search',
    act: 'search here',
    finish: 'No more searches',
    hint: 'Choose a sea area to see the odds.',
    searches: true,
  },
  embark: { act: 'go aboard', finish: 'Finish embarking', hint: 'Pick units, then a ship.' },
  unload: {
    act: 'land here',
    finish: 'Finish unloading',
    hint: 'Click a white-edged ship, then a shore.',
  },
  invade: {
    verb: 'Invade',
    act: 'see the odds',
    finish: 'No more invasions',
    hint: 'Click a white-edged ship, then a red beach.',
    strikes: true,
  },
  'shore-bombardment': {
    verb: 'Bombard',
    act: 'see the odds',
    finish: 'No more bombardment',
    hint: 'Pick ships, then a battle on their coast.',
  },
  'port-attack': raid('No more port attacks'),
  'strategic-bombing': raid('No more bombing'),
  'ground-strike': raid('No more strikes'),
  'ground-support': flight('see the odds', 'No more support', 'Pick bombers, then a battle.'),
  paradrop: { ...raid('No more drops'), hint: 'Pick paratroops, then where they jump.' },
  'air-patrol': cover('No more patrols'),
  'air-escort': cover('No more escorts'),
  'air-interception': cover('No more interceptors'),
  'naval-air': toSea('No more flights'),
  'naval-air-reaction': toSea('No more flights'),
  'air-rebase': landing('Finish rebasing'),
  'air-return': landing('Done'),
  'air-evacuation': landing('Done'),
});
