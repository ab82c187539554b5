import { lotsOf } from '../../game/fleet';
import { groupsOf } from '../../groups';
import { SEA_BOXES } from '../../map/sea-boxes';
import type { SeaArea } from '../../map/world';
import { listOf, titleOf } from '../../words';
import { useGame } from '../game/context';
import { Tile } from './Tile';

/** All that is in a sea area, box by box from the highest, with cargo beside its ship. */
export function SeaAreaBoxes({ area }: { area: SeaArea }) {
  const { lookout, focus, ...game } = useGame();
  const board = game.board.value;
  return (
    <>
      {SEA_BOXES.toReversed().map((box) => {
        const spot = board.world.seaSpot(area.id, box);
        const afloat = board.unitsAt(spot).filter((unit) => !unit.aboard);
        const units = groupsOf(afloat, board.sideOf)
          .flatMap(([, side]) => side)
          .flatMap((unit) => [unit, ...board.cargoOf(unit)]);
        if (units.length === 0) return null;
        return (
          <div key={box} class="tiles" role="group" aria-label={`Box ${box}`}>
            <small>Box {box}</small>
            {lotsOf(board, units).map((lot) => (
              <Tile
                key={lot.first.id}
                lot={lot}
                stamp={lot.first.aboard ? 'aboard' : undefined}
                pressed={lot.first === focus.value}
                onClick={() => lookout.inspect(spot, lot.first.id)}
              />
            ))}
          </div>
        );
      })}
    </>
  );
}

export function Waters({ area }: { area: SeaArea }) {
  const { world, scene } = useGame().table;
  const neighbours = world.seaAreas.filter(({ id }) => area.neighbours.includes(id));
  return (
    <div class="ground">
      <p>
        {titleOf(scene.value.weather[area.weatherZone] ?? 'fine')} weather
        {neighbours.length > 0 && ` · Next to ${listOf(neighbours.map(({ name }) => name))}`}
      </p>
    </div>
  );
}
