import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { createDailyConfig } from '../../src/content/daily.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { createRecordedSource } from '../../src/session/session.ts';
import { createBrowserProfile } from '../support/progress-builders.ts';
import { recordScriptedRun } from '../support/recording.ts';
import { createApp, DEFAULT_REQUEST } from '../support/test-app.ts';

const findRunKey = ({ items }) => items.keys().find((key) => key.includes('/run/'));
const listNotices = ({ notices }) => notices.items.value.map(({ text }) => text);

/** Lets a bot play `tickCount` ticks, and pauses. Resolves to the app. */
async function playAndPause(tickCount, request = DEFAULT_REQUEST) {
  const app = createApp();
  const { run } = await app.startRun(request);
  run.session.run(createBot('regular', run.config), tickCount);
  app.machine.interruptScene();
  return app;
}

async function reopenRun(profile) {
  const app = createApp(profile);
  const run = await app.openUnfinishedRun();
  await app.waitForState('paused');
  return { app, run };
}

test.each(['tour', 'rush-hour', 'picnic'])(
  'a %s run that is cut off at any ticks, with or without warning, earns exactly what it would have',
  async (mode) => {
    const { commands } = recordScriptedRun('philadelphia', 25, mode);

    async function playRun(interruptions) {
      let app = createApp();
      let { run } = await app.startRun({ city: 'philadelphia', mode, seed: 7 });
      const playUntil = (endTick) =>
        run.session.run(createRecordedSource(commands.filter(({ tick }) => tick >= run.session.tick)), endTick);
      for (const { tick, hasWarning } of interruptions.toSorted((a, b) => a.tick - b.tick)) {
        playUntil(tick);
        if (hasWarning) run.saveRun();
        const lastTick = run.session.tick;
        ({ app, run } = await reopenRun(app.profile));
        expect(lastTick - run.session.tick).toBeLessThanOrEqual(hasWarning ? 0 : 240);
        app.machine.resumeRun();
      }
      playUntil(Infinity);
      const { replay, outcome, result } = run.report;
      const achievementIds = outcome.achievements.map(({ id }) => id).sort();
      const stats = getLifetimeStats(app.store.save.value);
      return {
        result,
        outcome: { ...outcome, achievements: achievementIds },
        chunks: replay?.chunks,
        stats,
        key: findRunKey(app.profile),
      };
    }

    const expected = await playRun([]);
    expect(expected).toMatchObject({
      outcome: { isRecord: true, previousBest: null },
      stats: { runs: 1 },
      key: undefined,
    });
    const interruption = fc.record({ tick: fc.integer({ min: 1, max: 1490 }), hasWarning: fc.boolean() });
    const property = fc.asyncProperty(fc.array(interruption, { minLength: 1, maxLength: 3 }), async (interruptions) => {
      expect(await playRun(interruptions)).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  },
);

test('a first try is still the first try after a reload, even on the next day', async () => {
  const day = createBrowserProfile().getToday();
  const { profile } = await playAndPause(600, { ...createDailyConfig(day), day });
  profile.advanceDay();
  const { app, run } = await reopenRun(profile);
  run.session.run(createBot('regular', run.config), 1200);
  app.machine.finishRun();
  expect(run.report.outcome.isFirstTry).toBe(true);
  expect(app.store.save.value.dailyTries).toEqual({ [day]: expect.objectContaining({ score: run.score }) });
});

test('a dog that was held as the page closed is released on resuming', async () => {
  const app = createApp();
  const { run: firstRun } = await app.startRun({ city: 'philadelphia', mode: 'picnic', seed: 1 });
  firstRun.session.step([]);
  firstRun.session.step([{ type: 'grab', hand: 3, x: 70, y: 250 }]);
  app.machine.interruptScene();
  const { app: reopenedApp, run } = await reopenRun(app.profile);
  expect(run.session.snapshot.dogs[0].state).toBe('held');
  reopenedApp.machine.resumeRun();
  reopenedApp.machine.scene.value.advance(1);
  expect(run.session.snapshot).toMatchObject({ hands: [], dogs: [{ state: 'loose' }, {}] });
});

test.each([
  ['Title', (machine) => machine.showTitle()],
  ['Finish', (machine) => machine.finishRun()],
  ['a crash', (machine) => machine.showCrashScreen(new Error())],
])('a run that is ended by %s is not offered again', async (_, endRun) => {
  const { machine, profile } = await playAndPause(100);
  expect(findRunKey(profile)).toBeDefined();
  endRun(machine);
  expect(await createApp(profile).openUnfinishedRun()).toBeUndefined();
});

test.each([
  ['other rules', (text) => text.replace(/"rulesId":"\w+"/, '"rulesId":"00000000"'), 'rules have changed'],
  ['a changed command', (text) => text.replace(/"x":"./, '"x":"|'), 'is damaged'],
])('a stored run with %s is dropped with a notice, and still counts', async (_, editText, expectedNotice) => {
  const { profile } = await playAndPause(600);
  const key = findRunKey(profile);
  profile.items.set(key, editText(profile.items.get(key)));
  const app = createApp(profile);
  await app.openUnfinishedRun();
  await expect.poll(() => findRunKey(profile)).toBeUndefined();
  expect(listNotices(app)).toEqual([expect.stringContaining(expectedNotice)]);
  expect(getLifetimeStats(app.store.save.value)).toMatchObject({ runs: 1, seconds: 10 });
});

test('a run from before an erasure is neither offered nor stored again', async () => {
  const { profile, machine } = await playAndPause(300);
  profile.openTab().eraseProgress();
  machine.resumeRun();
  machine.scene.value.advance(5);
  machine.interruptScene();
  expect(findRunKey(profile)).toBeUndefined();
  expect(profile.openTab().save.value.totals).toEqual({});
});

test('if storage fills up, an earlier state of the run is not offered', async () => {
  const { profile, machine } = await playAndPause(300);
  profile.isFull = true;
  machine.resumeRun();
  machine.scene.value.advance(5);
  machine.interruptScene();
  expect(findRunKey(profile)).toBeUndefined();
});
