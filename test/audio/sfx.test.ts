import { afterAll, expect, test } from 'vitest';
import { launchAudioBrowser } from '../../scripts/audio/browser.ts';
import {
  createDeliveredEvent,
  createLandedEvent,
  createSampleEvent,
  FOREGROUND_EVENTS,
} from '../../scripts/audio/sample-events.ts';
import { SOUND_CUES } from '../../src/audio/sfx/cues.ts';
import { eventToSoundEffect } from '../../src/audio/sfx/events.ts';
import { GRUNT_TONES } from '../../src/audio/sfx/grunts.ts';
import { getTotalSeconds } from '../../src/audio/sfx/tone.ts';

const SOFT_CLIP_KNEE = 0.75;
const MAX_EVENT_TONES = 24;

const browser = await launchAudioBrowser();
afterAll(() => browser[Symbol.asyncDispose]());
const harness = await browser.openHarness();

const isStrictlyIncreasing = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);
const getFirstNoteHz = (event) => eventToSoundEffect(event).tones.find((tone) => tone.stepSeconds).frequenciesHz[0];

test('pitch increases with tower level and countdown progress, and duration with delivery size', () => {
  const towerLevels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  expect(towerLevels.map((level) => getFirstNoteHz(createLandedEvent({ towerLevel: level })))).toSatisfy(
    isStrictlyIncreasing,
  );
  expect([3, 2, 1].map((count) => getFirstNoteHz(createSampleEvent('countdown', { dogId: 1, count })))).toSatisfy(
    isStrictlyIncreasing,
  );
  expect(
    [1, 2, 3, 4, 5, 6].map((dogCount) => getTotalSeconds(eventToSoundEffect(createDeliveredEvent(dogCount)).tones)),
  ).toSatisfy(isStrictlyIncreasing);
});

test('every grunt and every foreground event has distinct tones', () => {
  const sounds = [
    ...Object.values(GRUNT_TONES),
    ...Object.values(FOREGROUND_EVENTS).map((event) => eventToSoundEffect(event).tones),
  ];
  expect(new Set(sounds.map((tones) => JSON.stringify(tones))).size).toBe(sounds.length);
});

test('the loudest window of each effect is at least 4 dB above the music, and of each cue at most 3 dB below', async () => {
  const { musicDb, effectsDb, cuesDb } = await harness.evaluate(
    async ({ renderAudio, getRmsDb, getWindowedRmsDb, FOREGROUND_EVENTS }, cueNames) => {
      const measureMaxWindowDb = async (playSound) =>
        Math.max(...getWindowedRmsDb(await renderAudio(2, {}, ({ engine }) => playSound(engine))));
      const effectsDb = {};
      const cuesDb = {};
      for (const [name, event] of Object.entries(FOREGROUND_EVENTS)) {
        effectsDb[name] = await measureMaxWindowDb((engine) => engine.playEvents([event], 0.5));
      }
      for (const name of cueNames) cuesDb[name] = await measureMaxWindowDb((engine) => engine.playCue(name, 0.5));
      return { musicDb: getRmsDb(await renderAudio(12, { tuneId: 'title' })), effectsDb, cuesDb };
    },
    SOUND_CUES,
  );
  expect(Object.entries(effectsDb).filter(([, db]) => !(db >= musicDb + 4))).toEqual([]);
  expect(Object.entries(cuesDb).filter(([, db]) => !(db >= musicDb - 3))).toEqual([]);
});

test('the stress mix does not clip, and under 0.1% of its samples exceed the soft-clip knee', async () => {
  const { rmsDb, peakDb, softClippedRatio } = await harness.evaluate(
    async ({ renderStressMix, getRmsDb, getPeakDb }, knee) => {
      const audio = await renderStressMix();
      const softClippedRatio = audio[0].filter((sample) => Math.abs(sample) > knee).length / audio[0].length;
      return { rmsDb: getRmsDb(audio), peakDb: getPeakDb(audio), softClippedRatio };
    },
    SOFT_CLIP_KNEE,
  );
  expect(rmsDb).toBeGreaterThan(-20);
  expect(peakDb).toBeLessThan(0);
  expect(softClippedRatio).toBeLessThan(0.001);
});

test('an effect is panned by the x position of its event', async () => {
  const [leftEventBalanceDb, rightEventBalanceDb] = await harness.evaluate(
    ({ renderAudio, getRmsDb, FOREGROUND_EVENTS }) =>
      Promise.all(
        [0, 640].map(async (x) => {
          const [left, right] = await renderAudio(1, {}, ({ engine }) =>
            engine.playEvents([{ ...FOREGROUND_EVENTS.thrown, x }], 0.3),
          );
          return getRmsDb([right]) - getRmsDb([left]);
        }),
      ),
  );
  expect(leftEventBalanceDb).toBeLessThan(-6);
  expect(rightEventBalanceDb).toBeGreaterThan(6);
});

test('each volume affects only its own bus, and mute silences both', async () => {
  const audibility = await harness.evaluate(({ renderAudio, getPeakDb, FOREGROUND_EVENTS }) => {
    const isAudible = async (settings, events) =>
      getPeakDb(await renderAudio(1, settings, ({ engine }) => engine.playEvents(events, 0.3))) > -90;
    const measureBuses = (levels) =>
      Promise.all([isAudible({ ...levels, tuneId: 'title' }, []), isAudible(levels, [FOREGROUND_EVENTS.thrown])]);
    return Promise.all([{ music: 0 }, { effects: 0 }, { muted: true }].map(measureBuses));
  });
  expect(audibility).toEqual([
    [false, true],
    [true, false],
    [false, false],
  ]);
});

test('a foiled event stops the warning sound of the same person only', async () => {
  const [otherPersonDb, samePersonDb] = await harness.evaluate(
    ({ renderAudio, sliceAudio, getRmsDb, createSampleEvent }) =>
      Promise.all(
        [2, 1].map(async (foiledPersonId) => {
          const audio = await renderAudio(1.3, {}, ({ engine }) => {
            engine.playEvents([createSampleEvent('warned', { action: 'shoot', personId: 1 })], 0);
            engine.playEvents([createSampleEvent('foiled', { action: 'shoot', personId: foiledPersonId })], 0.3);
          });
          return getRmsDb(sliceAudio(audio, 0.9));
        }),
      ),
  );
  expect(otherPersonDb).toBeGreaterThan(-30);
  expect(samePersonDb).toBeLessThan(-90);
});

test('a burst of events stays within the voice limit, and every voice is disconnected when it ends', async () => {
  const counts = await harness.evaluateHandle(
    async ({ renderAudio, scheduleAction, trackNodes, FOREGROUND_EVENTS }) => {
      const counts = { burstVoiceCounts: [] };
      await renderAudio(7, {}, ({ engine, context }) => {
        counts.nodes = trackNodes(context);
        for (const time of [0.1, 0.2, 0.3, 0.4]) {
          scheduleAction(context, time, () => {
            const initialCount = counts.nodes.connectedVoiceCount;
            engine.playEvents(Object.values(FOREGROUND_EVENTS));
            counts.burstVoiceCounts.push(counts.nodes.connectedVoiceCount - initialCount);
          });
        }
      });
      return counts;
    },
  );
  const burstVoiceCounts = await counts.evaluate(({ burstVoiceCounts }) => burstVoiceCounts);
  expect(Math.min(...burstVoiceCounts)).toBeGreaterThan(0);
  expect(Math.max(...burstVoiceCounts)).toBeLessThanOrEqual(MAX_EVENT_TONES);
  await expect.poll(() => counts.evaluate(({ nodes }) => nodes.connectedVoiceCount), { timeout: 20_000 }).toBe(0);
});
