import { api, fileBody, reply } from '../../api/client';
import type { ModPack } from '../../api/types';
import { Button } from '../common/Button';
import { FileButton } from '../common/FileButton';

interface Props {
  pack: ModPack | undefined;
  onChange: (pack: ModPack | undefined) => void;
}

function readPack(file: File): Promise<ModPack> {
  return reply(
    api.POST('/packs', {
      params: { query: { name: file.name } },
      ...fileBody(file),
    }),
  );
}

/** Takes a new game's rules from a mod pack, in the place of ticking them one by one. */
export function PackChoice({ pack, onChange }: Props) {
  if (!pack) {
    return (
      <p>
        <FileButton
          accept=".yaml,.yml,.json"
          label="Mod pack"
          onFile={(file) => readPack(file).then(onChange)}
        >
          Use a mod pack
        </FileButton>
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
