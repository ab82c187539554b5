import { signal } from '@preact/signals';

const gameInAddress = () => /^#\/games\/([\w-]+)/.exec(location.hash)?.[1];
const tournamentInAddress = () => /^#\/tournaments\/([\w-]+)/.exec(location.hash)?.[1];

/** The id of the game that the address names. Without one, the lobby is shown. */
export const openGame = signal(gameInAddress());

export const openTournament = signal(tournamentInAddress());

export const LOBBY_LINK = '#/';

export const gameLink = (id: string) => `#/games/${id}`;

export const tournamentLink = (id: string) => `#/tournaments/${id}`;

addEventListener('hashchange', () => {
  if (location.hash.startsWith('#token=')) location.reload();
  else openGame.value = gameInAddress();
  openTournament.value = tournamentInAddress();
});

/** The game that has just been started with guests, whose links the host must now pass on. */
export const justInvited = signal<string | undefined>(undefined);
