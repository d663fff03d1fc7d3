import { AxeBuilder } from '@axe-core/playwright';
import { activateButton, completeLesson, openControlsScreen, visitAllScreens } from './support/controller-flows.ts';
import { createKeyboard } from './support/controllers.ts';
import { expect, test } from './support/fixtures.ts';
import { stepUntilDogState } from './support/gameplay.ts';

async function startRunWithDog(game) {
  await game.startRun({ mode: 'picnic' });
  await game.stepUntil(({ dogs, tick }) => dogs.length > 0 && tick > 3);
}

test('a keyboard alone delivers a dog and navigates every screen', async ({ game }) => {
  const keyboard = createKeyboard(game);
  await game.open();
  await completeLesson(game, keyboard, 'Press Space to grab');
  await visitAllScreens(game, keyboard);
});

test('a rebound key resolves its conflict, persists across a reload, and can be reset', async ({ game, page }) => {
  const keyboard = createKeyboard(game);
  await game.open();
  await openControlsScreen(game, keyboard);
  await activateButton(game, keyboard, /^Grab, drop key/);
  await page.keyboard.press('x');
  await expect(game.getButton('Throw key: K')).toBeVisible();

  await startRunWithDog(game);
  await page.keyboard.press('Space');
  await game.stepTicks(3);
  expect(await game.getHeldDogIds()).toEqual([]);
  await page.keyboard.press('x');
  await game.stepTicks(3);
  expect(await game.getHeldDogIds()).toHaveLength(1);

  await game.open();
  await openControlsScreen(game, keyboard);
  await activateButton(game, keyboard, 'Reset controls');
  await expect(game.getButton('Grab, drop key: Space / Enter')).toBeAttached();
});

test('a key that is pressed during rebinding does not also navigate the menu', async ({ game, page }) => {
  const keyboard = createKeyboard(game);
  await game.open();
  await openControlsScreen(game, keyboard);
  await activateButton(game, keyboard, /^Grab, drop key/);
  await page.keyboard.press('Escape');
  await expect(game.getButton('Grab, drop key: Space / Enter')).toBeFocused();

  await game.flushEffects();
  await activateButton(game, keyboard, /^Grab, drop key/);
  await page.keyboard.press('ArrowDown');
  await expect(game.getButton(/^Grab, drop key: (↓|Down)/)).toBeFocused();
});

test('browser shortcuts are not prevented, and a lost keyup leaves no key pressed', async ({ game, page }) => {
  await startRunWithDog(game);
  const shortcut = { code: 'KeyD', key: 'd', ctrlKey: true, cancelable: true };
  expect(await page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), shortcut)).toBe(true);

  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowDown');
  await stepUntilDogState(game, 'held');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.getButton('Resume').click();
  await game.stepUntil(({ hands, dogs }) => hands.length === 0 && dogs.some(({ state }) => state === 'loose'));
  await page.keyboard.press('Enter');
  const { id, y: initialY } = await stepUntilDogState(game, 'held');
  await game.stepTicks(30);
  expect((await game.getDog(id)).y).toBeGreaterThan(initialY - 15);
});

for (const [width, height] of [
  [844, 390],
  [1920, 1080],
  [390, 844],
]) {
  test(`the controls screen is accessible at ${width} x ${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open();
    await openControlsScreen(game, createKeyboard(game));
    await expect(game.getButton('Reset controls')).toBeAttached();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const sideLengths = await page
      .getByRole('button')
      .evaluateAll((buttons) => buttons.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]));
    expect(Math.min(...sideLengths)).toBeGreaterThanOrEqual(44);
  });
}

for (const key of ['Enter', 'Space']) {
  test(`Tab and then ${key} presses Pause`, async ({ game, page }) => {
    await startRunWithDog(game);
    await page.keyboard.press('Tab');
    await page.keyboard.press(key);
    await expect(game.getButton('Resume')).toBeFocused();
    await page.keyboard.press(key);
    await game.stepTicks(2);
    expect(await game.getHeldDogIds()).toEqual([]);
    await page.keyboard.press(key);
    await stepUntilDogState(game, 'held');
  });
}

test("a bound key has the player's own name for it, also after a reload", async ({ game, page }) => {
  // Firefox and Safari can't list the layout.
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  const [keyboard, session] = [createKeyboard(game), await page.context().newCDPSession(page)];
  await game.open();
  await openControlsScreen(game, keyboard);
  for (const [action, code, key] of [
    [/^Throw key/, 'KeyQ', 'a'],
    [/^Tickle key/, 'Semicolon', 'm'],
  ]) {
    await activateButton(game, keyboard, action);
    for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code, key });
  }
  await game.open();
  await openControlsScreen(game, keyboard);
  for (const name of ['Throw key: A', 'Tickle key: M']) await expect(game.getButton(name)).toBeAttached();
});

test('default keys are named by the layout, where the browser lists it', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyA: 'q', KeyW: 'z' }));
  });
  await game.open();
  await openControlsScreen(game, createKeyboard(game));
  for (const name of ['Left key: Left / Q', 'Up key: Up / Z']) await expect(game.getButton(name)).toBeAttached();
});
