import { useState } from 'preact/hooks';
import type { Catalog } from '../../api/types';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useGame } from '../game/context';
import { Calculator } from './Calculator';

/** The lobby's button, and the calculator that it opens. */
export function LobbyCalculator({ catalog }: { catalog: Catalog }) {
  const [open, setOpen] = useState(false);
  const rules = catalog.modules.filter(({ kind, base }) => kind === 'rule' && !base);
  return (
    <div class="to-calculator">
      <Button icon="dice" onClick={() => setOpen(true)}>
        Odds calculator
      </Button>
      {open && (
        <Dialog title="Odds calculator" size="wide" onClose={() => setOpen(false)}>
          <Calculator rules={rules} />
        </Dialog>
      )}
    </div>
  );
}

/** The calculator under the rules of the open game. */
export function GameCalculator() {
  return <Calculator game={useGame().table.path.game} />;
}
