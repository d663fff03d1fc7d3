// The game under the player's own display settings: translation, dark mode, forced colours and zoom.
import sharp from 'sharp';
import { expect, test } from './support/fixtures.ts';
import { createChallengeUrl, SAMPLE_DAILY } from './support/samples.ts';
import { seedSave } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

/** Runs in the page. As Chrome's translator does, it keeps replacing each text node with a `font` element. */
function startTranslator() {
  function translatePage() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font'))) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }));
    }
  }
  new MutationObserver(translatePage).observe(document.body, { subtree: true, childList: true });
  translatePage();
}

test('translated text follows every change', async ({ game, page }) => {
  await game.open();
  await game.getButton('Reruns').waitFor();
  await page.evaluate(startTranslator);
  await game.getButton('«World Tour»').click();
  await game.getButton('London, locked').click();
  const card = page.getByRole('region', { name: 'Chosen city' });
  await expect(card.getByRole('heading')).toHaveText('«London»');
  await expect(card).toContainText('«Special: Pasty»');
  await expect(card).not.toContainText(/Philadelphia|Cheesesteak/);
  await game.getButton('Back').click();
  await game.getButton('Options').click();
  const muteSwitch = page.getByRole('switch', { name: 'Mute' });
  await muteSwitch.click();
  await expect(muteSwitch).toHaveText(/seen\.»«ON»$/);
  await expect(muteSwitch).toBeFocused();
});

async function enableAutoDarkMode(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
}

/** Returns the WCAG contrast ratio between the two commonest colours in the box of the last child of `locator`. */
async function measureLabelContrast(locator) {
  const clip = await locator.evaluate(({ lastChild }) => {
    const range = new Range();
    range.selectNode(lastChild);
    return range.getBoundingClientRect().toJSON();
  });
  const pixels = await sharp(await locator.page().screenshot({ clip }))
    .greyscale()
    .raw()
    .toBuffer();
  const [first, second] = [...Map.groupBy(pixels, (value) => value)]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([value]) => (value / 255) ** 2.2 + 0.05);
  return Math.max(first / second, second / first);
}

test('automatic dark mode changes no pixel of a menu', async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await game.openMenuTab('Options', 'Sound');
  const panel = page.locator('.panel');
  const lightImage = await panel.screenshot();
  await enableAutoDarkMode(page);
  expect((await panel.screenshot()).equals(lightImage)).toBe(true);
});

// Chromium darkens any page if the preferred scheme is light, as some Android web views do.
test("tab labels stay readable in an automatic dark mode that ignores the page's refusal", async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.openMenuTab('Options', 'Sound');
  await enableAutoDarkMode(page);
  for (const name of ['Sound', 'Credits']) expect(await measureLabelContrast(game.getTab(name))).toBeGreaterThan(4.5);
});

test.describe('with forced colours', () => {
  test.use({ forcedColors: 'active' });

  test("a slider's value and the selected tab can be seen", async ({ game, page }) => {
    await game.openMenuTab('Options', 'Sound');
    const slider = page.getByRole('slider', { name: 'Music' });
    const images = [];
    for (const value of ['20', '80']) {
      await slider.fill(value);
      images.push(
        await sharp(await slider.screenshot())
          .raw()
          .toBuffer(),
      );
    }
    const changedRatio = images[0].filter((value, index) => value !== images[1][index]).length / images[0].length;
    expect(changedRatio).toBeGreaterThan(0.05);
    const colours = await page
      .getByRole('tab')
      .evaluateAll((tabs) => tabs.map((tab) => getComputedStyle(tab).backgroundColor));
    expect(colours.map((colour) => colour === colours[0])).toEqual([true, false, false, false, false]);
  });
});

/** Runs in the page. Names each button that can't be pressed: at once if it is in `mainNames`, or else after scrolling. */
function listUnreachableButtons(mainNames) {
  const getName = (button) => (button.ariaLabel ?? button.textContent).trim();
  function isPressable(button) {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const isInView = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    return isInView && button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  }
  const buttons = [...document.querySelectorAll('button')].filter((button) => button.checkVisibility());
  const hiddenNames = mainNames.filter(
    (name) => !buttons.some((button) => getName(button) === name && isPressable(button)),
  );
  const unreachable = buttons.filter((button) =>
    ['center', 'start'].every((block) => {
      button.scrollIntoView({ block });
      return !isPressable(button);
    }),
  );
  return [...hiddenNames, ...unreachable.map((button) => `${getName(button)}, after scrolling`)];
}

// The first four are a 390 x 844 phone at 150% and 200% zoom, each way up.
for (const [width, height] of [
  [260, 563],
  [195, 422],
  [563, 260],
  [422, 195],
  [375, 553],
  [640, 280],
]) {
  test(`at ${width} x ${height}, each screen's main buttons are in view, and the rest can be scrolled to`, async ({
    game,
    page,
  }) => {
    async function expectReachable(screenName, ...mainNames) {
      await game.waitForPressGuard();
      expect.soft(await page.evaluate(listUnreachableButtons, mainNames), screenName).toEqual([]);
    }
    const pressButton = (name) => game.getButton(name).first().press('Enter');

    await page.setViewportSize({ width, height });
    await page.clock.setFixedTime(`${SAMPLE_DAILY.day}T12:00:00Z`);
    await seedSave(page, { cities: ['new-york'], options: { assists: { value: ['long-timer'], at: 1 } } });
    await page.goto(`${createChallengeUrl(SAMPLE_DAILY)}&debug`);
    await game.getButton('Back').waitFor();
    await expectReachable('challenge', 'Play', 'Back');
    await pressButton('Play');
    await game.stepToFirstTick();
    await pressButton('Pause');
    await expectReachable('pause', 'Resume');
    await page.goBack();
    await game.expectState('title');
    await expectReachable('offer', 'Play', 'Resume');
    await pressButton('Finish');
    await game.expectState('ended');
    await expectReachable('end', 'Retry', 'Share', 'Watch', 'Map', 'Title');
    await pressButton('Share');
    await expectReachable('share', 'Back');
    await pressButton('Back');
    await pressButton('Watch');
    await game.expectState('watching');
    await expectReachable('viewer', 'Back', 'Pause');
    await pressButton('Back');
    await pressButton('Title');
    await expectReachable('title', 'Play', 'World Tour', 'Options', 'Reruns');
    for (const [name, ...mainNames] of [
      ['World Tour', 'Play'],
      [/Daily Special/, 'Play'],
      ['Reruns'],
      ['Trophy room'],
      ['Options'],
    ]) {
      await pressButton(name);
      await expectReachable(`${name}`.replace(/\W/g, ''), 'Back', ...mainNames);
      for (const [index, tab] of (await page.getByRole('tab').all()).entries()) {
        await tab.press('Enter');
        await expectReachable(`${name}-${index}`.replace(' ', ''));
      }
      await pressButton('Back');
    }
  });
}
