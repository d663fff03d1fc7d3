// A browser's translator replaces text nodes with its own, after which Preact would update nodes that are no longer in
// the page. So each run of text gets an element of its own, keyed by that text: a change replaces the whole element.
import { type ComponentChildren, Fragment, h, options, type VNode } from 'preact';

/** An unknown element is inline, and no selector for a standard one matches it. */
const TEXT_TAG = 'ui-text';

function isText(child: unknown): child is string | number {
  return typeof child === 'string' || typeof child === 'number';
}

/** Keeps every index, because Preact matches unkeyed siblings by theirs. */
function wrapText(children: ComponentChildren): ComponentChildren[] {
  const items: ComponentChildren[] = Array.isArray(children) ? children : [children];
  let text = '';
  return items.map((child, index) => {
    if (!isText(child)) return Array.isArray(child) ? wrapText(child) : child;
    // Adjacent pieces are joined, so that a sentence is translated as one.
    text += child;
    if (isText(items[index + 1])) return null;
    const wrapped = text.trim() ? h(TEXT_TAG, { key: `${index} ${text}` }, text) : text;
    text = '';
    return wrapped;
  });
}

/** Call before the first render. */
export function makeTextTranslatable(): void {
  const previousHook = options.vnode;
  options.vnode = (vnode: VNode<{ children?: ComponentChildren }>) => {
    const { type, props } = vnode;
    const isContainer = type === Fragment || (typeof type === 'string' && type !== TEXT_TAG);
    if (isContainer && props.children !== undefined) props.children = wrapText(props.children);
    previousHook?.(vnode);
  };
}
