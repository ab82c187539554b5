import { useLayoutEffect, useRef } from 'preact/hooks';
import { dismiss, notices } from '../../notices';
import { titleOf } from '../../words';
import { Button } from './Button';
import { Icon } from './Icon';

export function Notices() {
  const element = useRef<HTMLDivElement>(null);
  // Shown afresh each time, which lifts it above any dialog that has opened since.
  useLayoutEffect(() => {
    element.current?.togglePopover(false);
    element.current?.togglePopover(true);
  }, [notices.value]);
  return (
    <div ref={element} class="notices" popover="manual">
      {notices.value.map(({ id, kind, text, module }) => (
        <div key={id} class={`notice ${kind}`} role={kind === 'refusal' ? 'alert' : 'status'}>
          <Icon name={kind === 'refusal' ? 'warning' : 'check'} />
          <p>
            {text}
            {module && module !== 'engine' && <span class="tag">{titleOf(module)}</span>}
          </p>
          <Button
            icon="close"
            label="Dismiss"
            look="quiet"
            onClick={() => dismiss((each) => each.id === id)}
          />
        </div>
      ))}
    </div>
  );
}
