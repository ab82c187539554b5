import type { OrderKind, PolicyRule, StandingOrder } from '../../api/types';
import { Button } from '../common/Button';
import { Choice } from './fields';
import { FALLBACKS, RuleFields } from './RuleFields';

export const MODES = { ask: 'Ask me', policy: 'Policy', script: 'Script', ai: 'The AI decides' };

const TIMES = {
  'enemy-impulse': 'In the enemy’s impulses',
  'not-moving': 'Also between impulses',
  always: 'Always, in my own impulses too',
};

const EXAMPLE = `RULE "Spare the armour"
  IF unit.type = "armour" THEN FORBID
  ELSE SCORE 20 - unit.strength
END`;

interface Props {
  kind: OrderKind;
  order: StandingOrder;
  onChange: (order: StandingOrder) => void;
}

/** The order for one kind of decision. What a mode does not use is kept for a return to it. */
export function OrderFields({ kind, order, onChange }: Props) {
  const { mode } = order;
  const set = (changed: Partial<StandingOrder>) => onChange({ ...order, ...changed });
  return (
    <>
      <div class="modes" role="radiogroup" aria-label="Mode">
        {(Object.keys(MODES) as (keyof typeof MODES)[]).map((id) => (
          <label key={id} class="choice">
            <input
              type="radio"
              name="order-mode"
              checked={id === mode}
              onChange={() =>
                set({ mode: id, rules: order.rules ?? (id === 'policy' ? [{}] : undefined) })
              }
            />
            <strong>{MODES[id]}</strong>
          </label>
        ))}
      </div>
      {mode === 'policy' && (
        <Policy kind={kind} rules={order.rules ?? []} onChange={(rules) => set({ rules })} />
      )}
      {mode === 'script' && (
        <>
          <textarea
            aria-label="Script"
            rows={9}
            spellcheck={false}
            placeholder={EXAMPLE}
            value={order.script ?? ''}
            onInput={(e) => set({ script: e.currentTarget.value })}
          />
          <p class="muted">
            The rules run for each choice, and can SCORE it, FORBID it or ASK you. Choices that
            score above 0 are taken, the best first.
          </p>
        </>
      )}
      <div class="order-fields">
        {(mode === 'policy' || mode === 'script') && (
          <Choice
            label="Otherwise"
            titles={FALLBACKS}
            value={order.otherwise ?? 'usual'}
            onChange={(otherwise) => set({ otherwise })}
          />
        )}
        {mode !== 'ask' && (
          <Choice
            label="In force"
            titles={TIMES}
            value={order.when ?? 'enemy-impulse'}
            onChange={(when) => set({ when })}
          />
        )}
      </div>
    </>
  );
}

function Policy(props: {
  kind: OrderKind;
  rules: PolicyRule[];
  onChange: (rules: PolicyRule[]) => void;
}) {
  const { kind, rules, onChange } = props;
  const without = (index: number) => rules.filter((_, at) => at !== index);
  return (
    <>
      {rules.map((rule, index) => (
        <section key={index} class="policy-rule" aria-label={`Rule ${index + 1}`}>
          <header>
            <strong>Rule {index + 1}</strong>
            <Button
              icon="up"
              look="quiet"
              label="Try this rule sooner"
              disabled={index === 0}
              onClick={() => onChange(without(index).toSpliced(index - 1, 0, rule))}
            />
            <Button
              icon="trash"
              look="quiet"
              label="Remove this rule"
              onClick={() => onChange(without(index))}
            />
          </header>
          <RuleFields
            kind={kind}
            rule={rule}
            onChange={(changed) => onChange(rules.with(index, changed))}
          />
        </section>
      ))}
      <div>
        <Button icon="plus" onClick={() => onChange([...rules, {}])}>
          Add a rule
        </Button>{' '}
        <span class="muted">The first rule that finds an answer decides.</span>
      </div>
    </>
  );
}
