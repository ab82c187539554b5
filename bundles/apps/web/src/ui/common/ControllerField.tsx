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

/** Chooses who plays a seat: a person by name, or any AI that is fit for it. */
export function ControllerField({ seat, catalog, value, person, onChange }: Props) {
  const ais = catalog.modules.filter(
    ({ kind, id, seats }) =>
      kind === 'ai' &&
      (id === value.ai || seats.length === 0 || seats.includes('any') || seats.includes(seat.id)),
  );
  return (
    <div class="controller">
      <select
        aria-label={`Who plays ${seat.title}`}
        value={value.ai ?? PERSON}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value === PERSON ? { person } : { ai: currentTarget.value })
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
