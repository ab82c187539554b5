import { useRef } from 'preact/hooks';
import { attempt } from '../../notices';
import { Button } from '../common/Button';

/** A combat report, folded under a line. */
export function ReportText({ summary, report }: { summary: string; report: string }) {
  const text = useRef<HTMLPreElement>(null);

  /** A page served over plain HTTP to another machine has no clipboard, so it selects too. */
  function copy(): void {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    if (isSecureContext) attempt(navigator.clipboard.writeText(report));
  }

  return (
    <details class="combat-report">
      <summary>{summary}</summary>
      <pre ref={text}>{report}</pre>
      <Button onClick={copy}>{isSecureContext ? 'Copy' : 'Select'} the report</Button>
    </details>
  );
}
