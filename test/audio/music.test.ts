// Tests of the tunes' rendered audio.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchAudioBrowser } from '../../scripts/audio/browser.ts';
import { arrangeTune } from '../../src/audio/music/arrangement.ts';
import { MUSIC_LEAD_IN_SECONDS } from '../../src/audio/music/sequencer.ts';
import { loadTune, TUNE_IDS } from '../../src/audio/music/tunes/index.ts';

const getMeanAbsoluteDifference = (a, b) =>
  a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;

const browser = await launchAudioBrowser();
afterAll(() => browser[Symbol.asyncDispose]());
const harness = await browser.openHarness();

const measurements = {};
beforeAll(async () => {
  for (const tuneId of TUNE_IDS) {
    const loopTime = MUSIC_LEAD_IN_SECONDS + arrangeTune(await loadTune(tuneId)).durationSeconds;
    measurements[tuneId] = await harness.evaluate(
      async ({ renderAudio, sliceAudio, getRmsDb, getPeakDb, getWindowedRmsDb }, { tuneId, loopTime, startTime }) => {
        const audio = await renderAudio(loopTime + 3, { tuneId });
        return {
          rmsDb: getRmsDb(audio),
          peakDb: getPeakDb(audio),
          minLoopPointDb: Math.min(...getWindowedRmsDb(sliceAudio(audio, loopTime - 0.15, loopTime + 0.16))),
          firstLoopDb: getWindowedRmsDb(sliceAudio(audio, startTime + 1, startTime + 3)),
          secondLoopDb: getWindowedRmsDb(sliceAudio(audio, loopTime + 1)),
        };
      },
      { tuneId, loopTime, startTime: MUSIC_LEAD_IN_SECONDS },
    );
  }
});

test.each(TUNE_IDS)('%s does not clip, and loops with no gap or timing offset', (tuneId) => {
  const { rmsDb, peakDb, minLoopPointDb, firstLoopDb, secondLoopDb } = measurements[tuneId];
  expect(peakDb).toBeLessThan(-3);
  expect(minLoopPointDb).toBeGreaterThan(rmsDb - 20);
  expect(getMeanAbsoluteDifference(secondLoopDb, firstLoopDb)).toBeLessThan(1);
});

test('the RMS levels of all tunes are within 2 dB', () => {
  const levels = TUNE_IDS.map((tuneId) => measurements[tuneId].rmsDb);
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(2);
});

test('pace adds parts to a city tune, and has no effect on the title tune', async () => {
  const [cityDb, titleDb] = await harness.evaluate(({ renderAudio, getRmsDb }) => {
    const measureByPace = (tuneId) =>
      Promise.all([0, 0.4, 1].map(async (pace) => getRmsDb(await renderAudio(4, { tuneId, pace }))));
    return Promise.all([measureByPace('london'), measureByPace('title')]);
  });
  expect(cityDb[1]).toBeGreaterThan(cityDb[0]);
  expect(cityDb[2]).toBeGreaterThan(cityDb[1]);
  expect(cityDb[0]).toBeGreaterThan(cityDb[2] - 3);
  expect(titleDb[0]).toBeCloseTo(titleDb[2], 1);
});

test('pausing stops music and event sounds but not cues, and resuming continues from the same offset', async () => {
  const levels = await harness.evaluate(
    async (
      { renderAudio, scheduleAction, sliceAudio, getRmsDb, getWindowedRmsDb, FOREGROUND_EVENTS },
      leadInSeconds,
    ) => {
      const referenceAudio = await renderAudio(5, { tuneId: 'chicago' });
      const pausedAudio = await renderAudio(7, { tuneId: 'chicago' }, ({ engine, context, settings }) => {
        scheduleAction(context, 1, () => engine.playEvents([FOREGROUND_EVENTS['steam acted']]));
        scheduleAction(context, 2, () => engine.applySettings({ ...settings, isPaused: true }));
        scheduleAction(context, 3, () => engine.playCue('select'));
        scheduleAction(context, 4 - leadInSeconds, async () => {
          await engine.applySettings(settings);
          engine.scheduleMusic(7);
        });
      });
      return {
        pausedDb: getRmsDb(sliceAudio(pausedAudio, 2.2, 3)),
        cueDb: getRmsDb(sliceAudio(pausedAudio, 3, 3.15)),
        expectedDb: getWindowedRmsDb(sliceAudio(referenceAudio, 3, 5)),
        resumedDb: getWindowedRmsDb(sliceAudio(pausedAudio, 5, 7)),
      };
    },
    MUSIC_LEAD_IN_SECONDS,
  );
  expect(levels.pausedDb).toBeLessThan(-90);
  expect(levels.cueDb).toBeGreaterThan(-30);
  expect(getMeanAbsoluteDifference(levels.resumedDb, levels.expectedDb)).toBeLessThan(1.5);
});

test('a sting ducks the music, and the level recovers afterwards', async () => {
  const [beforeDb, duringDb, afterDb] = await harness.evaluate(async ({ renderAudio, sliceAudio, getRmsDb }) => {
    const audio = await renderAudio(6, { tuneId: 'title', effects: 0 }, ({ engine }) => engine.playCue('record', 1));
    return [0.2, 1.5, 5].map((startSeconds) => getRmsDb(sliceAudio(audio, startSeconds, startSeconds + 0.8)));
  });
  expect(duringDb).toBeLessThan(beforeDb - 12);
  expect(afterDb).toBeGreaterThan(beforeDb - 3);
});

test('scheduling notes creates no nodes', async () => {
  const createdCount = await harness.evaluate(async ({ renderAudio, trackNodes }) => {
    let counts = { createdCount: Number.NaN };
    await renderAudio(5, { tuneId: 'beijing' }, ({ context }) => {
      counts = trackNodes(context);
    });
    return counts.createdCount;
  });
  expect(createdCount).toBe(0);
});
