// One run gives the same figures on the end screen, in the picture, in Reruns and in the lifetime totals.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { parseReplay, serializeReplay } from '../../src/formats/replay/replay-file.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { getStanding } from '../../src/progress/records.ts';
import { CITY_IDS } from '../../src/sim/ids.ts';
import { applyRetentionPolicy } from '../../src/storage/replay-retention.ts';
import { listLosses, listPictureCaptions, listRunStats } from '../../src/ui/end/result-text.ts';
import { describeReplayEntry } from '../../src/ui/replays/replay-text.ts';
import { unlockAllCities } from '../support/progress-builders.ts';
import { createApp } from '../support/test-app.ts';

const parseCount = (text) => Number(text.replaceAll(',', ''));
const parseClock = (text) => text.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0);

async function playRun({ botId, seconds, hasLesson, ...request }) {
  const app = createApp();
  unlockAllCities(app.store);
  const config = { lesson: hasLesson };
  const { run } = await app.startRun({ ...request, challenge: hasLesson ? { config, score: 1e9 } : undefined });
  run.session.run(createBot(botId, run.config), seconds * 60);
  app.machine.finishRun();
  return { finishedRun: app.machine.state.value, save: app.store.save.value };
}

function expectSameFigures({ finishedRun, save }) {
  const { scene, report } = finishedRun;
  const { city, mode } = scene.config;
  const { score } = report.outcome;
  const receipt = Object.fromEntries(listRunStats(finishedRun));
  const { 'Cost no life': freeLosses = '0', ...losses } = Object.fromEntries(listLosses(finishedRun));
  const tower = parseCount(receipt['Tallest tower']);
  const lostCount = Object.values(losses).reduce((total, text) => total + parseCount(text), 0);

  const lifetime = new Proxy(getLifetimeStats(save), { get: (stats, id) => stats[id] ?? 0 });
  expect([lifetime.runs, lifetime['tallest-tower'], lifetime.lost]).toEqual([1, tower, lostCount]);
  expect(getStanding(save, mode, city).best ?? 0).toBe(score);
  if (receipt.Time) expect(lifetime.seconds).toBe(parseClock(receipt.Time));

  const pictureTower = Math.max(0, ...(report.towerSnapshot?.dogs ?? []).map(({ towerLevel }) => towerLevel));
  expect(pictureTower).toBe(tower);
  if (mode === 'picnic') {
    expect([score, lifetime.landed]).toEqual([tower, parseCount(receipt['Dogs stacked'])]);
    return;
  }
  expect(listPictureCaptions(finishedRun)[0]).toBe(`A tower of ${tower}`);
  expect([lifetime.points, lifetime.delivered, lifetime['long-shots'], lifetime.rescues]).toEqual([
    score,
    ...[receipt.Delivered, receipt['Long shots'], receipt.Rescues].map(parseCount),
  ]);

  const replay = parseReplay(serializeReplay(report.replay)).value;
  const row = describeReplayEntry(applyRetentionPolicy([{ ...replay, order: 1, isImported: false }], save.bests)[0]);
  expect([parseCount(row.score), parseClock(row.duration), row.trophy]).toEqual([
    score,
    lifetime.seconds,
    report.outcome.trophy,
  ]);
  expect(row.tag === 'Best').toBe(report.outcome.isRecord);
  expect(replay.marks.findLast(({ kind }) => kind === 'tower')?.value).toBe(tower >= 3 ? tower : undefined);
  if (mode !== 'tour') return;
  const gainedLifeCount = replay.marks.filter(({ kind }) => kind === 'life-gained').length;
  expect(lostCount - Number.parseInt(freeLosses, 10)).toBe(5 + gainedLifeCount - scene.run.session.snapshot.lives);
}

test('any run gives the same figures everywhere', async () => {
  const runs = fc.record({
    city: fc.constantFrom(...CITY_IDS),
    mode: fc.constantFrom('tour', 'rush-hour', 'picnic'),
    seed: fc.nat(),
    botId: fc.constantFrom('idle', 'novice', 'regular', 'expert'),
    seconds: fc.integer({ min: 2, max: 100 }),
    hasLesson: fc.boolean(),
  });
  const examples = [
    [{ city: 'space-station', mode: 'tour', seed: 1, botId: 'novice', seconds: 600 }],
    [{ city: 'new-york', mode: 'rush-hour', seed: 2, botId: 'regular', seconds: 600 }],
    [{ city: 'philadelphia', mode: 'picnic', seed: 5, botId: 'novice', seconds: 60 }],
  ];
  const property = fc.asyncProperty(runs, async (run) => expectSameFigures(await playRun(run)));
  await fc.assert(property, { seed: 1, numRuns: 24, examples, endOnFailure: true });
});

test('a height counts only once it has stood for a second', async () => {
  const app = createApp();
  const { run } = await app.startRun({ city: 'philadelphia', mode: 'picnic', seed: 5 });
  const heights = [];
  run.sceneListeners = [
    ({ run: { snapshot } }) => heights.push(Math.max(0, ...snapshot.dogs.map(({ towerLevel }) => towerLevel))),
  ];
  run.session.run(createBot('novice', run.config), 3600);
  const stableHeight = Math.max(...heights.slice(59).map((_, index) => Math.min(...heights.slice(index, index + 60))));
  expect(Math.max(...heights)).toBeGreaterThan(stableHeight);
  expect(run.score).toBe(stableHeight);
});

test('five idle minutes in the lesson earn no time, and no achievement beyond those of the open cities', async () => {
  const { finishedRun, save } = await playRun({
    city: 'philadelphia',
    mode: 'tour',
    seed: 45,
    botId: 'idle',
    seconds: 310,
    hasLesson: true,
  });
  expect(finishedRun.report.result.tickCount).toBe(310 * 60 + 1);
  expect(save).toMatchObject({ isLessonDone: false, achievements: ['all-cities', 'second-city'] });
  expect(save.peaks).toEqual({});
  expect(Object.values(save.totals)).toEqual([{ runs: 1, 'challenges-lost': 1 }]);
});
