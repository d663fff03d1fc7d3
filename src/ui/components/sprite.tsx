import type { VNode } from 'preact';
import { MENU_SHEET } from '../../render/assets.ts';

interface SpriteSource {
  readonly url: string;
  readonly size: readonly number[];
  readonly frames: Readonly<Record<string, readonly number[]>>;
}

interface SpriteProps {
  readonly name: string;
  /** Defaults to the menu atlas. */
  readonly sheet?: SpriteSource;
  /** Without a label the sprite is decorative, and screen readers skip it. */
  readonly label?: string;
  readonly class?: string;
}

/** One frame of an atlas. An art pixel is `--sprite-pixel` wide, which defaults to `--u`. */
export function Sprite({ name, sheet = MENU_SHEET, label, class: className = '' }: SpriteProps): VNode | null {
  const frame = sheet.frames[name];
  if (!frame) return null;
  const [x = 0, y = 0, width = 0, height = 0] = frame;
  const [sheetWidth = 0, sheetHeight = 0] = sheet.size;
  const style = {
    borderImage: `url("${sheet.url}") ${y} ${sheetWidth - x - width} ${sheetHeight - y - height} ${x} fill`,
    '--width': `${width}`,
    '--height': `${height}`,
  };
  const ariaAttributes = label ? ({ role: 'img', 'aria-label': label } as const) : {};
  return <span class={`sprite ${className}`} style={style} {...ariaAttributes} />;
}
