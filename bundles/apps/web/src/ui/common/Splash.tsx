import type { ComponentChildren } from 'preact';
import { Logo } from './Icon';

/** A page with nothing on it but a message, or a sign of life while something loads. */
export function Splash({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <main class="splash" aria-busy={!title}>
      <Logo />
      {title && <h1>{title}</h1>}
      <p>{children}</p>
    </main>
  );
}
