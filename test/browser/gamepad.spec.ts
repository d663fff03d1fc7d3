import {
  activateButton,
  completeLesson,
  moveFocusTo,
  openControlsScreen,
  visitAllScreens,
} from './support/controller-flows.ts';
import { installGamepad } from './support/controllers.ts';
import { test as base, expect } from './support/fixtures.ts';
import { stepUntilDogState } from './support/gameplay.ts';

const test = base.extend({
  gamepad: async ({ game }, use) => use(await installGamepad(game)),
});

test('a gamepad alone delivers a dog and navigates every screen', async ({ game, gamepad }) => {
  await game.open();
  await gamepad.setConnected(true);
  await completeLesson(game, gamepad, 'Press A to grab');
  await visitAllScreens(game, gamepad);
});

test('the stick moves a held dog, and disconnecting releases it and stops polling', async ({ game, gamepad }) => {
  await game.startRun({ mode: 'picnic' });
  await gamepad.setConnected(true);
  await gamepad.press('grab');
  const { id, y: initialY } = await stepUntilDogState(game, 'held');
  await gamepad.setStick(0, -1);
  await game.stepUntil(({ dogs }, [id, minY]) => dogs.find((dog) => dog.id === id).y > minY, [id, initialY + 40]);
  await gamepad.setConnected(false);
  await game.stepUntil(({ hands }) => hands.length === 0);
  const pollCount = await gamepad.getPollCount();
  await game.stepTicks(10);
  expect(await gamepad.getPollCount()).toBe(pollCount);
});

test('the stick moves focus, and the press that resumes the run does not grab', async ({ game, gamepad }) => {
  await game.startRun({ mode: 'picnic' });
  await gamepad.setConnected(true);
  await gamepad.press('pause');
  await expect(game.getButton('Resume')).toBeFocused();
  await gamepad.setStick(0, 1);
  await gamepad.setStick(0, 0);
  await expect(game.getButton('Resume')).not.toBeFocused();
  await activateButton(game, gamepad, 'Resume');
  await game.stepTicks(5);
  expect(await game.getHeldDogIds()).toEqual([]);
});

test('a gamepad can cancel a key capture and rebind its own buttons', async ({ game, gamepad }) => {
  await game.open();
  await gamepad.setConnected(true);
  await openControlsScreen(game, gamepad);
  await activateButton(game, gamepad, /^Grab, drop key/);
  await gamepad.press('back');
  await expect(game.getButton('Grab, drop key: Space / Enter')).toBeFocused();
  await activateButton(game, gamepad, /^Grab, drop pad button/);
  await gamepad.press('leftBumper');

  await game.startRun({ mode: 'picnic' });
  await gamepad.setConnected(true);
  await gamepad.press('leftBumper');
  await game.stepTicks(2);
  expect(await game.getHeldDogIds()).toHaveLength(1);
});

test('the d-pad scrolls a long list to its end and back', async ({ game, page, gamepad }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.open();
  await gamepad.setConnected(true);
  await openControlsScreen(game, gamepad);
  const resetButton = game.getButton('Reset controls');
  await expect(resetButton).toBeAttached();
  await expect(resetButton).not.toBeInViewport();
  await moveFocusTo(gamepad, resetButton);
  await expect(resetButton).toBeInViewport();
  const buttonCount = await page.getByRole('button').count();
  for (let pressCount = 0; pressCount < buttonCount; pressCount++) await gamepad.press('up');
  await expect(game.getButton('Back')).toBeFocused();
  await expect(page.getByRole('columnheader', { name: 'Keys' })).toBeInViewport();
});

for (const [description, fields] of Object.entries({
  'a wheel with its pedal at the end of an axis': { mapping: '', axes: [0, 1] },
  'a standard pad with a jammed stick': { mapping: 'standard', axes: [-1, 1] },
  'a joystick with a closed switch': { mapping: '', axes: [0, 0], buttons: { length: 17, 13: true } },
})) {
  test(`${description} moves neither the focus nor a held dog`, async ({ game, page, gamepad }) => {
    await game.startRun({ mode: 'picnic' });
    await page.evaluate(({ buttons = [], ...rest }) => {
      window.otherGamepads = [
        { connected: true, index: 1, buttons: Array.from(buttons, (pressed) => ({ pressed })), ...rest },
      ];
    }, fields);
    await gamepad.setConnected(true);
    await gamepad.press('grab');
    const { id, x, y } = await stepUntilDogState(game, 'held');
    await game.stepTicks(40);
    expect(await game.getDog(id)).toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
    await gamepad.press('pause');
    await game.stepFrames(60);
    await expect(game.getButton('Resume')).toBeFocused();
  });
}
