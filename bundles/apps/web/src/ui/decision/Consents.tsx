import { api } from '../../api/client';
import type { PendingChange } from '../../api/types';
import type { Table } from '../../game/table';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { useGame } from '../game/context';

export function consent(
  table: Table,
  change: PendingChange,
  agrees: boolean,
  person?: string,
): void {
  const params = { path: { ...table.path, change: change.id } };
  attempt(
    table.change(
      api.POST('/games/{game}/changes/{change}/consent', { params, body: { agrees, person } }),
    ),
  );
}

/** The rule changes that wait for someone at this screen to agree. */
export function Consents() {
  const { table } = useGame();
  const here = table.present.value;
  return table.view.value.changes.flatMap((change) =>
    change.awaiting
      .filter((person) => here.includes(person))
      .map((person) => (
        <div key={change.id + person} class="callout">
          <p>
            {person}, do you agree to switch {table.moduleTitle(change.module)}{' '}
            {change.on ? 'on' : 'off'} {change.when}?
          </p>
          <div class="actions">
            <Button onClick={() => consent(table, change, false, person)}>Refuse</Button>
            <Button look="primary" onClick={() => consent(table, change, true, person)}>
              Agree
            </Button>
          </div>
        </div>
      )),
  );
}
