import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { createTouchscreen } from './support/pointers.ts';

test.use({ hasTouch: true });

test.beforeEach(async ({ game, page }) => {
  await game.openMenuTab('Options', 'Game');
  await page.getByRole('switch', { name: /Tap the dog/ }).click();
});

test('tapping a dog and then a head delivers the dog', async ({ game, page }) => {
  const finger = (await createTouchscreen(page)).getFinger(0);
  async function tapFieldPoint(point) {
    await finger.press(await game.toClient(point));
    await finger.release();
    await game.stepTicks(2);
  }
  await game.open();
  await game.getButton('Play').tap();
  await game.stepToFirstTick();
  await expect(page.getByText('Tap the dog!')).toBeVisible();
  const dog = await game.stepUntil(({ dogs }) => dogs[0]);
  await tapFieldPoint(dog);
  await expect(page.getByText('Now tap a head!')).toBeVisible();
  const person = await game.stepUntil(({ people }) =>
    people.find(({ x, vx }) => Math.abs(vx) < 100 && x > 200 && x < 440),
  );
  await tapFieldPoint({ x: person.x, y: person.shelfY - 20 });
  await game.stepUntil(({ dogs }, dogId) => dogs.some(({ id, state }) => id === dogId && state === 'riding'), dog.id);
  await game.stepUntil(({ dogs }, dogId) => dogs.every(({ id }) => id !== dogId), dog.id);
  expect((await game.getSnapshot()).score).toBeGreaterThan(100);
});

test('dragging works while tap-to-place is enabled', async ({ game }) => {
  await game.startRun();
  await landDog(game);
  expect((await game.getSnapshot()).hands).toEqual([]);
});
