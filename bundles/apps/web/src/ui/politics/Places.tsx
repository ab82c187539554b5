import { useGame } from '../game/context';

/** Countries or objectives, each of which leads to the map. */
export function Places({ places }: { places: { id: string; name: string; hex: string }[] }) {
  const game = useGame();
  return (
    <div class="chips">
      {places.map(({ id, name, hex }) => (
        <button
          key={id}
          type="button"
          class="tag"
          onClick={() => {
            game.dialog.value = game.screens.open.value = undefined;
            game.show({ hex });
          }}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
