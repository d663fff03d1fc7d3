import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useUiContext } from '../context.ts';
import { focusMainControl } from '../navigation/focus.ts';
import { Button } from './controls.tsx';

interface DialogProps {
  readonly children: ComponentChildren;
  readonly class: string;
  readonly 'aria-label'?: string;
  readonly 'aria-labelledby'?: string;
  readonly 'aria-describedby'?: string;
}

/**
 * A full-screen dialog. The browser returns focus to its opener when it closes. It isn't modal, because that would make
 * the notices inert; whatever it covers is hidden instead.
 */
export function Dialog(props: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.show();
    focusMainControl();
    return () => dialog?.close();
  }, []);
  return <dialog ref={ref} {...props} />;
}

export function BackButton({ onPress }: { readonly onPress: () => void }): VNode {
  return <Button icon="icon/back" label="Back" cue="back" onPress={onPress} />;
}

interface PanelProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** It is on the menu stack, so it has a Back button. */
  readonly isMenu?: boolean;
  /** The id of the text that a screen reader announces as it opens. */
  readonly describedBy?: string;
  readonly class?: string;
  readonly backdropClass?: string;
}

/** A titled box over the dimmed scene. */
export function Panel({
  title,
  children,
  isMenu,
  describedBy,
  class: className = '',
  backdropClass = '',
}: PanelProps): VNode {
  const [{ menus }, titleId] = [useUiContext(), useId()];
  return (
    <Dialog class={`backdrop ${backdropClass}`} aria-labelledby={titleId} aria-describedby={describedBy}>
      <div class={`panel ${className}`}>
        <div class="panel-header">
          {isMenu && <BackButton onPress={menus.close} />}
          <h1 id={titleId}>{title}</h1>
        </div>
        <div class="panel-body">{children}</div>
      </div>
    </Dialog>
  );
}
