import { useState } from 'preact/hooks';
import { api, Problem, reply } from '../../api/client';
import type { BattleReplay, TacticalBattle } from '../../api/types';
import { Showing } from '../../battle/showing';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useLoaded } from '../common/hooks';
import { Trouble } from '../common/Trouble';
import { fight, Skirmish } from './Skirmish';

/** The lobby's button, the choice of a battle, and the battle. */
export function LobbyBattles() {
  const [open, setOpen] = useState(false);
  const [showing, setShowing] = useState<Showing>();
  return (
    <div>
      <Button icon="flag" onClick={() => setOpen(true)}>
        Battles
      </Button>
      {open && !showing && (
        <Dialog title="Battles" onClose={() => setOpen(false)}>
          <Choice onChosen={(replay) => setShowing(new Showing(replay))} />
        </Dialog>
      )}
      {showing && (
        <Dialog
          title={showing.replay.value.title}
          size="full"
          onClose={() => setShowing(undefined)}
        >
          <Skirmish showing={showing} />
        </Dialog>
      )}
    </div>
  );
}

/** A replay is large, and the battle inside it is all that the server needs. */
function battleIn(text: string): TacticalBattle | undefined {
  try {
    return (JSON.parse(text) as Partial<BattleReplay>).battle;
  } catch {
    return undefined;
  }
}

async function fightFiles(chosen: File[]): Promise<BattleReplay> {
  const files: Record<string, string> = {};
  for (const file of chosen) files[file.name] = await file.text();
  const name = Object.keys(files).find((each) => /\.(ya?ml|json)$/i.test(each));
  if (!name) throw new Problem('failed', 'Choose a battle file or a replay: .yaml or .json.');
  const battle = battleIn(files[name] ?? '');
  return fight(battle ? { battle } : { name, files });
}

function Choice({ onChosen }: { onChosen: (replay: BattleReplay) => void }) {
  const { value: examples, problem } = useLoaded(() => reply(api.GET('/battles')), []);
  const [trouble, setTrouble] = useState<Error>();
  const start = (replay: Promise<BattleReplay>) => void replay.then(onChosen, setTrouble);
  return (
    <>
      <div class="examples">
        {examples?.map(({ id, kind, title, about }) => (
          <button key={id} type="button" onClick={() => start(fight({ example: id }))}>
            <h3>
              {title} <span class="tag">{kind}</span>
            </h3>
            <small>{about}</small>
          </button>
        ))}
      </div>
      <label class="own-battle">
        Or open a replay, or a battle file with any files that it lists
        <input
          type="file"
          multiple
          onChange={({ currentTarget }) => {
            start(fightFiles([...(currentTarget.files ?? [])]));
            currentTarget.value = '';
          }}
        />
      </label>
      <Trouble problem={trouble ?? problem} />
    </>
  );
}
