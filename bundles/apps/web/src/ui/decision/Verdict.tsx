import { useState } from 'preact/hooks';
import type { Odds, Preview } from '../../api/types';
import type { Draft } from '../../game/draft';
import { percent } from '../../words';
import { Button } from '../common/Button';
import { useGame } from '../game/context';

/** Why the answer being drafted would be refused, or else what it would lead to. */
export function Verdict({ draft }: { draft: Draft }) {
  const { table } = useGame();
  const { refusal, preview } = draft.verdict.value ?? {};
  if (refusal) {
    return (
      <p class="callout warning" role="status">
        {refusal.reason}{' '}
        {refusal.module !== 'engine' && (
          <span class="tag">{table.moduleTitle(refusal.module)}</span>
        )}
      </p>
    );
  }
  return preview ? <Outlook preview={preview} /> : null;
}

function Outlook({
  preview: { title, text, warning, lines = [], odds = [] },
}: {
  preview: Preview;
}) {
  const { table, combat } = useGame();
  return (
    <section class="preview" aria-label="Outlook">
      <h3>{title}</h3>
      {text && <p>{text}</p>}
      {warning && <p class="warning-text">{warning}</p>}
      {!combat.live.value && <Tables all={odds} />}
      {lines.length > 0 && (
        <div class="factors" role="group" aria-label="Factors and modifiers">
          {[...new Set(lines.map(({ module }) => module))].map((source) => (
            <section key={source}>
              <span class={table.isBase(source) ? 'source' : 'tag rule'}>
                {table.moduleTitle(source)}
              </span>
              <dl>
                {lines
                  .filter(({ module }) => module === source)
                  .map(({ label, value }, index) => (
                    <div key={index}>
                      <dt>{label}</dt>
                      <dd>{value}</dd>
                    </div>
                  ))}
              </dl>
            </section>
          ))}
        </div>
      )}
    </section>
  );
}

/** One table of chances at a time, the likeliest to be used first. */
function Tables({ all }: { all: Odds[] }) {
  const [chosen, choose] = useState<string>();
  const odds = all.find(({ title }) => title === chosen) ?? all[0];
  if (!odds) return null;
  return (
    <>
      <div class="tables">
        {all.map(({ title }) => (
          <Button
            key={title}
            look="quiet"
            pressed={title === odds.title}
            onClick={() => choose(title)}
          >
            {title}
          </Button>
        ))}
        <span class="source">{odds.estimate ? 'Estimated' : 'Exact'} chances</span>
      </div>
      <Chances odds={odds} />
    </>
  );
}

/** Outcomes run from the defender's best, in orange, to the attacker's best, in blue. */
export function Chances({ odds: { title, total, outcomes } }: { odds: Odds }) {
  return (
    <table class="chances" aria-label={`Chances: ${title}`}>
      <tbody>
        {outcomes.map(({ label, weight }, index) => {
          const lean = outcomes.length > 1 ? (100 * index) / (outcomes.length - 1) : 50;
          const style = { '--share': `${(100 * weight) / total}%`, '--lean': `${lean}%` };
          return (
            <tr key={label} style={style}>
              <th scope="row">{label}</th>
              <td title={`${weight} in ${total}`}>{percent(weight, total)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
