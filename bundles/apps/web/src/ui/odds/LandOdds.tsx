import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { titleOf } from '../../words';
import { useLoaded } from '../common/hooks';
import { Trouble } from '../common/Trouble';
import { Chances } from '../decision/Verdict';
import { useSettled } from './settled';

/** A game whose rules hold, or else the optional rules to choose from. */
export interface RuleSource {
  game?: string;
  rules?: { id: string; title: string }[];
}

const FIELDS = [
  { key: 'attack', label: 'Attack strength', min: 0 },
  { key: 'defence', label: 'Defence strength', min: 0 },
  { key: 'shift', label: 'Column shifts', min: -99 },
  { key: 'modifier', label: 'Roll modifier', min: -99 },
] as const;

export function LandOdds({ game, rules }: RuleSource) {
  const [typed, setTyped] = useState({ attack: '21', defence: '5', shift: '0', modifier: '0' });
  const [chosen, setChosen] = useState<string[]>([]);
  const asked = useSettled(typed);
  const { value, problem } = useLoaded(() => {
    const body = {
      attack: Number(asked.attack),
      defence: Number(asked.defence),
      shift: Number(asked.shift),
      modifier: Number(asked.modifier),
    };
    return reply(
      game === undefined
        ? api.POST('/odds/land', { body: { ...body, rules: chosen } })
        : api.POST('/games/{game}/odds/land', { params: { path: { game } }, body }),
    );
  }, [asked, chosen, game]);
  const toggle = (id: string) =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <>
      <div class="fields">
        {FIELDS.map(({ key, label, min }) => (
          <label key={key}>
            {label}
            <input
              type="number"
              min={min}
              value={typed[key]}
              onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      {rules ? (
        <details>
          <summary>Optional rules: {chosen.length} on</summary>
          <div class="choices">
            {rules.map(({ id, title }) => (
              <label key={id}>
                <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />{' '}
                {title}
              </label>
            ))}
          </div>
        </details>
      ) : (
        <small>Under this game's rules. Give final strengths, after terrain and support.</small>
      )}
      <Trouble problem={problem} />
      {value && !problem && (
        <>
          <h3 aria-live="polite">{value.title}</h3>
          <div class="pair">
            {value.odds.map((odds, index) => (
              <div key={odds.title}>
                <h3>{titleOf(odds.title)}</h3>
                <Chances odds={odds} />
                <small>Median: {value.medians[index]}</small>
              </div>
            ))}
          </div>
        </>
      )}
    </>
  );
}
