import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/formats/save/options.ts';
import { getLifetimeStats } from '../../src/progress/lifetime-stats.ts';
import { getStanding, isCityUnlocked } from '../../src/progress/records.ts';
import { exportSave, importSave } from '../../src/progress/save-transfer.ts';
import { SAVE_STORAGE_KEY } from '../../src/storage/save-slots.ts';
import { createBrowserProfile, createDelivery, startTracker, trackRun } from '../support/progress-builders.ts';

const sampleText = readFileSync(new URL('../fixtures/samples/save-v1.json', import.meta.url), 'utf8');
const getBestScore = (store, mode = 'tour') => getStanding(store.save.value, mode, 'philadelphia').best;

test('progress and options persist across a reload', () => {
  const profile = createBrowserProfile();
  const store = profile.openTab();
  expect(store.options.value).toEqual(DEFAULT_OPTIONS);
  const options = { speed: 0.5, name: '<b>🌭</b>', keys: { grab: ['KeyJ'] }, buttons: { grab: [2] } };
  store.setOptions(options);
  store.markHintSeen('cop');
  store.finishLesson();
  trackRun(store, { events: [createDelivery()], result: { score: 125 } });
  const reloaded = profile.openTab();
  expect(reloaded.save.value).toEqual(store.save.value);
  expect(reloaded.save.value).toMatchObject({ seenHints: ['cop'], isLessonDone: true });
  expect(reloaded.options.value).toEqual({ ...DEFAULT_OPTIONS, ...options });
  expect(profile.notices).toEqual([]);
});

test('subscribers are notified only of changes, until they unsubscribe', () => {
  const store = createBrowserProfile().openTab();
  const listener = vi.fn();
  const unsubscribe = store.save.subscribe(listener);
  // A signal calls a new subscriber immediately.
  listener.mockClear();
  store.markHintSeen('cop');
  store.markHintSeen('cop');
  store.reloadSave();
  unsubscribe();
  store.markHintSeen('jogger');
  expect(listener).toHaveBeenCalledOnce();
});

test('an option out of range throws', () => {
  const store = createBrowserProfile().openTab();
  expect(() => store.setOptions({ speed: 0.2 })).toThrow('0.5');
  expect(() => store.setOptions({ name: 'x'.repeat(21) })).toThrow('20');
  expect(store.options.value).toEqual(DEFAULT_OPTIONS);
});

test('the latest choice wins after the clock is set back', () => {
  const profile = createBrowserProfile();
  const store = profile.openTab();
  store.setOptions({ muted: true });
  profile.time = 0;
  store.setOptions({ muted: false });
  expect(profile.openTab().options.value.muted).toBe(false);
});

test('two tabs both keep their records, statistics and options', () => {
  const profile = createBrowserProfile();
  const [firstTab, secondTab] = [profile.openTab(), profile.openTab()];
  const [tour, rush] = [startTracker(firstTab), startTracker(secondTab, { mode: 'rush-hour' })];
  for (const tracker of [tour, rush, tour, rush]) {
    tracker.emitEvent(createDelivery());
    tracker.saveCheckpoint({ score: tracker === tour ? 300 : 400 });
  }
  firstTab.setOptions({ muted: true });
  secondTab.setOptions({ xray: true });
  firstTab.reloadSave();
  for (const store of [firstTab, secondTab, profile.openTab()]) {
    expect([getBestScore(store), getBestScore(store, 'rush-hour')]).toEqual([300, 400]);
    expect(getLifetimeStats(store.save.value)).toMatchObject({ runs: 2, delivered: 4, points: 700 });
    expect(store.options.value).toMatchObject({ muted: true, xray: true });
  }
});

test('two tabs that write in the same instant both keep their counts', () => {
  const profile = createBrowserProfile();
  profile.openTab().finishLesson();
  const tabs = [profile.openTab(), profile.openTab()];
  const textBefore = profile.items.get(SAVE_STORAGE_KEY);
  for (const [index, tab] of tabs.entries()) {
    tab.setTabIndex(index);
    // Neither tab has seen the other's write.
    profile.items.set(SAVE_STORAGE_KEY, textBefore);
    trackRun(tab, { events: [createDelivery({ height: 2 + index })] });
  }
  for (const tab of tabs) tab.reconcileSave();
  expect(getLifetimeStats(profile.openTab().save.value)).toMatchObject({ runs: 2, delivered: 5 });

  // Once they agree, neither writes again: a write would fail, and give a notice.
  profile.isFull = true;
  for (const tab of tabs) tab.reconcileSave();
  expect(profile.notices).toEqual([]);
});

test.each(['isBlocked', 'isFull'])(
  'storage with %s gives one notice, and is written once it recovers',
  (failureFlag) => {
    const profile = createBrowserProfile({ [SAVE_STORAGE_KEY]: sampleText });
    profile[failureFlag] = true;
    const store = profile.openTab();
    trackRun(store, { result: { score: 999_999 } });
    store.markHintSeen('cop');
    expect(getBestScore(store)).toBe(999_999);
    expect([profile.notices, store.isUnsaved.value]).toEqual([['unavailable'], true]);
    profile[failureFlag] = false;
    store.finishLesson();
    expect(store.isUnsaved.value).toBe(false);
    expect(getBestScore(profile.openTab())).toBe(999_999);
    expect(isCityUnlocked(profile.openTab().save.value, 'london')).toBe(true);
  },
);

describe('a stored save that cannot be read in full', () => {
  test.each([
    ['truncated', sampleText.slice(0, sampleText.indexOf('"peaks"')), 'damaged'],
    ['wrongly typed', sampleText.replace(/"runs": \d+/, '"runs": "many"').replace('"new-york"', '7'), 'damaged'],
    ['newer', sampleText.replace('"version": 1', '"version": 2, "pets": []'), 'newer-version'],
  ])('%s: recovers the valid parts, gives one notice, and is not overwritten', (_, text, notice) => {
    const profile = createBrowserProfile({ [SAVE_STORAGE_KEY]: text });
    const store = profile.openTab();
    expect(isCityUnlocked(store.save.value, 'london')).toBe(true);
    expect(getLifetimeStats(store.save.value).delivered).toBe(
      getLifetimeStats(createBrowserProfile({ [SAVE_STORAGE_KEY]: sampleText }).openTab().save.value).delivered,
    );
    trackRun(store, { result: { score: 999_999 } });
    expect(getBestScore(profile.openTab())).toBe(999_999);
    expect(profile.items.get(SAVE_STORAGE_KEY)).toBe(text);
    expect(profile.notices).toEqual([notice]);
  });

  test.each(['null', '[]', '7', '{}', 'mustard'])('%s is not overwritten', (text) => {
    const profile = createBrowserProfile({ [SAVE_STORAGE_KEY]: text });
    profile.openTab().finishLesson();
    expect(profile.openTab().save.value.isLessonDone).toBe(true);
    expect(profile.items.get(SAVE_STORAGE_KEY)).toBe(text);
  });

  test('an empty string starts a new save, with no notice', () => {
    const profile = createBrowserProfile({ [SAVE_STORAGE_KEY]: '' });
    profile.openTab().finishLesson();
    expect(profile.openTab().save.value.isLessonDone).toBe(true);
    expect(profile.notices).toEqual([]);
  });
});

describe('erasing', () => {
  test('is not undone by another tab, even one with a run in progress', () => {
    const profile = createBrowserProfile({ [SAVE_STORAGE_KEY]: sampleText });
    const [erasingTab, otherTab] = [profile.openTab(), profile.openTab()];
    const tracker = startTracker(otherTab);
    erasingTab.eraseProgress();
    tracker.emitEvent(createDelivery());
    const expectedOutcome = { isRecord: false, previousBest: null, uncountedReason: 'erased', achievements: [] };
    expect(tracker.finishRun({ score: 999_999 })).toMatchObject(expectedOutcome);
    otherTab.setOptions({ muted: true });
    for (const store of [otherTab, profile.openTab()]) {
      expect(store.save.value).toMatchObject({ unlockedCities: [], achievements: [] });
      expect([getBestScore(store), getLifetimeStats(store.save.value).delivered]).toEqual([null, undefined]);
    }
  });

  test('removes unreadable saves and the name, and keeps the controls', () => {
    const profile = createBrowserProfile({ [SAVE_STORAGE_KEY]: 'mustard' });
    const store = profile.openTab();
    store.setOptions({ name: 'Frank', bigHeads: true, keys: { grab: ['KeyJ'] } });
    store.eraseProgress();
    expect([...profile.items.values()].join()).not.toMatch(/mustard|Frank/);
    expect(profile.openTab().options.value).toEqual({ ...DEFAULT_OPTIONS, keys: { grab: ['KeyJ'] } });
  });

  test('is undone by importing a backup, which merges with later progress', async () => {
    const store = createBrowserProfile().openTab();
    trackRun(store, { events: [createDelivery({ height: 3 })] });
    const backup = new Blob([(await exportSave(store)).text]);
    store.eraseProgress();
    trackRun(store, { events: [createDelivery({ height: 2 })] });
    await importSave(store, backup);
    expect(getLifetimeStats(store.save.value).delivered).toBe(5);
  });
});
