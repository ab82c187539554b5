import type { Plan } from '../../api/types';
import { groupsOf } from '../../groups';
import { count, multipleOf } from '../../words';
import { useGame } from '../game/context';
import { ItemList, ItemTable } from './Items';

const USUAL_ROWS = 'Resources and factories';

export function PlanSheet() {
  const { screens, planner } = useGame();
  const [plan, layout] = [screens.plan.value, planner.layout.value];
  if (!plan) return <p class="sheet muted">Routing the resources…</p>;
  const rows = planner.rows.value;
  const statistic = plan.statistics.find(({ id }) => id === planner.statistic.value);
  return (
    <div class={`plan ${layout.toLowerCase()}`}>
      <Output plan={plan} />
      {layout === 'Summary' && <Statistics plan={plan} />}
      <div class="rows">
        <Filters plan={plan} />
        <p class="step-help" role="status">
          {count(rows.length, 'row')}. {statistic?.hint}
        </p>
        <div class="scroller">
          {layout === 'Expanded' ? <ItemTable items={rows} /> : <ItemList items={rows} />}
        </div>
      </div>
    </div>
  );
}

function Output({
  plan: { productionPoints, multiple, multipleLines, buildPoints },
}: {
  plan: Plan;
}) {
  const parts = multipleLines.map(({ label, value }) => `${label}: ${multipleOf(value)}`);
  return (
    <div class="output" role="group" aria-label="Output">
      <div class="fact">
        <small>Production points</small>
        <strong>{productionPoints}</strong>
      </div>
      <div class="fact" title={parts.join('\n')}>
        <small>Multiple</small>
        <strong>× {multipleOf(multiple)}</strong>
      </div>
      <div class="fact" title="After trade, lending and other theatres">
        <small>Build points</small>
        <strong>{buildPoints}</strong>
      </div>
    </div>
  );
}

function Statistics({ plan }: { plan: Plan }) {
  const { statistic, search } = useGame().planner;
  return (
    <div class="scroller">
      <div class="statistics" role="group" aria-label="Statistics">
        {groupsOf(plan.statistics, ({ group }) => group).map(([group, lines]) => (
          <section key={group}>
            <h3>{group}</h3>
            {lines.map(({ id, label, hint, value }) => (
              <button
                key={id}
                type="button"
                class={value === 0 ? 'muted' : ''}
                title={hint}
                aria-pressed={statistic.value === id}
                onClick={() => {
                  statistic.value = statistic.value === id ? undefined : id;
                  search.value = '';
                }}
              >
                <span>{label}</span> <b>{value}</b>
              </button>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}

function Filters({ plan }: { plan: Plan }) {
  const { statistic, search } = useGame().planner;
  return (
    <div class="filters">
      <select
        aria-label="Rows"
        value={statistic.value ?? ''}
        onChange={({ currentTarget }) => (statistic.value = currentTarget.value || undefined)}
      >
        <option value="">{USUAL_ROWS}</option>
        {groupsOf(plan.statistics, ({ group }) => group).map(([group, lines]) => (
          <optgroup key={group} label={group}>
            {lines.map(({ id, label, hint, value }) => (
              <option key={id} value={id} title={hint}>
                {label}: {value}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <input
        type="search"
        aria-label="Filter the rows"
        placeholder="Filter"
        value={search.value}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
    </div>
  );
}
