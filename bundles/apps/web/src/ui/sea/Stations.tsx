import { lotsOf, muster } from '../../game/fleet';
import type { Picking } from '../../game/picking';
import { groupsOf } from '../../groups';
import { Counter } from '../common/Counter';
import { OptionList } from '../decision/OptionList';
import { useGame } from '../game/context';

/** The ports and sea areas that have units to give orders to, the largest force first. */
export function Stations({ picking }: { picking: Picking }) {
  const { lookout, ...game } = useGame();
  const board = game.board.value;
  const { decision, manner } = picking.draft;
  const units = decision.options.flatMap((option) => board.unitOf(option) ?? []);
  const weight = (ids: string[]) =>
    board.units(ids).filter((it) => !board.has(it, 'convoy')).length;
  const stations = groupsOf(units, ({ id }) => board.stationOf(id))
    .map(([name, here]) => ({
      id: name,
      label: name,
      details: { units: here.map(({ id }) => id) },
    }))
    .sort((one, other) => weight(other.details.units) - weight(one.details.units));
  return (
    <>
      <p>{manner.hint}</p>
      <OptionList label="Fleets" options={stations}>
        {({ id, label, details: { units: ids = [] } }) => {
          const all = board.sorted(board.units(ids));
          const here = manner.sails ? all.filter(board.isShip) : all;
          const [top] = lotsOf(board, here);
          const spot = board.spotOf(top?.first.id);
          const enemies = top
            ? board
                .inArea(top.first.seaArea)
                .filter((unit) => !unit.aboard && board.sideOf(unit) !== board.sideOf(top.first))
            : [];
          return (
            <button
              key={id}
              type="button"
              class="option"
              onPointerMove={() => (lookout.hovered.value = spot)}
              onPointerLeave={() => (lookout.hovered.value = undefined)}
              onClick={() => {
                picking.muster(ids);
                lookout.survey(spot);
              }}
            >
              {top && <Counter face={top.face} size={36} />}
              <span class="option-text">
                <strong>{label}</strong>
                <span>{muster(board, here)}</span>
                {enemies.length > 0 && (
                  <span class="warning-text">Against {muster(board, enemies)}</span>
                )}
              </span>
            </button>
          );
        }}
      </OptionList>
    </>
  );
}
