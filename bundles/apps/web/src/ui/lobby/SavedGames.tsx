import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { downloadSave, uploadSave } from '../../api/saves';
import type { GameListing } from '../../api/types';
import { attempt } from '../../notices';
import { gameLink } from '../../route';
import { momentOf } from '../../words';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { FileButton } from '../common/FileButton';
import { whoseMove } from '../mail/letters';
import { OpenTurnFile } from '../mail/OpenTurnFile';

export function SavedGames({ games }: { games: GameListing[] }) {
  const [doomed, setDoomed] = useState<GameListing>();

  async function upload(file: File): Promise<void> {
    location.hash = gameLink((await uploadSave(file)).id);
  }

  function remove(game: string): void {
    attempt(reply(api.DELETE('/games/{game}', { params: { path: { game } } })));
    setDoomed(undefined);
  }

  return (
    <section class="card saved-games" aria-label="Your games">
      <header>
        <h2>Your games</h2>
        <FileButton accept=".salient" label="Save to open" onFile={upload}>
          Open a save
        </FileButton>
        <OpenTurnFile />
      </header>
      {games.length === 0 && (
        <p class="muted">Games are saved here after every order, so you can stop at any moment.</p>
      )}
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <Listing game={game} />
            <Button
              icon="download"
              label={`Download ${game.name}`}
              look="quiet"
              onClick={() => attempt(downloadSave(game.id, game.name))}
            />
            <Button
              icon="trash"
              label={`Delete ${game.name}`}
              look="quiet"
              onClick={() => setDoomed(game)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this game?" size="narrow" onClose={() => setDoomed(undefined)}>
          <p>“{doomed.name}” will be gone for good, unless you have downloaded it.</p>
          <div class="actions">
            <Button onClick={() => setDoomed(undefined)}>Keep it</Button>
            <Button look="danger" onClick={() => remove(doomed.id)}>
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Listing({ game }: { game: GameListing }) {
  const players = game.seats.map(
    ({ title, controller }) => `${title}: ${controller.person ?? 'AI'}`,
  );
  const title = game.name === game.scenarioTitle ? '' : game.scenarioTitle;
  return (
    <a href={gameLink(game.id)}>
      <strong>{game.name}</strong>
      {game.damage && <span class="warning-text">{game.damage}</span>}
      <span>
        {[
          title,
          game.verdict?.text ?? game.date,
          game.mail && !game.verdict && whoseMove(game.mail),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      <span class="muted">{[...players, momentOf(game.played)].join(' · ')}</span>
    </a>
  );
}
