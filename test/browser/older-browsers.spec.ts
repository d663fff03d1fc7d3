import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findFeature, isSupported } from '../../scripts/compat/support.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';
import { copyText, downloadFile, importFile } from './support/transfers.ts';

/** Chromium's own touch and key events have these, and test/compat.test.ts says why the game can rely on them. */
const KEPT_FEATURE_PATTERN = /^api\.(Touch|KeyboardEvent\.repeat)/;
/** Playwright and the tests' own code in the page need these. */
const HARNESS_FEATURES = ['api.Element.checkVisibility', 'api.Clipboard.readText'];

/** Lists `[owner, member]` for every built-in and web API that an oldest browser lacks. A global has no member. */
function listNewerFeatures() {
  const listKeys = (path) => Object.keys(findFeature(path)).filter((key) => key !== '__compat');
  return ['api', 'javascript.builtins'].flatMap((group) =>
    listKeys(group).flatMap((owner) => {
      const paths = [[owner], ...listKeys(`${group}.${owner}`).map((member) => [owner, member])];
      return paths.filter((parts) => {
        const path = [group, ...parts].join('.');
        return !isSupported(path) && !KEPT_FEATURE_PATTERN.test(path) && !HARNESS_FEATURES.includes(path);
      });
    }),
  );
}

/** Runs in the page. */
function deleteFeatures(features) {
  for (const [owner, member] of features) {
    const name = member?.replace(/_static$/, '');
    const targets = {
      Window: [window],
      TypedArray: [Object.getPrototypeOf(Int8Array.prototype)],
      Iterator: [Object.getPrototypeOf(Object.getPrototypeOf([].keys()))],
    };
    if (!name) delete window[owner];
    else if (name !== member) delete window[owner]?.[name];
    else
      for (const target of targets[owner] ?? [window[owner], window[owner]?.prototype])
        if (target) Reflect.deleteProperty(target, name);
  }
}

test('with everything that an oldest browser lacks removed, a run is played, shared, watched and exported', async ({
  game,
  page,
  context,
}) => {
  await context.addInitScript(deleteFeatures, [...listNewerFeatures(), ['OffscreenCanvas']]);
  await game.open();
  expect(await page.evaluate(() => [Set.prototype.union, Promise.withResolvers, navigator.wakeLock])).toEqual(
    Array(3).fill(undefined),
  );
  await game.getButton('Play').click();
  await landDog(game);
  // This passes the end of the replay's first chunk.
  await game.stepTicks(700);
  await page.reload();
  await game.getButton('Finish').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: 'Your tallest tower' })).toBeVisible();
  await page.getByLabel('From').fill('Zoë');
  const link = await copyText(game, 'Copy link');
  const replayText = readFileSync((await downloadFile(game, 'Export this run')).path, 'utf8');

  await game.openMenuTab('Options', 'Progress');
  await importFile(game, readFileSync((await downloadFile(game, 'Export')).path, 'utf8'));
  await expect(page.getByText('already have')).toBeVisible();
  await game.getButton('Back').click();
  await game.getButton('Reruns').click();
  await importFile(game, replayText);
  await game.expectState('watching');
  await game.stepFrames(60);
  await page.goto(link);
  await expect(page.getByRole('dialog')).toContainText('Zoë dares you');
});

for (const [description, makeOld] of Object.entries({
  'lacks a built-in of the oldest supported release': (page) =>
    page.addInitScript(() => delete Array.prototype.toSorted),
  'lacks a built-in that start-up needs': (page) => page.addInitScript(() => delete Object.fromEntries),
  "can't parse the script": (page) =>
    page.route('**/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'a ?! b' })),
})) {
  test(`a browser that ${description} is told that it is too old`, async ({ page }) => {
    await makeOld(page);
    await page.goto('index.html');
    await expect(page.getByRole('alert')).toContainText(/too old.*iOS 16\.4.*Chrome 111/);
    await expect(page.getByRole('button')).toHaveCount(0);
  });
}

test('opened as a file, the page names that cause', async ({ page }) => {
  await page.goto(pathToFileURL(resolve('dist/index.html')).href);
  await expect(page.getByRole('alert')).toContainText('opened as a file');
});
