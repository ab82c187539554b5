/** One of a few fixed values, each with its words. */
export function Choice<T extends string>(props: {
  label: string;
  value: T;
  titles: Partial<Record<T, string>>;
  onChange: (value: T) => void;
}) {
  return (
    <label>
      <span>{props.label}</span>
      <select value={props.value} onChange={(e) => props.onChange(e.currentTarget.value as T)}>
        {Object.entries(props.titles).map(([id, title]) => (
          <option key={id} value={id}>
            {title as string}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A number that can be left out. */
export function Amount(props: {
  label: string;
  value: number | undefined;
  blank: string;
  onChange: (value: number | undefined) => void;
}) {
  return (
    <label>
      <span>{props.label}</span>
      <input
        type="number"
        min={0}
        placeholder={props.blank}
        value={props.value ?? ''}
        onInput={({ currentTarget: { value } }) =>
          props.onChange(value === '' ? undefined : Number(value))
        }
      />
    </label>
  );
}

/** A list in order of priority. Its entries are picked from fixed ones, or typed with hints. */
export function Ranking(props: {
  label: string;
  value: string[] | undefined;
  blank: string;
  /** The id of a datalist. */
  hints?: string;
  fixed?: { id: string; label: string }[];
  onChange: (value: string[] | undefined) => void;
}) {
  const { label, value = [], fixed } = props;
  const set = (names: string[]) => props.onChange(names.length > 0 ? names : undefined);
  const add = (field: HTMLInputElement | HTMLSelectElement) => {
    const name = field.value.trim();
    field.value = '';
    if (name && !value.includes(name)) set([...value, name]);
  };
  const blank = value.length > 0 ? 'then…' : props.blank;
  return (
    <div class="ranking" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="chips">
        {value.map((name) => (
          <button
            key={name}
            type="button"
            class="tag"
            title="Remove"
            onClick={() => set(value.filter((each) => each !== name))}
          >
            {fixed?.find(({ id }) => id === name)?.label ?? name} ×
          </button>
        ))}
        {fixed ? (
          <select aria-label={label} onChange={(e) => add(e.currentTarget)}>
            <option value="">{blank}</option>
            {fixed
              .filter(({ id }) => !value.includes(id))
              .map((each) => (
                <option key={each.id} value={each.id}>
                  {each.label}
                </option>
              ))}
          </select>
        ) : (
          <input
            aria-label={label}
            list={props.hints}
            placeholder={blank}
            onChange={(e) => add(e.currentTarget)}
          />
        )}
      </div>
    </div>
  );
}
