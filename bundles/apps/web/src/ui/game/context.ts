import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../../game/game';

export const GameContext = createContext<Game | undefined>(undefined);

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('This component belongs inside a game page.');
  return game;
}
