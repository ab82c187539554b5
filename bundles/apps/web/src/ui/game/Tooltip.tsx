import type { ReadonlySignal } from '@preact/signals';
import { lotsOf } from '../../game/fleet';
import type { Point } from '../../map/grid';
import type { Spot } from '../../map/world';
import { titleOf } from '../../words';
import { Counter } from '../common/Counter';
import { useGame } from './context';

const GAP = 20;
const MOST_COUNTERS = 10;

/** What lies under the pointer, and what a click there would do. */
export function Tooltip({ pointer }: { pointer: ReadonlySignal<Point | undefined> }) {
  const { lookout } = useGame();
  const [at, spot] = [pointer.value, lookout.hovered.value];
  if (!at || spot === undefined) return null;
  const { width, height } = lookout.camera;
  const style = {
    ...(at.x < width - 280 ? { left: `${at.x + GAP}px` } : { right: `${width - at.x + GAP}px` }),
    ...(at.y < height - 160 ? { top: `${at.y + GAP}px` } : { bottom: `${height - at.y + GAP}px` }),
  };
  return (
    <div class="tooltip" role="tooltip" style={style}>
      <Contents spot={spot} />
    </div>
  );
}

function Contents({ spot }: { spot: Spot }) {
  const game = useGame();
  const board = game.board.value;
  const picking = game.planner.hasMap.value ? undefined : game.picking.value;
  const { world } = board;
  const units = lotsOf(board, board.unitsAt(spot));
  const target = picking?.targetAt(spot);
  const { cost, text, warning } =
    (target?.id === game.aim.value?.id ? game.aim.value : target)?.details ?? {};
  const occupied = picking?.options.value.has(spot) && !picking.joinsAt(spot);
  return (
    <>
      <div>
        <strong>{world.describe(spot)}</strong>{' '}
        {world.isLand(spot) && <span class="muted">{titleOf(world.terrain(spot))}</span>}
      </div>
      {units.length > 0 && (
        <div class="counters">
          {units.slice(0, MOST_COUNTERS).map(({ first, face }) => (
            <Counter key={first.id} face={face} />
          ))}
          {units.length > MOST_COUNTERS && `+${units.length - MOST_COUNTERS}`}
        </div>
      )}
      {target && (
        <div>
          {occupied ? 'Right-click' : 'Click'} to {picking?.draft.manner.act}
          {world.isHex(spot) && target.details.box !== undefined && `, box ${target.details.box}`}
          {cost !== undefined && ` · cost ${cost}`}
        </div>
      )}
      {game.planner.hasMap.value && <div>{game.planner.hintAt(spot)}</div>}
      {text && <div>{text}</div>}
      {warning && <div class="warning-text">{warning}</div>}
    </>
  );
}
