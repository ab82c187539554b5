import type { Note } from '../../api/types';
import { useGame } from '../game/context';

const place = ({ hex, path, units }: Note) => ({ hex, path, units });

/** Lines that modules contribute. One that has a place leads to it. */
export function Notes({ notes }: { notes: Note[] }) {
  const game = useGame();
  if (notes.length === 0) return null;
  return (
    <dl>
      {notes.map((note, index) => (
        <div key={index} title={note.hint} class={note.warning ? 'warning-text' : ''}>
          <dt>{note.label}</dt>
          <dd>
            {game.board.value.placeOf(place(note)) === undefined ? (
              note.value
            ) : (
              <button type="button" class="link" onClick={() => game.show(place(note))}>
                {note.value}
              </button>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
