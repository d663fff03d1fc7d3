import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Panel } from '../components/dialog.tsx';
import './share-menu.css';

export function ManualCopyDialog({ text }: { readonly text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <Panel isMenu title="Self-service" class="manual-copy" describedBy="by-hand">
      <p id="by-hand">The clipboard is blocked here. Select this and copy it yourself.</p>
      <textarea
        ref={field}
        class="text-field"
        aria-label="Text to copy"
        readOnly
        rows={6}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Panel>
  );
}
