// A run outlives a reload, a closed tab and the browser's Back.
import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { GamePage } from './support/game-page.ts';
import { landDog } from './support/gameplay.ts';

const listReruns = async (game) => {
  await game.getButton('Reruns').click();
  return game.page.getByRole('listitem');
};

/** Starts a run that has a score, and returns its snapshot. */
async function startScoringRun(game, options) {
  await game.startRun(options);
  await landDog(game);
  await game.stepTicks(100);
  return game.getSnapshot();
}

async function openNewTab(context) {
  const game = new GamePage(await context.newPage());
  await game.open();
  return game;
}

for (const mode of ['tour', 'picnic']) {
  test(`a reload returns to a ${mode} run, paused on the same tick, and it can be finished`, async ({ game, page }) => {
    const snapshot = await startScoringRun(game, { mode });
    for (let reloadCount = 0; reloadCount < 2; reloadCount++) {
      await page.reload();
      await expect(game.getButton('Resume')).toBeFocused();
      expect(await game.getSnapshot()).toEqual({ ...snapshot, phase: 'paused' });
    }
    await game.getButton('Resume').click();
    await game.stepTicks(5);
    await game.finishRun();
    await expect(page.getByRole('dialog')).toContainText('New record!');
    await game.openMenuTab('Trophy room', 'Figures');
    await expect(page.getByRole('listitem').filter({ hasText: 'Runs' })).toHaveText('Runs 1');
  });
}

test('after its tab is killed, a run is offered within five seconds of where it was', async ({
  game,
  page,
  context,
}) => {
  await startScoringRun(game);
  await game.stepTicks(400);
  const { tick } = await game.getSnapshot();
  await page.evaluate(() => {
    Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
  });
  await page.close();
  const newTab = await openNewTab(context);
  await expect(newTab.page.getByText('Your run is still warm')).toBeVisible();
  await expectAccessible(newTab.page);
  await newTab.getButton('Resume').click();
  await newTab.expectState('paused');
  const lostTickCount = tick - (await newTab.getSnapshot()).tick;
  expect(lostTickCount).toBeGreaterThan(0);
  expect(lostTickCount).toBeLessThanOrEqual(300);
});

for (const [description, declineRun] of Object.entries({
  Finish: async (game) => {
    await game.getButton('Finish').click();
    await game.getButton('Title').click();
  },
  'playing another': async (game) => {
    await game.getButton('Play').click();
    await game.getButton('Pause').click();
    await game.getButton('Title').click();
  },
})) {
  test(`an offer that is declined by ${description} is listed as the best, and not made again`, async ({
    game,
    page,
    context,
  }) => {
    const { score } = await startScoringRun(game);
    // IndexedDB can't be relied on while a page closes.
    await page.evaluate(() => delete IDBFactory.prototype.open);
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    const newTab = await openNewTab(context);
    await declineRun(newTab);
    await expect.poll(() => newTab.page.evaluate(() => localStorage.length)).toBe(1);
    await expect(await listReruns(newTab)).toHaveText([new RegExp(`^Philadelphia Best.*${score}$`)]);
    await newTab.page.reload();
    await expect(newTab.getButton('Reruns')).toBeVisible();
    await expect(newTab.getButton('Resume')).toHaveCount(0);
  });
}

test('a run that is open in another tab is not offered', async ({ game, context }) => {
  await game.startRun();
  const newTab = await openNewTab(context);
  await expect(newTab.getButton('Reruns')).toBeVisible();
  await expect(newTab.getButton('Resume')).toHaveCount(0);
});

test.describe("the browser's Back", () => {
  test.beforeEach(async ({ game, page }) => {
    await page.goto('licences.txt');
    await game.open();
  });

  async function expectBackToLeave(page) {
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/licences\.txt$/);
  }

  test('pauses a run, then shows the title with the run on offer, and only then leaves', async ({ game, page }) => {
    await game.getButton('Play').click();
    const { tick } = await game.stepToFirstTick();
    for (const state of ['paused', 'title']) {
      await page.goBack();
      await game.expectState(state);
    }
    await game.getButton('Resume').click();
    await game.expectState('paused');
    expect((await game.getSnapshot()).tick).toBe(tick);
    await page.goBack();
    await game.expectState('title');
    await expectBackToLeave(page);
  });

  test('closes one menu at a time', async ({ game, page }) => {
    await game.getButton('Options').click();
    await game.getTab('Game').click();
    await game.getButton('Controls').click();
    await page.goBack();
    await expect(page.getByRole('dialog', { name: 'Options' })).toBeVisible();
    await page.goBack();
    await expect(game.getButton('Play')).toBeVisible();
    await expectBackToLeave(page);
  });

  test('leaves the viewer for the end screen, and leaves the site in one press from the title', async ({
    game,
    page,
  }) => {
    await game.getButton('Play').click();
    await game.stepToFirstTick();
    await game.finishRun();
    await game.getButton('Watch').click();
    await game.expectState('watching');
    await page.goBack();
    await game.getButton('Title').click();
    await expectBackToLeave(page);
  });
});
