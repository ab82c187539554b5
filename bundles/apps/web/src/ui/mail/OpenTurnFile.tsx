import { useState } from 'preact/hooks';
import { Problem } from '../../api/client';
import { announce, attempt } from '../../notices';
import { gameLink } from '../../route';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { FileButton } from '../common/FileButton';
import { ScreenLink } from '../help/ManualLink';
import { importTurnFile } from './letters';

interface Props {
  /** The game that the file must belong to. */
  game?: string;
  look?: 'primary';
}

export function OpenTurnFile({ game, look }: Props) {
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<{ file: File; why: string }>();

  async function open(file: File, unchecked: boolean): Promise<void> {
    setRefused(undefined);
    setBusy(true);
    try {
      const got = await importTurnFile(file, game, unchecked);
      const check = got.rerun ? 'Every order and roll has been checked.' : 'Its signature holds.';
      announce('news', `The file from ${got.sender} is in. ${check}`);
      location.hash = gameLink(got.game);
    } catch (fault) {
      if (!(fault instanceof Problem)) throw fault;
      setRefused({ file, why: fault.message });
    } finally {
      setBusy(false);
    }
  }

  return (
    <>
      <FileButton
        accept=".salient-turn"
        label="Turn file to open"
        look={look}
        disabled={busy}
        onFile={(file) => open(file, false)}
      >
        {busy ? 'Checking…' : 'Open a turn file'}
      </FileButton>
      {refused && (
        <Dialog title="This file was refused" size="narrow" onClose={() => setRefused(undefined)}>
          <p>{refused.why}</p>
          <p class="muted">
            Nothing has been changed. <ScreenLink topic="screen:refused-file" />
          </p>
          {refused.why.endsWith('import it unchecked.') && (
            <div class="actions">
              <Button look="danger" onClick={() => attempt(open(refused.file, true))}>
                Import it unchecked
              </Button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
