import { signIn } from '../api/session';
import { openGame } from '../route';
import { Notices } from './common/Notices';
import { Splash } from './common/Splash';
import { useLoaded } from './common/hooks';
import { GamePage } from './game/GamePage';
import { Lobby } from './lobby/Lobby';

export function App() {
  const { value: session, problem } = useLoaded(signIn, []);
  if (problem?.code === 'unauthorized') {
    return (
      <Splash title="This page needs its link">
        Open the link that Salient printed when it started, or the invitation that the host sent
        you.
      </Splash>
    );
  }
  if (problem) return <Splash title="Salient cannot start">{problem.message}</Splash>;
  if (!session) return <Splash />;
  const game = session.game ?? openGame.value;
  return (
    <>
      {game === undefined ? <Lobby /> : <GamePage key={game} id={game} />}
      <Notices />
    </>
  );
}
