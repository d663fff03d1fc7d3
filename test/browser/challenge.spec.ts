import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { createChallengeUrl, SAMPLE_CHALLENGE, SAMPLE_DAILY } from './support/samples.ts';
import { copyText } from './support/transfers.ts';

/** Returns the dogs and people after six seconds without input. */
async function stepToTick360(game) {
  const { tick, dogs, people } = await game.stepUntil((snapshot) => snapshot.tick >= 360 && snapshot);
  expect(tick).toBe(360);
  return { dogs, people };
}

async function acceptAndFinish(game) {
  await game.getButton('Play').click();
  await game.stepToFirstTick();
  await game.finishRun();
}

test('a link opened in an empty profile spawns the same dogs and people, and compares scores', async ({
  game,
  page,
  createIsolatedGame,
  baseURL,
}) => {
  await game.open('city=chicago&seed=77&utm_source=chat');
  const senderState = await stepToTick360(game);
  expect(Math.min(senderState.dogs.length, senderState.people.length)).toBeGreaterThan(0);
  await game.finishRun();
  await game.getButton('Share').click();
  await page.getByLabel('From').fill('Sam');
  const url = await copyText(game, 'Copy link');
  expect(url.length).toBeLessThan(300);
  expect(url.replace(/=[\w-]+$/, '')).toBe(`${baseURL}index.html#challenge`);

  const recipient = await createIsolatedGame();
  await recipient.page.goto(`${url}&debug`);
  await recipient.getButton('Play').click();
  expect(await stepToTick360(recipient)).toEqual(senderState);
  await recipient.finishRun();
  await expect(recipient.page.getByRole('dialog')).toContainText('A dead heat with Sam');
});

test('a challenge is playable in a locked city, and the higher score wins', async ({ game, page }) => {
  await page.goto(`${createChallengeUrl()}&debug`);
  await expect(page.getByRole('dialog')).toContainText(/Sam dares you to beat\s*20,260\s*London\s*World Tour/);
  await expect(game.getButton('Play')).toBeFocused();
  await expectAccessible(page);
  await acceptAndFinish(game);
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(/Sam wins by 20,260.*haven't opened this city/);
});

test("a challenge applies the sender's twists and lesson, but not their assists", async ({ game, page }) => {
  const config = { ...SAMPLE_CHALLENGE.config, twists: ['all-joggers'], assists: ['endless-lives'], lesson: true };
  await page.goto(`${createChallengeUrl({ config, name: null, assisted: true, rulesId: '00000000' })}&debug`);
  await expect(page.getByRole('dialog')).toContainText(/A friend dares.*Fun run.*assisted.*rules have changed/);
  await game.getButton('Play').click();
  const snapshot = await game.stepUntil((snapshot) => snapshot.people.length > 0 && snapshot);
  expect([...new Set(snapshot.people.map(({ kind }) => kind))]).toEqual(['jogger']);
  expect(snapshot).toMatchObject({ teaching: true, lives: 5 });
});

test("a daily challenge counts as the first try only if its config is that day's", async ({ game, page }) => {
  const { day, config: dailyConfig } = SAMPLE_DAILY;
  await page.clock.setFixedTime(`${day}T12:00:00Z`);
  for (const [config, isFirstTry] of [
    [{ ...dailyConfig, seed: 1 }, false],
    [dailyConfig, true],
  ]) {
    await page.goto(`${createChallengeUrl({ config, day })}&debug`);
    await expect(game.getButton('Play')).toBeVisible();
    await expect(page.getByText('uses your one first try')).toBeVisible({ visible: isFirstTry });
    await acceptAndFinish(game);
    await expect(page.getByText('This one!')).toBeVisible({ visible: isFirstTry });
  }
});

test('a link opens with trailing punctuation or tracking parameters', async ({ page }) => {
  const url = createChallengeUrl();
  for (const modifiedUrl of [`${url}.`, `${url}&utm_source=chat&clid=a.b`, url.replace('?', '?ref=chat&')]) {
    await page.goto(modifiedUrl);
    await expect(page.getByRole('dialog')).toContainText('Sam dares you');
  }
});

test('a truncated or corrupt link shows the title screen and the cause', async ({ game, page }) => {
  const url = createChallengeUrl();
  for (const [invalidUrl, expectedMessage] of [
    [url.slice(0, -20), 'cut short'],
    [`${url.slice(0, -30)}${'A'.repeat(10)}${url.slice(-20)}`, 'damaged'],
  ]) {
    await page.goto(invalidUrl);
    await game.expectNotice(expectedMessage);
    await expect(game.getButton('Reruns')).toBeVisible();
  }
});

test("markup in the sender's name is rendered as text", async ({ game, page }) => {
  const name = '<img src=x><b>Hi';
  await page.goto(`${createChallengeUrl({ name })}&debug`);
  await expect(page.getByRole('dialog')).toContainText(`${name} dares you`);
  await acceptAndFinish(game);
  await expect(page.getByRole('dialog')).toContainText(`${name} wins`);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('a link survives a redirect that drops the query', async ({ page, baseURL }) => {
  await page.route('**/index.html', (route) => route.fulfill({ status: 301, headers: { location: baseURL } }));
  await page.goto(createChallengeUrl().replace('?', '#'));
  await expect(page.getByRole('dialog')).toContainText('Sam dares you');
});

test('a link opens in a tab that already shows the game, and keeps its run for later', async ({ game, page }) => {
  await game.open();
  await game.getButton('Play').click();
  await game.stepToFirstTick();
  await page.evaluate((hash) => Object.assign(location, { hash }), createChallengeUrl().split('?')[1]);
  await expect(page.getByRole('dialog')).toContainText('Sam dares you');
  await game.getButton('Back').click();
  await expect(game.getButton('Resume')).toBeVisible();
});

test('a challenge that is won in a locked city counts as a win, and its run is never the best', async ({
  game,
  page,
}) => {
  await page.goto(`${createChallengeUrl({ score: 10, gains: [] })}&debug`);
  await game.getButton('Play').click();
  await landDog(game);
  await game.finishRun();
  await game.openMenuTab('Trophy room', 'Figures');
  await expect(page.getByRole('listitem').last()).toHaveText('Challenges won 1');
  await game.getButton('Back').click();
  await game.getButton('Reruns').click();
  await expect(page.getByRole('listitem')).toHaveText([/^London Not counted/]);
});
