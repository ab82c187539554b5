import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './Icon';

interface Props {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  title?: string;
  /** The key that presses it. */
  shortcut?: string;
  look?: 'primary' | 'quiet' | 'danger';
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

export function Button({ icon, label, title, shortcut, look, pressed, children, ...rest }: Props) {
  const tip = [title ?? label, shortcut && `(${shortcut})`].filter(Boolean).join(' ');
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${children === undefined ? 'square' : ''}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      title={tip || undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}
