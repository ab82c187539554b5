import type { Catalog, Controller } from '../../api/types';

interface Props {
  seat: { id: string; title: string };
  catalog: Catalog;
  value: Controller;
  /** The name that a person gets when they take the seat from an AI. */
  person: string;
  onChange: (controller: Controller) => void;
}

const PERSON = ':person';

/** An AI's name ends in its level, but for the best. */
const LEVELS = [
  { ending: '', title: 'Hard' },
  { ending: ':medium', title: 'Medium' },
  { ending: ':easy', title: 'Easy' },
];

/** Chooses who plays a seat: a person by name, or any AI that is fit for it. */
export function ControllerField({ seat, catalog, value, person, onChange }: Props) {
  const ai = value.ai?.split(':')[0];
  const level = value.ai?.slice(ai?.length) ?? '';
  const ais = catalog.modules.filter(
    ({ kind, id, seats }) =>
      kind === 'ai' &&
      (id === ai || seats.length === 0 || seats.includes('any') || seats.includes(seat.id)),
  );
  return (
    <div class="controller">
      <select
        aria-label={`Who plays ${seat.title}`}
        value={ai ?? PERSON}
        onChange={({ currentTarget }) =>
          onChange(
            currentTarget.value === PERSON ? { person } : { ai: currentTarget.value + level },
          )
        }
      >
        <option value={PERSON}>A person</option>
        <option value="default">Its own AI</option>
        {ais.map(({ id, title, help }) => (
          <option key={id} value={id} title={help}>
            AI: {title}
          </option>
        ))}
      </select>
      {ai !== undefined && (
        <select
          aria-label={`Level of the AI of ${seat.title}`}
          value={level}
          onChange={({ currentTarget }) => onChange({ ai: ai + currentTarget.value })}
        >
          {LEVELS.map(({ ending, title }) => (
            <option key={ending} value={ending}>
              {title}
            </option>
          ))}
        </select>
      )}
      {value.person !== undefined && (
        <input
          aria-label={`Name of the player of ${seat.title}`}
          maxLength={80}
          required
          defaultValue={value.person}
          key={value.person}
          onChange={({ currentTarget }) =>
            onChange({ person: currentTarget.value.trim() || person })
          }
        />
      )}
    </div>
  );
}
