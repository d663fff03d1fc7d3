// A mouse and fingers with one interface. Both send trusted events through the browser's input pipeline, and take
// client coordinates.
import { flushInputEvents } from './frame-clock.ts';

export function createMouse(page) {
  return {
    /** The height of a held dog above the pointer. */
    dogOffsetUnits: 0,
    async press({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    release: () => page.mouse.up(),
  };
}

export async function createTouchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const pointsById = new Map();

  async function sendTouchEvent(type, touchPoints) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await flushInputEvents(page);
  }

  function updateTouch(type, id, { x, y }) {
    pointsById.set(id, { id, x, y });
    return sendTouchEvent(type, [...pointsById.values()]);
  }

  return {
    getFinger: (id) => ({
      dogOffsetUnits: 30,
      press: (point) => updateTouch('touchStart', id, point),
      move: (point) => updateTouch('touchMove', id, point),
      async release() {
        await sendTouchEvent('touchEnd', [pointsById.get(id)]);
        pointsById.delete(id);
      },
    }),
    cancelTouches() {
      pointsById.clear();
      return sendTouchEvent('touchCancel', []);
    },
  };
}
