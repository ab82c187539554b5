import { titleOf } from '../../words';
import { useGame } from '../game/context';
import { Swatch } from './Counter';

export function PowerName({ id }: { id: string }) {
  const power = useGame().table.power(id);
  return (
    <span class="power-name">
      <Swatch colour={power?.colour} /> {power?.name ?? titleOf(id)}
    </span>
  );
}
