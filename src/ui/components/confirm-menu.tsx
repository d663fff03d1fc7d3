import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { useUiContext } from '../context.ts';
import { Button } from './controls.tsx';
import { Panel } from './dialog.tsx';
import { Sprite } from './sprite.tsx';
import './confirm-menu.css';

/** Longer than the slowest double click that a system's default settings allow. */
const ENABLE_DELAY_MS = 900;

interface ConfirmMenuProps {
  readonly title: string;
  /** A menu sprite. */
  readonly icon: string;
  readonly children: ComponentChildren;
  readonly cancelLabel: string;
  readonly confirmLabel: string;
  readonly onConfirm: () => void;
}

/** Asks before an action that can't be undone. Cancel has the focus, and the action's button starts disabled. */
export function ConfirmMenu({ title, icon, children, cancelLabel, confirmLabel, onConfirm }: ConfirmMenuProps): VNode {
  const { menus } = useUiContext();
  const warningId = useId();
  const [isEnabled, setIsEnabled] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsEnabled(true), ENABLE_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Panel isMenu title={title} class="confirm" describedBy={warningId}>
      <div class="confirm-warning">
        <Sprite name={icon} />
        <p id={warningId}>{children}</p>
      </div>
      <div class="row main-actions">
        <Button isPrimary cue="back" onPress={menus.close}>
          {cancelLabel}
        </Button>
        <Button class="danger" isDisabled={!isEnabled} onPress={onConfirm}>
          {confirmLabel}
        </Button>
      </div>
    </Panel>
  );
}
