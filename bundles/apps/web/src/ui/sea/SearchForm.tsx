import { lotsOf } from '../../game/fleet';
import type { Picking } from '../../game/picking';
import { useGame } from '../game/context';
import { Stations } from './Stations';
import { Tile } from './Tile';

/** Chooses a sea area to search. The unit that is spent for it is chosen too, and can be changed. */
export function SearchForm({ picking }: { picking: Picking }) {
  const board = useGame().board.value;
  const { draft } = picking;
  const [seeker] = draft.picked.value;
  if (seeker === undefined) return <Stations picking={picking} />;
  const ids = draft.decision.options.map(({ id }) => id);
  const able = ids.filter((id) => board.stationOf(id) === board.stationOf(seeker));
  return (
    <div class="tiles" role="group" aria-label="Searcher">
      <small>The unit that is spent for the search:</small>
      {lotsOf(board, board.units(able)).map((lot) => (
        <Tile
          key={lot.first.id}
          lot={lot}
          faint={lot.first.id !== seeker}
          pressed={lot.first.id === seeker}
          onClick={() => picking.muster(lot.ids)}
        />
      ))}
    </div>
  );
}
