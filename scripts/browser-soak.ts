// Sends random taps, drags, keys, resizes and navigations to the built game.
import assert from 'node:assert/strict';
import type { Locator, Page } from '@playwright/test';
import { Command } from 'commander';
import { createIntegerParser } from '../src/cli/option-parsers.ts';
import { MAX_SEED, Random } from '../src/core/random.ts';
import { FIELD_WIDTH } from '../src/sim/field.ts';
import { CITY_IDS, MODE_IDS } from '../src/sim/ids.ts';
import type { Snapshot } from '../src/sim/snapshot.ts';
import { openSite } from './autoplay/site.ts';
import { decodeHookSnapshot } from './autoplay/snapshot-decoder.ts';

const KEYS = [
  'Escape',
  'Enter',
  'Space',
  'Tab',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'KeyC',
  'KeyZ',
  'KeyX',
];
const CONTROL_ROLES = ['button', 'switch', 'tab', 'radio', 'slider', 'textbox'] as const;
const MAX_MINUTES = 24 * 60;

const [minutes, seed] = new Command('npm run soak:browser --')
  .argument('[MINUTES]', 'the duration', createIntegerParser(1, MAX_MINUTES), 10)
  .argument('[SEED]', 'selects the random input', createIntegerParser(0, MAX_SEED), 1)
  .parse().processedArgs as [number, number];
const random = new Random(seed, 'browser soak');

function locateControls(page: Page): Locator {
  return CONTROL_ROLES.map((role) => page.getByRole(role))
    .reduce((union, controls) => union.or(controls))
    .filter({ visible: true });
}

function getRandomPosition(page: Page): [number, number] {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  return [random.nextInt(width), random.nextInt(height)];
}

async function getSnapshot(page: Page): Promise<Snapshot | undefined> {
  return decodeHookSnapshot(await page.evaluate(() => hotdogs.snapshot()));
}

async function dragFrom(page: Page, [x, y]: [number, number]): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(...getRandomPosition(page), { steps: 1 + random.nextInt(4) });
  // Sometimes the button stays pressed during the next action.
  if (random.nextBoolean(0.9)) await page.mouse.up();
}

async function dragDog(page: Page): Promise<void> {
  const dogs = (await getSnapshot(page))?.dogs ?? [];
  const dog = dogs[random.nextInt(dogs.length)];
  const position = dog && (await page.evaluate(({ x, y }) => hotdogs.toClient(x, y), dog));
  await dragFrom(page, position ? [position.x, position.y] : getRandomPosition(page));
}

async function pressControl(page: Page): Promise<void> {
  const controls = locateControls(page);
  // The screen can change during the click, which is not a failure.
  await controls
    .nth(random.nextInt(await controls.count()))
    .click({ timeout: 500, force: true })
    .catch(() => undefined);
}

await using site = await openSite();
const page = await site.browser.newPage({ hasTouch: true, acceptDownloads: false });
const actions: readonly (readonly [weight: number, performAction: () => Promise<unknown>])[] = [
  [20, () => page.touchscreen.tap(...getRandomPosition(page))],
  [20, () => dragDog(page)],
  [20, () => page.keyboard.press(random.pickWeighted(KEYS))],
  [15, () => pressControl(page)],
  [5, () => page.waitForTimeout(random.nextInt(600))],
  [2, () => page.setViewportSize({ width: 320 + random.nextInt(1200), height: 320 + random.nextInt(600) })],
  [1, () => page.evaluate(() => dispatchEvent(new Event(document.hasFocus() ? 'blur' : 'focus')))],
  [
    0.5,
    () =>
      page.goto(
        `${site.url}?debug&city=${random.pickWeighted(CITY_IDS)}&mode=${random.pickWeighted(MODE_IDS)}&seed=${random.nextSeed()}`,
      ),
  ],
];

const errors: unknown[] = [];
const screens = new Set<string>();
page.on('pageerror', (error) => errors.push(error.stack));
page.on('filechooser', () => undefined);
await page.goto(`${site.url}?debug`);
let actionCount = 0;
for (const deadline = Date.now() + minutes * 60_000; Date.now() < deadline; actionCount++) {
  await random.pickWeighted(actions, ([weight]) => weight)[1]();
  // Every screen must have a visible control.
  await locateControls(page).first().waitFor();
  const snapshot = await getSnapshot(page);
  for (const heading of await page.getByRole('heading', { level: 1 }).allTextContents()) screens.add(heading);
  assert.deepEqual(errors, []);
  assert.equal(await page.getByRole('button', { name: 'Back to the title' }).count(), 0, 'The crash screen is shown');
  for (const { x, y, state, handId } of snapshot?.dogs ?? []) {
    assert(
      state === 'riding' || (x > 0 && x < FIELD_WIDTH && y > 0),
      `Dog out of bounds: state=${state}, x=${x}, y=${y}`,
    );
    assert(
      handId === null || snapshot?.hands.some(({ id }) => id === handId),
      `Held dog has no hand: handId=${handId}`,
    );
  }
}
console.log(
  `${actionCount} actions in ${minutes} minutes, with no error. Screens seen: ${[...screens].filter(Boolean).join(', ')}.`,
);
