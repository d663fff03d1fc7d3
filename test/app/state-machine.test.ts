import { describe, expect, test, vi } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { getResultNote } from '../../src/ui/end/result-text.ts';
import { createApp, DEFAULT_REQUEST } from '../support/test-app.ts';

const getStatus = ({ state, isLoopRunning, isMusicPaused }) => [
  state.value.name,
  isLoopRunning.value,
  isMusicPaused.value,
];

test('the loop and the music follow a run from start to end', async () => {
  const { machine, playTicks } = createApp();
  await playTicks(10);
  expect(getStatus(machine)).toEqual(['playing', true, false]);
  machine.goBack();
  expect(getStatus(machine)).toEqual(['paused', false, true]);
  expect(machine.getInputContext()).toBeUndefined();
  machine.goBack();
  expect(getStatus(machine)).toEqual(['playing', true, false]);
  machine.finishRun();
  expect(getStatus(machine)).toEqual(['ended', false, false]);
});

test('a music preview plays during a pause, and leaves the loop stopped', async () => {
  const { machine, playTicks } = createApp();
  await playTicks(10);
  machine.interruptScene();
  machine.isPreviewingMusic.value = true;
  expect(getStatus(machine)).toEqual(['paused', false, false]);
});

test('an open menu stops the attract scene', async () => {
  const { machine } = createApp();
  machine.showTitle();
  await vi.waitUntil(() => machine.scene.value);
  expect([getStatus(machine), machine.isIdle.value]).toEqual([['title', true, false], true]);
  machine.isMenuOpen.value = true;
  expect([getStatus(machine), machine.isIdle.value]).toEqual([['title', false, false], false]);
});

test.each(['showTitle', 'showCrashScreen'])('%s saves the run in progress', async (method) => {
  const { machine, store, playTicks } = createApp();
  await playTicks(120);
  machine[method]();
  expect(getLifetimeStats(store.save.value)).toMatchObject({ runs: 1, seconds: 2 });
});

test('a load that finishes after another transition is ignored', async () => {
  const { machine, loadRenderer } = createApp();
  const slowLoad = Promise.withResolvers();
  loadRenderer.mockReturnValueOnce(slowLoad.promise);
  machine.startRun(DEFAULT_REQUEST);
  machine.showTitle();
  slowLoad.resolve({ assets: {} });
  // A macrotask runs after every promise continuation that is already queued.
  await new Promise(setImmediate);
  expect(machine.state.value.name).toBe('title');
});

test('a failed load can be retried', async () => {
  const { machine, loadRenderer, waitForState } = createApp();
  loadRenderer.mockRejectedValueOnce(new Error('offline'));
  machine.startRun(DEFAULT_REQUEST);
  (await waitForState('load-failed')).retryLoad();
  expect((await waitForState('playing')).scene.config).toMatchObject(DEFAULT_REQUEST);
});

test('a replay has music only at normal speed, and closes to the state that opened it', async () => {
  const { machine, playTicks, waitForState } = createApp();
  await playTicks(10);
  machine.finishRun();
  const [endedState, onClose] = [machine.state.value, vi.fn()];
  machine.openReplay(endedState.report.replay, onClose);
  const { scene } = await waitForState('watching');
  expect(getStatus(machine)).toEqual(['watching', true, false]);
  scene.setSpeed(2);
  expect(getStatus(machine)).toEqual(['watching', true, true]);
  machine.interruptScene();
  expect(getStatus(machine)).toEqual(['watching', false, true]);
  machine.goBack();
  expect(machine.state.value).toBe(endedState);
  expect(onClose).toHaveBeenCalledOnce();
});

test('an interruption while a city loads leaves the run paused', async () => {
  const { machine, waitForState } = createApp();
  machine.startRun(DEFAULT_REQUEST);
  machine.interruptScene();
  expect((await waitForState('paused')).scene.run.session.tick).toBe(0);
});

test("the browser's Back pauses, and then leaves the run pending until another starts", async () => {
  const { machine, playTicks, waitForState } = createApp();
  await playTicks(10);
  machine.navigateBack();
  machine.navigateBack();
  expect([machine.state.value.name, machine.isIdle.value]).toEqual(['title', false]);
  machine.openPendingRun();
  expect((await waitForState('paused')).scene.run.session.tick).toBe(10);
  machine.navigateBack();
  await playTicks(1);
  expect(machine.pendingRun.value).toBeUndefined();
});

describe('pausing', () => {
  /** Pauses `pauseCount` times, `gapTicks` apart, and finishes. Resolves to the end screen's note. */
  async function playWithPauses(pauseCount, gapTicks, mode = 'rush-hour') {
    const { machine, startRun } = createApp();
    const scene = await startRun({ ...DEFAULT_REQUEST, mode });
    for (let index = 0; index < pauseCount; index++) {
      scene.advance(gapTicks);
      machine.interruptScene();
      machine.resumeRun();
    }
    expect(scene.run.session.tick).toBe(pauseCount * gapTicks);
    machine.finishRun();
    return getResultNote(machine.state.value);
  }

  test.each([
    [5, 30, null],
    [6, 30, 'Assisted: frequent pauses.'],
    [7, 720, null],
    [20, 0, null],
  ])(
    '%i times, %i ticks apart, never slows the game, and gives the note %j',
    async (pauseCount, gapTicks, expectedNote) => {
      expect(await playWithPauses(pauseCount, gapTicks)).toBe(expectedNote);
    },
  );

  test('is free in a Picnic, which has no clock', async () => {
    expect(await playWithPauses(20, 30, 'picnic')).toBeNull();
  });
});

test('the end screen lists the lowest speed with the other assists, even after it is restored', async () => {
  const { machine, store, playTicks } = createApp();
  store.setOptions({ speed: 0.5, assists: ['long-timer'] });
  await playTicks(10);
  machine.interruptScene();
  store.setOptions({ speed: 1 });
  machine.resumeRun();
  machine.finishRun();
  expect(getResultNote(machine.state.value)).toBe('Assisted: 50% speed, longer timer.');
});

test('an achievement is announced and saved in the tick that earns it', async () => {
  const { notices, profile, startRun } = createApp();
  const { run } = await startRun();
  const bot = createBot('regular', run.config);
  while (run.session.getResult().deliveredCount === 0) {
    expect(notices.items.value).toEqual([]);
    run.session.step(bot.getCommands(run.session));
  }
  expect(notices.items.value[0].text).toBe('Wear It Home');
  expect(profile.openTab().save.value.achievements).toContain('first-delivery');
});
