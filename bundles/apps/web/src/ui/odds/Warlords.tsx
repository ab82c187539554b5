import { useState } from 'preact/hooks';
import type { components } from '../../../target/generated/schema';
import { api, reply } from '../../api/client';
import { titleOf } from '../../words';
import { useLoaded } from '../common/hooks';
import { Trouble } from '../common/Trouble';
import { ReportText } from './ReportText';
import { useSettled } from './settled';

type Side = components['schemas']['WarlordsSide'];

const SIDES = ['attackers', 'defenders'] as const;
const EXAMPLE = {
  attackers: '2xarcher, griffin, hero',
  defenders: '3xpikeman, 6',
  intense: false,
  terrain: '',
  fortification: 'none',
};

export function Warlords() {
  const [setting, setSetting] = useState(EXAMPLE);
  const body = useSettled(setting);
  const { value: set } = useLoaded(() => reply(api.GET('/odds/armies')), []);
  const { value, problem } = useLoaded(() => reply(api.POST('/odds/warlords', { body })), [body]);
  const change = (part: Partial<typeof EXAMPLE>) => setSetting({ ...setting, ...part });
  return (
    <>
      <div class="pair">
        {SIDES.map((side) => (
          <div key={side} class="fields">
            <label class="grows">
              {titleOf(side)}, first fighter first
              <input
                type="text"
                spellcheck={false}
                value={setting[side]}
                onInput={(event) => change({ [side]: event.currentTarget.value })}
              />
            </label>
            <select
              aria-label={`Add to the ${side}`}
              value=""
              onChange={(event) =>
                change({
                  [side]: [setting[side].trim(), event.currentTarget.value]
                    .filter(Boolean)
                    .join(', '),
                })
              }
            >
              <option value="">Add…</option>
              {set?.armies.map(({ id, strength }) => (
                <option key={id} value={id}>
                  {titleOf(id)} ({strength})
                </option>
              ))}
            </select>
          </div>
        ))}
      </div>
      <small>
        A number is a final strength; a type gets its bonuses. Also: griffin:7 (own strength),
        hero:6+1 (items), archer@boat, 3xarcher.
      </small>
      <div class="fields">
        <label>
          Fortification
          <select
            value={setting.fortification}
            onChange={(event) => change({ fortification: event.currentTarget.value, terrain: '' })}
          >
            {set?.fortifications.map(({ id, bonus }) => (
              <option key={id} value={id}>
                {titleOf(id)} (+{bonus})
              </option>
            ))}
          </select>
        </label>
        <label>
          Terrain
          <select
            value={setting.terrain || value?.terrain}
            onChange={(event) => change({ terrain: event.currentTarget.value })}
          >
            {set?.terrains.map((id) => (
              <option key={id} value={id}>
                {titleOf(id)}
              </option>
            ))}
          </select>
        </label>
        <label class="tick">
          <input
            type="checkbox"
            checked={setting.intense}
            onChange={() => change({ intense: !setting.intense })}
          />{' '}
          Intense (24-sided die)
        </label>
      </div>
      <Trouble problem={problem} />
      {value && !problem && (
        <>
          <h3 aria-live="polite">Official outcome: the {value.winner} wins</h3>
          <div class="pair">
            {SIDES.map((side) => (
              <Fates key={side} title={titleOf(side)} side={value[side]} />
            ))}
          </div>
          <ReportText summary="The report, to paste into a message" report={value.report} />
        </>
      )}
    </>
  );
}

function Fates({ title, side }: { title: string; side: Side }) {
  return (
    <table class="fates" aria-label={`Fates of the ${title.toLowerCase()}`}>
      <caption>Bonus {side.bonus}</caption>
      <thead>
        <tr>
          <th>{title}</th>
          <th>Fights at</th>
          <th>Survival</th>
          <th>Verdict</th>
        </tr>
      </thead>
      <tbody>
        {side.armies.map(({ army, strength, survival, lives }, index) => (
          <tr key={index} class={lives ? 'lives' : ''}>
            <td>{army}</td>
            <td>{strength}</td>
            <td>{(100 * Number(survival)).toFixed(3)}%</td>
            <td>{lives ? 'Lives' : 'Dies'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
