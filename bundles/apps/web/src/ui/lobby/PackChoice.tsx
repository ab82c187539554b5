import { useRef } from 'preact/hooks';
import { api, reply } from '../../api/client';
import type { ModPack } from '../../api/types';
import { attempt } from '../../notices';
import { Button } from '../common/Button';

interface Props {
  pack: ModPack | undefined;
  onChange: (pack: ModPack | undefined) => void;
}

function readPack(file: File): Promise<ModPack> {
  return reply(
    api.POST('/packs', {
      params: { query: { name: file.name } },
      headers: { 'Content-Type': 'application/octet-stream' },
      body: file.name,
      bodySerializer: () => file,
    }),
  );
}

/** Takes a new game's rules from a mod pack, in the place of ticking them one by one. */
export function PackChoice({ pack, onChange }: Props) {
  const picker = useRef<HTMLInputElement>(null);

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) attempt(readPack(file).then(onChange));
    input.value = '';
  }

  if (!pack) {
    return (
      <p>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Use a mod pack
        </Button>
        <input
          ref={picker}
          type="file"
          aria-label="Mod pack"
          accept=".yaml,.yml,.json"
          hidden
          onChange={(e) => choose(e.currentTarget)}
        />
      </p>
    );
  }
  return (
    <>
      <h3>
        Mod pack <small>{pack.name}</small>
      </h3>
      <div class="rule-choices">
        {pack.modules.map(({ id, version, settings }) => (
          <div key={id} class="choice">
            <strong>
              {id} {version}
            </strong>
            <span class="help">
              {Object.entries(settings ?? {})
                .map(([key, value]) => `${key}: ${String(value)}`)
                .join(', ')}
            </span>
          </div>
        ))}
      </div>
      <p>
        <Button onClick={() => onChange(undefined)}>Choose the rules myself</Button>
      </p>
    </>
  );
}
