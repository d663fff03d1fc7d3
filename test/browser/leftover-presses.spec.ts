// No screen takes a press that was meant for the one before. Timers are stepped here too, so that gaps are exact.
import { createKeyboard, installGamepad } from './support/controllers.ts';
import { expect, test } from './support/fixtures.ts';
import { createMouse, createTouchscreen } from './support/pointers.ts';
import { SAMPLE_SAVE_TEXT } from './support/samples.ts';
import { readStoredSave, seedSave } from './support/saves.ts';

const VIEWPORT = { width: 844, height: 390 };
test.use({ viewport: VIEWPORT, hasTouch: true, reducedMotion: 'reduce' });

async function pauseTimers(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

async function tapAt(pointer, point) {
  await pointer.press(point);
  await pointer.release();
}

/** Each returns a function that presses at `point`, or presses the button that activates the focused control. */
const DEVICES = {
  mouse: async (game) => (point) => tapAt(createMouse(game.page), point),
  finger: async (game) => {
    const finger = (await createTouchscreen(game.page)).getFinger(0);
    return (point) => tapAt(finger, point);
  },
  keyboard: async (game) => () => game.page.keyboard.press('Enter'),
  gamepad: async (game) => {
    await installGamepad(game);
    return () =>
      game.page.evaluate(async () => {
        window.fakeGamepad.connected = true;
        dispatchEvent(new Event('gamepadconnected'));
        for (const pressed of [true, false]) {
          window.fakeGamepad.buttons[0].pressed = pressed;
          await window.frameClock.step();
        }
      });
  },
};

for (const [deviceName, createPress] of Object.entries(DEVICES)) {
  test(`presses of the ${deviceName} that go on after the last life press nothing until a 600 ms gap`, async ({
    game,
    page,
  }) => {
    const pressAt = await createPress(game);
    await game.loadRun();
    await pauseTimers(page);
    await game.stepUntilVisible(game.getButton('Retry'));
    const buttons = await page.getByRole('button').all();
    const points = (await Promise.all(buttons.map((button) => button.boundingBox()))).map(({ x, y }) => ({
      x: x + 9,
      y: y + 9,
    }));
    expect(points).toHaveLength(5);
    for (const point of points) {
      await page.clock.runFor(550);
      await pressAt(point);
      await expect(page.getByRole('dialog')).toHaveAccessibleName('Out of lives');
    }
    await page.clock.runFor(650);
    await pressAt(points[0]);
    await game.expectState('playing');
  });

  test(`a press of the ${deviceName} just after an interruption does not resume the run`, async ({ game, page }) => {
    const pressAt = await createPress(game);
    await game.startRun();
    await pauseTimers(page);
    await pressAt({ x: 5, y: 5 });
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    const { x, y } = await game.getButton('Resume').boundingBox();
    await pressAt({ x: x + 9, y: y + 9 });
    await game.expectState('paused');
  });
}

test('a deliberate pause takes the next press at once', async ({ game, page }) => {
  await game.startRun();
  const keyboard = createKeyboard(game);
  for (const action of ['grab', 'pause', 'accept']) await keyboard.press(action);
  await game.expectState('playing');
  await expect(page.locator('.press-guard-overlay')).toHaveCount(0);
});

for (const [tapCount, gapMs] of [
  [2, 100],
  [2, 600],
  [8, 300],
]) {
  test(`${tapCount} taps on Erase, ${gapMs} ms apart, do not confirm it`, async ({ game, page }) => {
    await seedSave(page, JSON.parse(SAMPLE_SAVE_TEXT));
    await game.openMenuTab('Options', 'Progress');
    await game.getButton('Erase').click();
    const confirmBox = await game.getButton('Erase everything').boundingBox();
    await game.getButton('Keep it').click();
    await game.waitForPressGuard();
    const eraseBox = await game.getButton('Erase').boundingBox();
    // The point is in both buttons.
    const point = { x: eraseBox.x + 2, y: Math.max(eraseBox.y, confirmBox.y) + 2 };
    expect(point.x).toBeLessThan(confirmBox.x + confirmBox.width);
    expect(point.y).toBeLessThan(Math.min(eraseBox.y + eraseBox.height, confirmBox.y + confirmBox.height));

    await pauseTimers(page);
    const finger = (await createTouchscreen(page)).getFinger(0);
    for (let index = 0; index < tapCount; index++) {
      await tapAt(finger, point);
      await page.clock.runFor(gapMs);
    }
    await expect(page.getByRole('dialog', { name: 'Erase it all?' })).toBeVisible();
    expect((await readStoredSave(page)).bests).toHaveProperty(['tour/philadelphia']);
  });
}

test('a double tap on Back does not open the menu whose button is under it', async ({ game, page }) => {
  await game.open();
  const { x, y, width, height } = await game.getButton('Trophy room').boundingBox();
  await game.getButton('Options').click();
  await game.waitForPressGuard();
  const backBox = await game.getButton('Back').boundingBox();
  const point = { x: Math.max(x, backBox.x) + 4, y: Math.max(y, backBox.y) + 4 };
  // The point is in both buttons.
  expect(point.x).toBeLessThan(Math.min(x + width, backBox.x + backBox.width));
  expect(point.y).toBeLessThan(Math.min(y + height, backBox.y + backBox.height));
  await pauseTimers(page);
  await page.mouse.dblclick(point.x, point.y);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
