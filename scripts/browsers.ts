// Plays the built game in each browser engine, and compares its hashes with Node's.
import assert from 'node:assert/strict';
import { mkdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import type { Point } from '../src/core/point.ts';
import type { Snapshot } from '../src/sim/snapshot.ts';
import { serveGame } from './autoplay/site.ts';
import { decodeHookSnapshot } from './autoplay/snapshot-decoder.ts';
import { DRIVERS, type Driver, type EngineId } from './browsers/drivers.ts';
import { loadGoldenRuns } from './golden/runs.ts';

const TIMEOUT_MS = 90_000;
const OUTPUT_DIRECTORY = 'out/browsers';
const POLL_INTERVAL_MS = 20;

/** Resolves with the first truthy result of `getValue`. */
async function pollUntil<Value>(description: string, getValue: () => Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await sleep(POLL_INTERVAL_MS)) {
    const value = await getValue();
    if (value) return value;
  }
  throw new Error(`pollUntil: timed out after ${TIMEOUT_MS} ms: ${description}`);
}

/** Drives one engine from the title to a retry, and saves a screenshot of each screen. */
async function playThroughScreens(driver: Driver, url: string, engine: EngineId): Promise<void> {
  const waitUntil = <Value>(expression: string): Promise<NonNullable<Value>> =>
    pollUntil(expression, () => driver.evaluate<Value>(expression));
  async function getSnapshot(): Promise<Snapshot | undefined> {
    // WebDriver returns undefined as null.
    return decodeHookSnapshot((await driver.evaluate('hotdogs.snapshot()')) ?? undefined);
  }
  const waitForSnapshotValue = <Value>(selectValue: (snapshot: Snapshot) => Value): Promise<NonNullable<Value>> =>
    pollUntil(String(selectValue), async () => {
      const snapshot = await getSnapshot();
      return snapshot && selectValue(snapshot);
    });
  async function pressButton(name: string): Promise<void> {
    await waitUntil(
      'document.getAnimations().every((animation) => animation.playState !== "running" || animation.effect.getTiming().iterations > 99)',
    );
    const position = await waitUntil<Point>(`[...document.querySelectorAll('button')]
      .filter((button) => button.checkVisibility() && (button.ariaLabel ?? button.textContent).includes(${JSON.stringify(name)}))
      .map((button) => button.getBoundingClientRect())
      .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }))[0]`);
    await driver.moveMouse(position, 'down');
    await driver.moveMouse(position, 'up');
  }
  const toClient = (x: number, y: number): Promise<Point> => driver.evaluate(`hotdogs.toClient(${x}, ${y})`);
  async function captureScreen(screen: string): Promise<void> {
    // Lets the screen's entrance animation finish before the screenshot.
    await sleep(900);
    await driver.saveScreenshot(`${OUTPUT_DIRECTORY}/${engine}-${screen}.png`);
  }

  await driver.openUrl(`${url}?debug`);
  await waitUntil('"hotdogs" in window');
  await driver.evaluate('void addEventListener("error", (event) => { window.pageError = event.message })');
  await captureScreen('title');
  await pressButton('Options');
  await captureScreen('options');
  await pressButton('Back');
  await pressButton('Play');
  while (!(await getSnapshot())?.score) {
    const dog = await waitForSnapshotValue(({ dogs }) => dogs[0]);
    await driver.moveMouse(await toClient(dog.x, dog.y), 'down');
    const head = await waitForSnapshotValue(({ people }) =>
      people.find(({ x, vx }) => Math.abs(x - 320) < 180 && Math.abs(vx) < 110),
    );
    const position = await toClient(head.x + head.vx * 0.4, head.topY + 20);
    await driver.moveMouse(position);
    await sleep(200);
    await driver.moveMouse(position, 'up');
    await sleep(700);
  }
  await captureScreen('play');
  await waitForSnapshotValue(({ phase }) => phase === 'over');
  await waitUntil('document.body.innerText.includes("RETRY")');
  await captureScreen('end');
  await pressButton('Watch');
  await captureScreen('replay');
  await pressButton('Back');
  await pressButton('Retry');
  await waitForSnapshotValue(({ lives }) => lives === 5);
  assert.equal((await driver.evaluate('window.pageError')) ?? null, null);
}

const engineIds = Object.keys(DRIVERS);
const [engines] = new Command('npm run browsers --')
  .addArgument(new Argument('[ENGINE...]', 'the engines to test').choices(engineIds).default(engineIds, 'all'))
  .parse().processedArgs as [EngineId[]];
const runs = Object.entries(loadGoldenRuns().runs).map(([name, run]) => ({ name, ...run }));
using game = await serveGame();
await mkdir(OUTPUT_DIRECTORY, { recursive: true });
for (const engine of engines) {
  await using driver = await DRIVERS[engine]();
  await playThroughScreens(driver, game.url, engine);
  await driver.openUrl(`${game.url}?debug`);
  for (const { name, config, commands, hash } of runs) {
    const browserHash = await driver.evaluate(
      `hotdogs.simulate(${JSON.stringify(config)}, ${JSON.stringify(commands)})`,
    );
    assert.equal(browserHash, hash, `The hash of golden run "${name}" differs between ${engine} and Node`);
  }
  console.log(`${engine} ${driver.version}: played from title to retry; ${runs.length} hashes match Node's.`);
}
console.log(`Screenshots are in ${OUTPUT_DIRECTORY}/.`);
