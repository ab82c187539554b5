import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { offerDownload } from '../../api/saves';
import type { TacticalBattle } from '../../api/types';
import type { Commander, Showing } from '../../battle/showing';
import { attempt } from '../../notices';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { Trouble } from '../common/Trouble';
import { PlanView } from './PlanView';

type Request =
  | { example: string }
  | { battle: TacticalBattle }
  | { name: string; files: Record<string, string> };

export const fight = (body: Request) => reply(api.POST('/battles/replay', { body }));

/** One order to several units is an entry for each. */
function withoutLastOrder(journal: NonNullable<TacticalBattle['journal']>) {
  const last = journal.at(-1);
  const other = journal.findLastIndex(
    ({ tick, order }) => tick !== last?.tick || order !== last.order,
  );
  return journal.slice(0, other + 1);
}

/** A battle outside any war. Each change has it fought again, and both sides take orders. */
export function Skirmish({ showing }: { showing: Showing }) {
  const [editing, setEditing] = useState(false);
  const { battle, title } = showing.replay.value;
  const journal = battle.journal ?? [];

  async function change(part: Partial<TacticalBattle>): Promise<void> {
    showing.retell(await fight({ battle: { ...showing.replay.peek().battle, ...part } }));
  }

  async function restart(part: Partial<TacticalBattle>): Promise<void> {
    await change(part);
    showing.seek(0);
  }

  const commander: Commander = {
    live: false,
    // Later orders were given in a battle that will now go otherwise.
    give: (tick, units, order) =>
      change({
        journal: [
          ...journal.filter((entry) => entry.tick <= tick),
          ...units.map((unit) => ({ tick, unit, order })),
        ],
      }),
  };

  return (
    <PlanView showing={showing} commander={commander}>
      <Button
        icon="undo"
        look="quiet"
        disabled={journal.length === 0}
        onClick={() => attempt(change({ journal: withoutLastOrder(journal) }))}
      >
        Undo order
      </Button>
      <Button
        icon="dice"
        look="quiet"
        title="Fight it again with the next seed"
        onClick={() => attempt(restart({ seed: battle.seed + 1 }))}
      >
        Seed {battle.seed}
      </Button>
      {battle.files && (
        <Button icon="rules" look="quiet" onClick={() => setEditing(true)}>
          Edit files
        </Button>
      )}
      <Button
        icon="download"
        look="quiet"
        title="The battle with your orders"
        onClick={() => offerDownload(new Blob([JSON.stringify(battle, null, 1)]), `${title}.json`)}
      >
        Save
      </Button>
      {editing && (
        <Dialog title="The battle's files" size="wide" onClose={() => setEditing(false)}>
          <Files
            files={battle.files ?? {}}
            onApply={(files) => restart({ files }).then(() => setEditing(false))}
          />
        </Dialog>
      )}
    </PlanView>
  );
}

interface FilesProps {
  files: Record<string, string>;
  onApply: (files: Record<string, string>) => Promise<void>;
}

function Files({ files, onApply }: FilesProps) {
  const [texts, setTexts] = useState(files);
  const [trouble, setTrouble] = useState<Error>();
  return (
    <>
      {Object.entries(texts).map(([name, text]) => (
        <label key={name} class="battle-file">
          {name}
          <textarea
            rows={16}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => setTexts({ ...texts, [name]: currentTarget.value })}
          />
        </label>
      ))}
      <Trouble problem={trouble} />
      <div class="actions">
        <Button look="primary" onClick={() => void onApply(texts).catch(setTrouble)}>
          Fight again
        </Button>
      </div>
    </>
  );
}
