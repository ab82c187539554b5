/** What went wrong, if anything did. */
export function Trouble({ problem }: { problem: Error | undefined }) {
  if (!problem) return null;
  return (
    <p class="callout warning" role="alert">
      {problem.message}
    </p>
  );
}
