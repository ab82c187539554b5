import type { OrderKind, PolicyRule } from '../../api/types';
import { Amount, Choice, Ranking } from './fields';

export const PLACE_HINTS = 'order-places';
export const UNIT_HINTS = 'order-units';

export const FALLBACKS = {
  usual: 'Give the usual answer, or send nothing',
  ai: 'Let the AI decide',
  ask: 'Ask me',
};

const BALANCES = {
  any: 'Whatever the odds',
  'far-stronger': 'At least twice as strong',
  stronger: 'At least as strong',
  weaker: 'Weaker',
  'far-weaker': 'Less than half as strong',
};

const PREFERENCES = {
  none: 'In the order offered',
  cheapest: 'The cheapest first',
  dearest: 'The dearest first',
  weakest: 'The weakest first',
  strongest: 'The strongest first',
};

const MISSIONS = [
  { id: 'ground-strike', label: 'Ground strike' },
  { id: 'ground-support', label: 'Ground support' },
  { id: 'strategic-bombing', label: 'Strategic bombing' },
  { id: 'port-attack', label: 'Port attack' },
  { id: 'paradrop', label: 'Paradrop' },
  { id: 'air-transport', label: 'Air transport' },
  { id: 'air-resupply', label: 'Air resupply' },
];

interface Props {
  kind: OrderKind;
  rule: PolicyRule;
  onChange: (rule: PolicyRule) => void;
}

/** Ties a field to one key of a rule. */
const binder =
  ({ rule, onChange }: Props) =>
  <K extends keyof PolicyRule>(key: K) => ({
    value: rule[key],
    onChange: (value: PolicyRule[K]) => onChange({ ...rule, [key]: value }),
  });

/** One rule of a policy, with the parts that make sense for its kind of decision. */
export function RuleFields(props: Props) {
  const { kind, rule } = props;
  const bind = binder(props);
  const picks = (rule.do ?? 'pick') === 'pick';
  const located = kind.uses.includes('at') || (kind.uses.includes('places') && !picks) || rule.at;
  return (
    <div class="order-fields">
      {located && (
        <Ranking label="If it is at" blank="anywhere" hints={PLACE_HINTS} {...bind('at')} />
      )}
      {kind.uses.includes('missions') && (
        <Ranking
          label="If the raid is a"
          blank="any mission"
          fixed={MISSIONS}
          {...bind('missions')}
        />
      )}
      {kind.uses.includes('balance') && (
        <Choice
          label="If we are"
          titles={BALANCES}
          {...bind('balance')}
          value={rule.balance ?? 'any'}
        />
      )}
      {kind.uses.includes('whose') && (
        <Choice
          label="If the units are"
          titles={{ any: 'Anyone’s', own: 'Ours', enemy: 'The enemy’s' }}
          {...bind('whose')}
          value={rule.whose ?? 'any'}
        />
      )}
      <Choice
        label="Then"
        titles={{ pick: 'Pick by these priorities', ...FALLBACKS }}
        {...bind('do')}
        value={rule.do ?? 'pick'}
      />
      {picks && <Priorities {...props} />}
      {(rule.at ?? rule.places ?? rule.avoid) && (
        <Amount label="Hexes around a city" blank="0" {...bind('within')} />
      )}
    </div>
  );
}

function Priorities(props: Props) {
  const { kind, rule } = props;
  const bind = binder(props);
  const unlisted = kind.group === '';
  return (
    <>
      {(kind.choices.length > 0 || unlisted) && (
        <Ranking
          label="Answers"
          blank={unlisted ? 'an option’s id' : 'any'}
          fixed={unlisted ? undefined : kind.choices}
          {...bind('choices')}
        />
      )}
      {kind.uses.includes('places') && (
        <>
          <Ranking
            label="Places"
            blank="a city, hex, country or sea"
            hints={PLACE_HINTS}
            {...bind('places')}
          />
          <Ranking label="But never" blank="no place" hints={PLACE_HINTS} {...bind('avoid')} />
        </>
      )}
      {kind.uses.includes('units') && (
        <>
          <Ranking label="Units" blank="a unit or a type" hints={UNIT_HINTS} {...bind('units')} />
          <Ranking label="But spare" blank="no unit" hints={UNIT_HINTS} {...bind('spare')} />
          <Choice
            label="Among equals"
            titles={PREFERENCES}
            {...bind('prefer')}
            value={rule.prefer ?? 'none'}
          />
        </>
      )}
      {kind.uses.includes('most') && <Amount label="At most" blank="no limit" {...bind('most')} />}
      {kind.uses.includes('reserve') && <Amount label="Keep back" blank="0" {...bind('reserve')} />}
    </>
  );
}
