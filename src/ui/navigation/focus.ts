// Spatial focus navigation: it follows the layout on screen, so that no menu has to list its own order.

import { minBy } from '../../core/math.ts';
import type { Direction } from '../../input/buttons/bindings.ts';

const CONTROL_SELECTOR = 'button, a[href], input, select, textarea, summary, [tabindex]:not([tabindex="-1"])';
/** In order of preference. */
const MAIN_CONTROL_SELECTORS = ['.primary', '[role=tab]', '*'];
/** The cost of a pixel across the direction of travel, relative to a pixel along it. */
const SIDEWAYS_COST = 3;
/** Breaks ties between aligned controls, in favour of the more central one. */
const OFF_CENTRE_COST = 0.05;
/** One press scrolls this ratio of a list's height. */
const SCROLL_STEP_RATIO = 0.6;
/** One press moves a slider by at least this ratio of its range. */
const SLIDER_STEP_RATIO = 0.02;

function getTopLayer(): Element {
  return document.querySelector('#menus > :is(dialog, .layer)') ?? document.body;
}

function isRendered(element: Element): boolean {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
}

function listControls(): HTMLElement[] {
  return [...getTopLayer().querySelectorAll<HTMLElement>(CONTROL_SELECTOR)].filter(
    (control) => !control.matches(':disabled, [inert] *') && isRendered(control),
  );
}

/** Undefined if focus is not in the top layer. */
export function getFocusedControl(): HTMLElement | undefined {
  const active = document.activeElement;
  const isUsable = active instanceof HTMLElement && !active.matches(':disabled') && isRendered(active);
  return isUsable && getTopLayer().contains(active) ? active : undefined;
}

export function focusMainControl(): void {
  const controls = listControls();
  const preferred = MAIN_CONTROL_SELECTORS.map((selector) => controls.find((control) => control.matches(selector)));
  preferred.find(Boolean)?.focus({ preventScroll: true });
}

export function activateFocusedControl(): void {
  const control = getFocusedControl();
  if (control) control.click();
  else focusMainControl();
}

/** While `isEnabled`, refocuses the top layer whenever the focused control is removed, hidden or disabled. */
export function keepFocusInTopLayer(isEnabled: () => boolean): void {
  function restoreFocus(): void {
    if (isEnabled() && !getFocusedControl()) focusMainControl();
  }
  // The check waits one frame, so that a screen that sets its own focus has done so.
  const observer = new MutationObserver(() => isEnabled() && requestAnimationFrame(restoreFocus));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden', 'disabled'] });
}

type Span = readonly [start: number, end: number];

/** The extent of `element` along `direction`, increasing in that direction, and across it. */
function getSpans(element: Element, direction: Direction): [along: Span, across: Span] {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const along = { left: [-right, -left], right: [left, right], up: [-bottom, -top], down: [top, bottom] } as const;
  return [along[direction], isVertical(direction) ? along.right : along.down];
}

export function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

function getMidpoint([start, end]: Span): number {
  return (start + end) / 2;
}

function getMoveCost(from: Element, to: Element, direction: Direction): number {
  const [[along, across], [toAlong, toAcross]] = [getSpans(from, direction), getSpans(to, direction)];
  if (getMidpoint(toAlong) <= along[1] || toAlong[0] <= getMidpoint(along)) return Infinity;
  const sideways = Math.max(0, toAcross[0] - across[1], across[0] - toAcross[1]);
  return (
    toAlong[0] -
    along[1] +
    SIDEWAYS_COST * sideways +
    OFF_CENTRE_COST * Math.abs(getMidpoint(toAcross) - getMidpoint(across))
  );
}

/** The scrollable ancestor of `from`, or else the first scrollable element in the top layer. */
function findScrollContainer(from: Element): Element | undefined {
  const scrollers = [...getTopLayer().querySelectorAll('*')].filter(
    (element) =>
      element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
  return scrollers.findLast((element) => element.contains(from)) ?? scrollers[0];
}

/** Scrolls past text that has no control to stop at. Returns false if `next` is within one step, or at the end. */
function scrollTowards(container: Element, from: Element, next: Element | undefined, direction: Direction): boolean {
  const step = container.clientHeight * SCROLL_STEP_RATIO;
  if (next && !container.contains(next) && !container.contains(from)) return false;
  if (next && container.contains(next) && getSpans(next, direction)[0][0] < getSpans(container, direction)[0][1] + step)
    return false;
  const previousScrollTop = container.scrollTop;
  container.scrollBy({ top: direction === 'up' ? -step : step, behavior: 'instant' });
  return Math.abs(container.scrollTop - previousScrollTop) >= 1;
}

/** Returns whether the focus or the scroll position changed. */
export function moveFocus(from: HTMLElement, direction: Direction): boolean {
  const findNearest = (candidates: HTMLElement[]): HTMLElement | undefined =>
    minBy(candidates, (to) => getMoveCost(from, to, direction));
  const container = isVertical(direction) ? findScrollContainer(from) : undefined;
  const controls = listControls();
  // Controls that are scrolled out of view take priority over those outside the container.
  const next =
    findNearest(container?.contains(from) ? controls.filter((element) => container.contains(element)) : []) ??
    findNearest(controls);
  if (container && scrollTowards(container, from, next, direction)) return true;
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  return next !== undefined;
}

/** Left and right change a slider or a drop-down list. Returns whether `control` is one. */
export function adjustControl(control: HTMLElement, direction: Direction): boolean {
  if (isVertical(direction)) return false;
  const sign = direction === 'left' ? -1 : 1;
  if (control instanceof HTMLInputElement && control.type === 'range') {
    const range = Number(control.max || 100) - Number(control.min);
    control.valueAsNumber +=
      sign * Math.max(control.step === 'any' ? 0 : Number(control.step || 1), range * SLIDER_STEP_RATIO);
  } else if (control instanceof HTMLSelectElement) {
    if (control.options[control.selectedIndex + sign]) control.selectedIndex += sign;
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
