import { loadGoldenRuns } from '../../scripts/golden/runs.ts';
import { expect, test } from './support/fixtures.ts';
import { landDog } from './support/gameplay.ts';

// Bundling can undo the replacement of planck's trigonometric functions, so this must run on the built site.
test('the built site gives the recorded hash of every golden run', async ({ game, page }) => {
  await game.open();
  await page.waitForFunction(() => window.hotdogs);
  for (const [name, { config, commands, hash: expectedHash }] of Object.entries(loadGoldenRuns().runs)) {
    const hash = await page.evaluate(
      ([config, commands]) => window.hotdogs.simulate(config, commands),
      [config, commands],
    );
    expect(hash, name).toBe(expectedHash);
  }
});

test('the same mouse input gives the same state with the CPU throttled', async ({ createIsolatedGame }) => {
  const snapshots = [];
  for (const rate of [1, 3]) {
    const game = await createIsolatedGame();
    const session = await game.page.context().newCDPSession(game.page);
    await game.startRun();
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    await landDog(game);
    snapshots.push(await game.getSnapshot());
  }
  expect(snapshots[1]).toEqual(snapshots[0]);
});
