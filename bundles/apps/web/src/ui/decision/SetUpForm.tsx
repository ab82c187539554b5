import { useEffect, useState } from 'preact/hooks';
import type { Option } from '../../api/types';
import type { Picking } from '../../game/picking';
import { groupsOf } from '../../groups';
import { Counter } from '../common/Counter';
import { useGame } from '../game/context';
import { AssignForm } from './AssignForm';

const WAITING = 'To be placed';

/** The forces that can still be set up, country by country, and where the picked one may go. */
export function SetUpForm({ picking }: { picking: Picking }) {
  const game = useGame();
  const { lookout } = game;
  const board = game.board.value;
  const { draft } = picking;
  const spotsOf = (options: Option[]) => options.flatMap(board.spotsOf);
  const countryOf = ({ id }: Option) => board.world.country(board.spotOf(id))?.name ?? WAITING;
  const groups = groupsOf(draft.decision.options, countryOf).sort(
    ([, one], [, other]) => other.length - one.length,
  );
  const inView = (options: Option[]) =>
    spotsOf(options).some((spot) => lookout.camera.shows(board.world.point(spot)));
  const [open, setOpen] = useState(
    () => (groups.find(([, options]) => inView(options)) ?? groups[0])?.[0],
  );

  function visit(options: Option[] = []): void {
    if (spotsOf(options).length > 0) lookout.frame(spotsOf(options));
  }

  useEffect(() => {
    if (!inView(draft.decision.options)) visit(groups[0]?.[1]);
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
