import { useState } from 'preact/hooks';
import { api, reply } from '../../api/client';
import { useLoaded } from '../common/hooks';
import { Trouble } from '../common/Trouble';
import { useSettled } from './settled';

export function ReportChecker() {
  const [typed, setTyped] = useState('');
  const message = useSettled(typed);
  const { value: checks, problem } = useLoaded(
    async () => (message.trim() ? reply(api.POST('/odds/check', { body: { message } })) : []),
    [message],
  );
  return (
    <>
      <textarea
        aria-label="A message with combat reports"
        placeholder="Paste a message with one or more combat reports. Quoting and wrapping do no harm."
        rows={14}
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {problem ? (
        <Trouble problem={problem} />
      ) : (
        checks?.map(({ sound, verdict, faults }, index) => (
          <div key={index} class={sound ? 'callout' : 'callout warning'} role="status">
            <strong>{verdict}</strong>
            <ul>
              {faults.map((fault) => (
                <li key={fault}>{fault}</li>
              ))}
            </ul>
          </div>
        ))
      )}
    </>
  );
}
