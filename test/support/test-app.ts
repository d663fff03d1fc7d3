// The app in Node, with the real state machine, scenes, session and stores. Only output devices are stubs.
import { signal } from '@preact/signals';
import { vi } from 'vitest';
import { restoreUnfinishedRun } from '../../src/app/bootstrap.ts';
import { NoticeQueue } from '../../src/app/notices.ts';
import { StateMachine } from '../../src/app/state-machine.ts';
import { UnfinishedRunStore } from '../../src/storage/unfinished-run-store.ts';
import { createBrowserProfile } from './progress-builders.ts';

export const DEFAULT_REQUEST = { city: 'philadelphia', mode: 'tour', seed: 1 };

/** Opens one page of `profile`. There are no Web Locks, so every earlier page counts as closed. */
export function createApp(profile = createBrowserProfile()) {
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('reportError', vi.fn());
  const loadRenderer = vi.fn(async () => ({ assets: {} }));
  const services = {
    store: profile.openTab(),
    unfinishedRuns: new UnfinishedRunStore(profile.getStorage),
    sound: { playCue() {}, playEvents() {}, setPace() {} },
    notices: new NoticeQueue(),
    graphics: { loadRenderer },
    input: { devices: [], lastDevice: signal('pointer'), keyNames: signal({}) },
  };
  const machine = new StateMachine(services);
  const waitForState = (name) =>
    vi.waitUntil(() => machine.state.value.name === name && machine.state.value, { interval: 1, timeout: 60_000 });

  /** Resolves to the scene. */
  async function startRun(request = DEFAULT_REQUEST) {
    machine.startRun(request);
    return (await waitForState('playing')).scene;
  }

  return {
    ...services,
    profile,
    machine,
    loadRenderer,
    waitForState,
    startRun,
    playTicks: async (tickCount) => (await startRun()).advance(tickCount),
    /** Sets the profile's unfinished run as pending, as start-up does, and opens it. Resolves to the run. */
    async openUnfinishedRun() {
      const run = await restoreUnfinishedRun(services);
      machine.setPendingRun(run);
      machine.openPendingRun();
      return run;
    },
  };
}
