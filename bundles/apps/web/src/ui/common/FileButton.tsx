import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { attempt } from '../../notices';
import { Button } from './Button';

interface Props {
  /** The endings of the files to offer. */
  accept: string;
  /** The name of the hidden field. */
  label: string;
  look?: 'primary';
  disabled?: boolean;
  onFile: (file: File) => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that asks for a file. The same file can be chosen twice running. */
export function FileButton({ accept, label, onFile, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()} {...button} />
      <input
        ref={picker}
        type="file"
        aria-label={label}
        accept={accept}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) attempt(onFile(file));
          currentTarget.value = '';
        }}
      />
    </>
  );
}
