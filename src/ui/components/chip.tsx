import type { ComponentChildren, VNode } from 'preact';
import { Sprite } from './sprite.tsx';
import './chip.css';

interface ChipProps {
  /** A menu sprite. */
  readonly icon: string;
  readonly heading: string;
  readonly text: string;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

/** A small banner over a screen, with actions of its own. */
export function Chip({ icon, heading, text, children }: ChipProps): VNode {
  return (
    <div class="chip">
      <Sprite name={icon} />
      <p>
        <b>{heading}</b> {text}
      </p>
      {children}
    </div>
  );
}
