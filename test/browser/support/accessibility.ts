import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Runs in the page. Describes each control or text node that is too small, clipped, or outside the viewport. */
function listLayoutViolations() {
  const MIN_TARGET_PIXELS = 44;
  const MIN_FONT_PIXELS = 11;
  const TOLERANCE_PIXELS = 1;
  const violations = [];
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  const isInsideHiddenLabel = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isInsideHiddenLabel(element.parentElement));

  function checkClipping(name, box, container, toleranceY) {
    let { left, right, top, bottom } = box;
    const isOutside = (bounds) =>
      left < bounds.left - TOLERANCE_PIXELS ||
      right > bounds.right + TOLERANCE_PIXELS ||
      top < bounds.top - toleranceY ||
      bottom > bounds.bottom + toleranceY;
    for (let parent = container; parent && parent !== document.body; parent = parent.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(parent);
      const bounds = parent.getBoundingClientRect();
      // Content can be scrolled into view, so on a scrollable axis only the scroll container has to fit.
      if (/auto|scroll/.test(overflowY) && parent.scrollHeight > parent.clientHeight) ({ top, bottom } = bounds);
      if (/auto|scroll/.test(overflowX) && parent.scrollWidth > parent.clientWidth) ({ left, right } = bounds);
      if (overflowX !== 'visible' && isOutside(bounds)) violations.push(`"${name}" is clipped`);
    }
    if (isOutside({ left: 0, top: 0, right: innerWidth, bottom: innerHeight })) {
      violations.push(`"${name}" is outside the viewport`);
    }
  }

  for (const control of document.querySelectorAll('button, a[href], input, select, textarea, [tabindex="0"]')) {
    if (!isVisible(control)) continue;
    const name = control.ariaLabel || control.textContent || control.tagName;
    const box = control.getBoundingClientRect();
    if (Math.round(Math.min(box.width, box.height)) < MIN_TARGET_PIXELS) {
      violations.push(`"${name}" is ${box.width} x ${box.height} px, expected at least ${MIN_TARGET_PIXELS}`);
    }
    checkClipping(name, box, control.parentElement, TOLERANCE_PIXELS);
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode.textContent.trim();
    const parent = walker.currentNode.parentElement;
    const isScreenReaderOnly = parent.getBoundingClientRect().width <= 1 || isInsideHiddenLabel(parent);
    if (!text || !isVisible(parent) || isScreenReaderOnly) continue;
    const fontSize = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (fontSize < MIN_FONT_PIXELS) {
      violations.push(`"${text}" has font size ${fontSize} px, expected at least ${MIN_FONT_PIXELS}`);
    }
    const range = new Range();
    range.selectNode(walker.currentNode);
    // A line box is taller than its glyphs.
    checkClipping(text, range.getBoundingClientRect(), parent, fontSize / 4);
  }
  return violations;
}

/** Runs in the page. Waits for fonts, and skips finite animations to their end, so that the layout is final. */
async function finishLayout() {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
}

/** Asserts that the current screen has no layout violations and no axe violations. */
export async function expectAccessible(page) {
  await page.evaluate(finishLayout);
  expect(await page.evaluate(listLayoutViolations)).toEqual([]);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Returns the overflow, in pixels, of the nearest scroll container that is or contains `locator`. */
export function getScrollOverflow(locator) {
  return locator.evaluate((element) => {
    for (let container = element; container; container = container.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(container).overflow)) continue;
      return { x: container.scrollWidth - container.clientWidth, y: container.scrollHeight - container.clientHeight };
    }
    throw new Error(`<${element.localName}> is not in a scroll container`);
  });
}
