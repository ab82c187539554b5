import type { Option } from '../../api/types';
import type { Picking } from '../../game/picking';
import { groupsOf } from '../../groups';
import { SEA_BOXES } from '../../map/sea-boxes';
import { attempt } from '../../notices';
import { count, listOf } from '../../words';
import { Button } from '../common/Button';
import { useLoaded } from '../common/hooks';
import { useGame } from '../game/context';

const costOf = ({ details }: Option) => details.cost ?? 0;

/** Every sea box and port that the picked units can reach, the nearest first, with its cost. */
export function Courses({ picking }: { picking: Picking }) {
  const { board, lookout } = useGame();
  const { draft } = picking;
  const { world } = board.value;
  const targets = draft.targets.value?.toSorted((one, other) => costOf(one) - costOf(other));
  if (!targets || draft.target.value !== undefined) return null;
  if (targets.length === 0) return <Hindrance picking={picking} />;
  const areaName = (id: string | undefined) => world.seaArea(world.seaSpot(id, 0))?.name ?? '';
  const ports = targets.filter(({ details }) => details.seaArea === undefined);
  const atSea = targets.filter((target) => !ports.includes(target));
  const areas = groupsOf(atSea, ({ details }) => areaName(details.seaArea));
  const via = draft.via.value.map(areaName);
  const reach = [
    ...(areas.length > 0 ? [count(areas.length, 'sea area')] : []),
    ...(ports.length > 0 ? [count(ports.length, 'port')] : []),
  ];
  return (
    <section class="courses" aria-label="In reach">
      <div class="tally">
        <span>
          <strong>{listOf(reach)}</strong>
        </span>
        <Button look="quiet" onClick={() => lookout.frame([...picking.targets.value.keys()])}>
          Show all
        </Button>
      </div>
      {via.length > 0 && <p class="step-help">By way of {listOf(via)}.</p>}
      {areas.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{atSea.some(costOf) ? 'Cost to box' : 'Box'}</th>
              {SEA_BOXES.map((box) => (
                <th key={box}>{box}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {areas.map(([name, boxes]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {SEA_BOXES.map((box) => {
                  const target = boxes.find(({ details }) => details.box === box);
                  return <td key={box}>{target && <Course picking={picking} to={target} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="ports">
        {ports.map((port) => (
          <Course key={port.id} picking={picking} to={port} named />
        ))}
      </div>
      {targets.some(({ details }) => details.warning) && (
        <small>! The enemy may intercept on the way.</small>
      )}
    </section>
  );
}

function Course({ picking, to, named }: { picking: Picking; to: Option; named?: boolean }) {
  const { board, lookout } = useGame();
  const { cost, warning } = to.details;
  const point = () => (lookout.hovered.value = board.value.spotsOf(to)[0]);
  return (
    <button
      type="button"
      class={warning ? 'course risky' : 'course'}
      aria-label={cost === undefined ? to.label : `${to.label}, cost ${cost}`}
      title={[to.label, warning].filter(Boolean).join(': ')}
      onPointerMove={point}
      onFocus={point}
      onPointerLeave={() => (lookout.hovered.value = undefined)}
      onClick={() => attempt(picking.draft.aim(to.id))}
    >
      {named && `${to.label} `}
      <b>
        {cost ?? '✓'}
        {warning && '!'}
      </b>
    </button>
  );
}

/** Why a force can go nowhere, which the rules say when it is ordered to stay where it is. */
function Hindrance({ picking: { draft } }: { picking: Picking }) {
  const { board } = useGame();
  const picked = draft.picked.value;
  const { hex, seaArea } = board.value.unit(picked[0]) ?? {};
  const check = useLoaded(() => draft.check(draft.assignment(hex ?? `${seaArea}:0`)), [picked]);
  return (
    <p class="callout warning">
      {check.value?.refusal?.reason ?? 'Nothing is in reach of these units together.'}
    </p>
  );
}
