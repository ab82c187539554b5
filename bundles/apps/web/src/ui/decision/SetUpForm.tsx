import { useEffect, useState } from 'preact/hooks';
import type { Option } from '../../api/types';
import type { Game } from '../../game/game';
import type { Picking } from '../../game/picking';
import { groupsOf } from '../../groups';
import type { Spot, World } from '../../map/world';
import { Counter } from '../common/Counter';
import { useGame } from '../game/context';
import { AssignForm } from './AssignForm';

const WAITING = 'To be placed';
const KINDS = ['land', 'air', 'naval'];

/** So many hexes round a unit fit on the screen with their counters legible. */
const NEAR = 12;

/** The forces that can still be set up, country by country, and where the picked one may go. */
export function SetUpForm({ picking }: { picking: Picking }) {
  const game = useGame();
  const { lookout } = game;
  const board = game.board.value;
  const { draft } = picking;
  const spotsOf = (options: Option[]) => options.flatMap(board.spotsOf);
  const countryOf = ({ id }: Option) => board.world.country(board.spotOf(id))?.name ?? WAITING;
  const groups = groupsOf(inOrder(draft.decision.options, game), countryOf).sort(
    ([, one], [, other]) => other.length - one.length,
  );
  const inView = (options: Option[]) =>
    spotsOf(options).some((spot) => lookout.camera.shows(board.world.point(spot)));
  const [open, setOpen] = useState(
    () => (groups.find(([, options]) => !game.opensMatter && inView(options)) ?? groups[0])?.[0],
  );

  function visit(options: Option[] = []): void {
    if (spotsOf(options).length > 0) lookout.frame(coreOf(spotsOf(options), board.world));
  }

  useEffect(() => {
    if (!game.opensMatter) return;
    const capital = board.placeOf(draft.decision.details);
    if (capital === undefined) visit(groups[0]?.[1]);
    else lookout.visit(capital);
  }, []);

  return (
    <>
      {draft.picked.value.length > 0 ? (
        <AssignForm picking={picking} listsUnits={false} />
      ) : (
        <p>{draft.manner.hint}</p>
      )}
      <div role="group" aria-label="Forces to set up">
        {groups.map(([country, options]) => (
          <div key={country} class="folder">
            <button
              type="button"
              aria-expanded={country === open}
              onClick={() => {
                setOpen(country === open ? undefined : country);
                if (country !== open) visit(options);
              }}
            >
              {country} <span class="muted">{options.length}</span>
            </button>
            {country === open && (
              <div class="counters roster">
                {options.map((option) => {
                  const unit = board.unitOf(option);
                  return (
                    <button
                      key={option.id}
                      type="button"
                      aria-label={option.label}
                      title={option.label}
                      aria-pressed={draft.picked.value.includes(option.id)}
                      onClick={() => {
                        draft.pick([option.id]);
                        for (const spot of spotsOf([option])) lookout.visit(spot);
                      }}
                    >
                      {unit ? <Counter face={board.face(unit)} size={36} /> : option.label}
                    </button>
                  );
                })}
              </div>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

/** Armies, then aircraft, then ships, each by type. */
function inOrder(options: Option[], { board, table }: Game): Option[] {
  const rank = (option: Option) => {
    const type = board.value.unitOf(option)?.type ?? '';
    return `${KINDS.indexOf(table.view.value.unitTypes[type]?.kind ?? '')} ${type}`;
  };
  return [...options].sort((one, other) => rank(one).localeCompare(rank(other)));
}

/** The thickest cluster of some spots. A whole country may be too large to play on. */
function coreOf(spots: Spot[], { grid }: World): Spot[] {
  const clusters = spots.map((spot) => spots.filter((other) => grid.distance(spot, other) <= NEAR));
  return clusters.reduce((best, each) => (each.length > best.length ? each : best));
}
