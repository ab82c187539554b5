import { signIn } from '../api/session';
import { openGame, openTournament } from '../route';
import { Notices } from './common/Notices';
import { Splash } from './common/Splash';
import { useLoaded } from './common/hooks';
import { GamePage } from './game/GamePage';
import { Lobby } from './lobby/Lobby';
import { TournamentPage } from './tournaments/TournamentPage';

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
  const tournament = openTournament.value;
  const hall = tournament ? <TournamentPage key={tournament} id={tournament} /> : <Lobby />;
  return (
    <>
      {game === undefined ? hall : <GamePage key={game} id={game} />}
      <Notices />
    </>
  );
}
