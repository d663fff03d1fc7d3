// Stepped time. `page.clock` controls the date and timers, but its animation frames are fixed at 16 ms, so frames and
// their timestamps come from `window.frameClock`, which can emulate any refresh rate.

/** Later than every timestamp in the fixtures. It also fixes the Daily Special. */
const START_DATE = '2027-03-01T12:00:00Z';

/** Runs in the page, before `page.clock` replaces the function. */
function saveNativeFrameRequest() {
  window.requestNativeFrame = requestAnimationFrame.bind(window);
}

/** Runs in the page. Animation frames, `performance.now()` and `Event.timeStamp` advance only in `frameClock.step`. */
function createFrameClock() {
  const callbacks = new Map();
  let lastId = 0;
  let timeMs = 0;

  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  performance.now = () => timeMs;
  // Throw velocity is computed from event timestamps.
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => timeMs });

  window.frameClock = {
    /** Runs `frameCount` frames at `hertz`, and returns the number of callbacks that ran. */
    async step(frameCount = 1, hertz = 60) {
      let callbackCount = 0;
      for (let frame = 0; frame < frameCount; frame++) {
        timeMs += 1000 / hertz;
        for (const [id, callback] of [...callbacks]) {
          // An earlier callback in this frame may have cancelled it.
          if (!callbacks.delete(id)) continue;
          callbackCount++;
          try {
            callback(timeMs);
          } catch (error) {
            // As in a native frame, the error goes to the window's `error` listeners.
            reportError(error);
          }
          // As in a native frame, microtasks run after each callback. Preact renders in one.
          await undefined;
        }
      }
      return callbackCount;
    },
  };
}

/** Gives stepped time to every page and iframe that `context` opens afterwards. */
export async function installFrameClock(context) {
  await context.addInitScript(saveNativeFrameRequest);
  await context.clock.install({ time: START_DATE });
  await context.addInitScript(createFrameClock);
}

/** Waits for the browser's next native frame, before which Chromium dispatches its queued touch events. */
export function flushInputEvents(page) {
  return page.evaluate(() => new Promise(window.requestNativeFrame));
}
