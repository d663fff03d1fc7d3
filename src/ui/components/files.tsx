import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './controls.tsx';

/** Safari can prompt before a download, and reads the URL only after the answer. */
const OBJECT_URL_LIFETIME_MS = 60_000;

export function downloadFile(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}

interface FileButtonProps {
  readonly onFile: (file: File) => void;
  readonly children: ComponentChildren;
  readonly icon?: string;
}

/** A button that opens the system's file picker. */
export function FileButton({ onFile, children, icon }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  function handleChange({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    // Otherwise selecting the same file again would fire no change event.
    currentTarget.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <Button icon={icon} onPress={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden onChange={handleChange} />
    </>
  );
}
