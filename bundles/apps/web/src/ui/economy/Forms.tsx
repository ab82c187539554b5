import { DONE } from '../../game/draft';
import type { Picking } from '../../game/picking';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { AssignForm } from '../decision/AssignForm';
import { PickOneForm } from '../decision/PickForms';
import { useGame } from '../game/context';
import { Selection } from './Selection';

/** The planning decision: the selected resource beside its screen, or else the way back to that. */
export function PlanForm({ picking }: { picking: Picking }) {
  const { screens } = useGame();
  if (screens.draft.value) return <Selection />;
  return (
    <>
      <Button icon="factory" onClick={() => screens.show('plan')}>
        Open your plan
      </Button>
      {!screens.open.value && <AssignForm picking={picking} />}
    </>
  );
}

export function BuildForm({ picking }: { picking: Picking }) {
  const { screens } = useGame();
  const { draft } = picking;
  return screens.draft.value ? (
    <Button disabled={draft.busy.value} onClick={() => attempt(draft.send(DONE))}>
      Build nothing more
    </Button>
  ) : (
    <>
      <Button icon="factory" onClick={() => screens.show('builds')}>
        Open your force pool
      </Button>
      {!screens.open.value && <PickOneForm picking={picking} />}
    </>
  );
}
