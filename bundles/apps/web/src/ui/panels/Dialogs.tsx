import type { FunctionComponent } from 'preact';
import type { DialogName } from '../../game/game';
import { Dialog } from '../common/Dialog';
import { useGame } from '../game/context';
import { GameCalculator } from '../odds/Entrances';
import { Digest } from '../orders/Digest';
import { OrdersEditor } from '../orders/OrdersEditor';
import { WorldAffairs } from '../politics/WorldAffairs';
import { Charts } from './Charts';
import { Help } from './Help';
import { Players } from './Players';
import { Rules } from './Rules';
import { Search } from './Search';

const DIALOGS: Record<
  DialogName,
  { title: string; size?: 'narrow' | 'wide'; Body: FunctionComponent }
> = {
  rules: { title: 'Rules', Body: Rules },
  players: { title: 'Players', Body: Players },
  orders: { title: 'Standing orders', size: 'wide', Body: OrdersEditor },
  digest: { title: 'Answered for you', Body: Digest },
  charts: { title: 'Charts', size: 'wide', Body: Charts },
  odds: { title: 'Odds calculator', size: 'wide', Body: GameCalculator },
  politics: { title: 'Politics', size: 'wide', Body: WorldAffairs },
  help: { title: 'How to play', size: 'wide', Body: Help },
  search: { title: 'Find a place or a unit', size: 'narrow', Body: Search },
};

export function Dialogs() {
  const { dialog } = useGame();
  if (!dialog.value) return null;
  const { title, size, Body } = DIALOGS[dialog.value];
  return (
    <Dialog key={dialog.value} title={title} size={size} onClose={() => (dialog.value = undefined)}>
      <Body />
    </Dialog>
  );
}
