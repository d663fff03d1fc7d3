// A browser makes no click of a tap while another finger is down, such as a thumb that holds a dog.

/** In CSS pixels. A finger that moves further is scrolling or pinching. */
const MAX_TAP_DISTANCE = 16;

export function enableMultiTouchTaps(): void {
  const startsByTouchId = new Map<number, Touch>();
  let isMultiTouch = false;

  function handleTouchStart({ touches, changedTouches }: TouchEvent): void {
    isMultiTouch = touches.length > 1;
    if (!isMultiTouch) startsByTouchId.clear();
    for (const touch of changedTouches) startsByTouchId.set(touch.identifier, touch);
  }

  function handleTouchEnd(event: TouchEvent): void {
    if (!isMultiTouch) return;
    for (const { identifier, target, screenX, screenY } of event.changedTouches) {
      const start = startsByTouchId.get(identifier);
      const button = target instanceof Element && target.closest('button');
      if (!start || !button || Math.hypot(screenX - start.screenX, screenY - start.screenY) > MAX_TAP_DISTANCE)
        continue;
      // Prevents a second click, in any browser that does make one.
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  }

  window.addEventListener('touchstart', handleTouchStart, { passive: true });
  window.addEventListener('touchend', handleTouchEnd);
}
