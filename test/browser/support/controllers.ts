// A keyboard and a fake gamepad with one interface: `press(action)`.

const KEYS = {
  grab: 'Space',
  hop: 'z',
  accept: 'Enter',
  back: 'Escape',
  pause: 'Escape',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

/** Button indexes in the standard gamepad mapping. */
const BUTTONS = { grab: 0, hop: 1, accept: 0, back: 1, leftBumper: 4, pause: 9, up: 12, down: 13, left: 14, right: 15 };

export function createKeyboard(game) {
  return {
    async press(action) {
      await game.page.keyboard.press(KEYS[action]);
      await game.flushEffects();
    },
  };
}

/** Call before the page is opened. The gamepad starts disconnected. */
export async function installGamepad(game) {
  const { page } = game;
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.otherGamepads = [];
    window.fakeGamepad = { connected: false, index: 0, mapping: 'standard', axes: [0, 0], buttons, pollCount: 0 };
    navigator.getGamepads = () => {
      window.fakeGamepad.pollCount++;
      return [window.fakeGamepad.connected ? window.fakeGamepad : null, ...window.otherGamepads];
    };
  });

  // The game polls once a frame, so each change is followed by a frame.
  return {
    async setConnected(isConnected) {
      await page.evaluate((isConnected) => {
        window.fakeGamepad.connected = isConnected;
        dispatchEvent(new Event(isConnected ? 'gamepadconnected' : 'gamepaddisconnected'));
      }, isConnected);
      await game.flushEffects();
    },
    async setStick(x, y) {
      await page.evaluate((axes) => Object.assign(window.fakeGamepad, { axes }), [x, y]);
      await game.flushEffects();
    },
    async press(action) {
      await page.evaluate(async (index) => {
        window.fakeGamepad.buttons[index].pressed = true;
        await window.frameClock.step();
        window.fakeGamepad.buttons[index].pressed = false;
      }, BUTTONS[action]);
      await game.flushEffects();
    },
    getPollCount: () => page.evaluate(() => window.fakeGamepad.pollCount),
  };
}
