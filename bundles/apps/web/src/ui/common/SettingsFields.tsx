import type { Setting, Settings } from '../../api/types';
import { titleOf } from '../../words';
import { WholeNumber } from './WholeNumber';

interface Props {
  settings: Setting[];
  values: Settings;
  onChange: (values: Settings) => void;
}

/** A field for each of a rule's typed settings. */
export function SettingsFields({ settings, values, onChange }: Props) {
  return (
    <div class="settings">
      {settings.map((setting) => (
        <label key={setting.key}>
          <span>
            {setting.title}
            <small>{setting.help}</small>
          </span>
          <Field
            setting={setting}
            value={values[setting.key] ?? setting.default}
            set={(value) => onChange({ ...values, [setting.key]: value })}
          />
        </label>
      ))}
    </div>
  );
}

interface FieldProps {
  setting: Setting;
  value: Setting['default'];
  set: (value: Setting['default']) => void;
}

function Field({ setting, value, set }: FieldProps) {
  switch (setting.type) {
    case 'boolean':
      return (
        <input
          type="checkbox"
          checked={value === true}
          onChange={(e) => set(e.currentTarget.checked)}
        />
      );
    case 'integer':
      return (
        <WholeNumber min={setting.min} max={setting.max} value={Number(value)} onChange={set} />
      );
    case 'choice':
      return (
        <select value={String(value)} onChange={(e) => set(e.currentTarget.value)}>
          {setting.choices?.map((choice) => (
            <option key={choice} value={choice}>
              {titleOf(choice)}
            </option>
          ))}
        </select>
      );
    case 'text':
      return <input value={String(value)} onInput={(e) => set(e.currentTarget.value)} />;
  }
}
