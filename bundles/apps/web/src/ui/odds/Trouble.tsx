import type { Problem } from '../../api/client';

export function Trouble({ problem }: { problem: Problem }) {
  return (
    <p class="callout warning" role="alert">
      {problem.message}
    </p>
  );
}
