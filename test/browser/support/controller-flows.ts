// User flows that must work with a keyboard alone and with a gamepad alone. `controller` is from controllers.ts.
import { expect } from '@playwright/test';
import { retryUntilDefined, stepUntilFreeDog } from './gameplay.ts';

const MAX_FOCUS_MOVE_COUNT = 120;

/**
 * Runs in the page. Returns the direction from the focused element towards `target`, or undefined if `target` has focus.
 * Each revisit of an element takes its next best direction, which breaks cycles.
 */
function chooseDirection(target, isFirstMove) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  if (isFirstMove) window.visitCounts = new Map();
  const visitCount = window.visitCounts.get(focused) ?? 0;
  window.visitCounts.set(focused, visitCount + 1);

  const [from, to] = [focused, target].map((element) => element.getBoundingClientRect());
  const [dx, dy] = [to.left + to.right - from.left - from.right, to.top + to.bottom - from.top - from.bottom];
  // On an input, left and right would change a slider's value.
  const distances = { ...(!focused.matches('input') && { left: -dx, right: dx }), up: -dy, down: dy };
  const directions = Object.keys(distances).sort((a, b) => distances[b] - distances[a]);
  return directions[visitCount % directions.length];
}

/** Moves focus to `target` with direction presses only, and asserts that it has a focus ring. */
export async function moveFocusTo(controller, target) {
  for (let moveCount = 0; moveCount < MAX_FOCUS_MOVE_COUNT; moveCount++) {
    const direction = await target.evaluate(chooseDirection, moveCount === 0);
    if (!direction) break;
    await controller.press(direction);
  }
  await expect(target).toBeFocused();
  await expect(target).toHaveCSS('outline-style', 'solid');
}

export async function activateButton(game, controller, name) {
  await moveFocusTo(controller, game.getButton(name).first());
  await controller.press('accept');
}

async function selectTab(controller, tab) {
  await moveFocusTo(controller, tab);
  await controller.press('accept');
  await expect(tab).toHaveAttribute('aria-selected', 'true');
}

/** Starts at the title screen. */
export async function openControlsScreen(game, controller) {
  await activateButton(game, controller, 'Options');
  await selectTab(controller, game.getTab('Game'));
  await activateButton(game, controller, 'Controls');
}

/** Starts at the title screen of an empty profile. Delivers a dog in the lesson, and finishes the run. */
export async function completeLesson(game, controller, expectedHint) {
  await expect(game.getButton('Play')).toBeFocused();
  await controller.press('accept');
  await game.stepToFirstTick();
  await expect(game.page.getByText(expectedHint)).toBeVisible();
  const rider = await retryUntilDefined('land a dog', async () => {
    await stepUntilFreeDog(game);
    await controller.press('grab');
    await game.stepTicks(2);
    if ((await game.getHeldDogIds()).length === 0) return undefined;
    await controller.press('hop');
    await game.stepTicks(50);
    await controller.press('grab');
    await game.stepTicks(25);
    return (await game.getSnapshot()).dogs.find(({ state }) => state === 'riding');
  });
  await game.stepUntil(({ dogs }, riderId) => dogs.every(({ id }) => id !== riderId), rider.id);
  await controller.press('pause');
  await activateButton(game, controller, 'Finish');
  await expect(game.getButton('Retry')).toBeFocused();
  await expect(game.page.getByRole('dialog')).toContainText(/Delivered\s*[1-9]/);
}

/** Selects by tag, to include tabs and switches. */
function focusLastButton(game, controller) {
  return moveFocusTo(controller, game.page.locator('button:visible:enabled').last());
}

/** Opens the menu `name`, focuses the last button of each tab, closes the menu, and asserts that focus is restored. */
async function visitMenu(game, controller, name) {
  await activateButton(game, controller, name);
  await expect(game.getButton('Back')).toBeVisible();
  await focusLastButton(game, controller);
  for (const tab of await game.page.getByRole('tab').all()) {
    await selectTab(controller, tab);
    await focusLastButton(game, controller);
  }
  await controller.press('back');
  await expect(game.getButton(name).first()).toBeFocused();
}

/** Starts at the end screen, and ends at the title screen. */
export async function visitAllScreens(game, controller) {
  await controller.press('right');
  await expect(game.getButton('Retry')).not.toBeFocused();
  await visitMenu(game, controller, 'Share');
  await activateButton(game, controller, 'Title');
  for (const name of ['World Tour', 'Rush Hour', /Daily Special/, 'Picnic', 'Trophy room', 'Options']) {
    await visitMenu(game, controller, name);
  }

  await openControlsScreen(game, controller);
  await focusLastButton(game, controller);
  await controller.press('back');
  await expect(game.getButton('Controls')).toBeFocused();
  await controller.press('back');

  await activateButton(game, controller, 'Reruns');
  await activateButton(game, controller, /^Watch/);
  await expect(game.getButton('Pause')).toBeFocused();
  await controller.press('accept');
  const slider = game.page.getByRole('slider', { name: 'Position' });
  await moveFocusTo(controller, slider);
  await expect(slider).toHaveValue('0');
  await controller.press('right');
  await expect(slider).toHaveValue('1');
  await controller.press('back');
  await expect(game.getButton(/^Watch/).first()).toBeVisible();
  await controller.press('back');
  await expect(game.getButton('Play')).toBeFocused();
}
