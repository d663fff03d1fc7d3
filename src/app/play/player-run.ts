import { signal } from '@preact/signals';
import { ASSISTS } from '../../content/assists.ts';
import { MODES } from '../../content/modes/index.ts';
import { secondsToTicks } from '../../core/time.ts';
import { encodeCommands } from '../../formats/replay/commands.ts';
import type { Replay } from '../../formats/replay/replay.ts';
import { RULES_ID } from '../../formats/rules-id.ts';
import type { RunBaseline, TimeControls, UnfinishedRun } from '../../formats/unfinished-run.ts';
import { decodeCommandSegments } from '../../formats/unfinished-run.ts';
import { createRunBaseline } from '../../progress/run-baseline.ts';
import { ProgressTracker, type RunOutcome } from '../../progress/tracker.ts';
import { Recorder } from '../../replay/recorder.ts';
import { createRecordedSource, Session, type TickListener, type TickResult } from '../../session/session.ts';
import type { TimedCommand } from '../../sim/commands.ts';
import type { RunConfig } from '../../sim/config.ts';
import type { RunResult, Snapshot } from '../../sim/snapshot.ts';
import { storeReplay } from '../../storage/replay-store.ts';
import type { ClaimedRun, RunSlot } from '../../storage/unfinished-run-store.ts';
import type { Services } from '../context.ts';
import { announceAchievement } from '../context.ts';
import { type RunRequest, recreateRequest, resolveRunConfig } from '../run-request.ts';
import { addPause, countPausesLeft, listTimeAssists } from './time-controls.ts';
import { TowerSnapshotSelector } from './tower-snapshot.ts';

/** A tab can be killed without warning, so the run and its progress are saved at this interval. */
const CHECKPOINT_TICKS = secondsToTicks(4);
/** A stored run is simulated in slices of this many ticks: short ones behind a moving scene, and otherwise long ones. */
const SLICE_TICKS = { background: 30, awaited: 600 };

/** Everything that the end screen shows about a finished run. */
export interface RunReport {
  readonly result: RunResult;
  readonly outcome: RunOutcome;
  /** Null in a mode that isn't recorded. */
  readonly replay: Replay | null;
  /** The best view of the tallest tower, or null if there was none. */
  readonly towerSnapshot: Snapshot | null;
}

/** A run that the player plays, with all that is stored about it. It needs no scene, and can outlive several. */
export class PlayerRun {
  readonly request: RunRequest;
  readonly config: RunConfig;
  readonly baseline: RunBaseline;
  readonly session: Session;
  /** The ratio of a stored run that has been simulated again. */
  readonly restoredRatio = signal(0);
  /** Called after each tick that is played. */
  sceneListeners: readonly TickListener[] = [];
  readonly #services: Services;
  readonly #slot: RunSlot;
  readonly #tracker: ProgressTracker;
  readonly #recorder: Recorder | null;
  readonly #towerSelector = new TowerSnapshotSelector();
  readonly #commandSegments: unknown[];
  #unsavedCommands: TimedCommand[] = [];
  #timeControls: TimeControls;
  /** Defined until a stored run has been simulated up to the tick at which it was stored. */
  #storedRun: UnfinishedRun | undefined;
  #restoration = Promise.resolve(true);
  #sliceTicks = SLICE_TICKS.background;
  #report: RunReport | undefined;

  private constructor(services: Services, request: RunRequest, slot: RunSlot, storedRun?: UnfinishedRun) {
    const { store } = services;
    const config = storedRun?.config ?? resolveRunConfig(request, store);
    const baseline = storedRun?.baseline ?? createRunBaseline(store.save.peek(), config, request.day, store.getTime());
    this.request = request;
    this.config = config;
    this.baseline = baseline;
    this.session = new Session(config, [(result) => this.#handleTick(result)]);
    this.#services = services;
    this.#slot = slot;
    this.#storedRun = storedRun;
    this.#commandSegments = [...(storedRun?.commandSegments ?? [])];
    this.#timeControls = storedRun?.timeControls ?? { minSpeed: store.options.peek().speed, pauseTicks: [] };
    this.#recorder = MODES[config.mode].isRecorded ? new Recorder(config) : null;
    const trackedRun = { config, baseline, challenge: request.challenge, achievementIds: storedRun?.achievementIds };
    this.#tracker = new ProgressTracker(store, trackedRun, (earned) => announceAchievement(services, earned));
    if (this.#isSlowed) this.#tracker.markAssisted();
  }

  static startRun(services: Services, request: RunRequest): PlayerRun {
    services.store.reloadSave();
    return new PlayerRun(services, request, services.unfinishedRuns.createSlot());
  }

  /** Starts to simulate a stored run in the background. */
  static restoreRun(services: Services, { run: storedRun, slot }: ClaimedRun): PlayerRun {
    const run = new PlayerRun(services, recreateRequest(storedRun), slot, storedRun);
    // An exception from the simulation is one more way of failing to reach the stored state.
    run.#restoration = run.#simulateStoredRun(storedRun).catch(() => false);
    return run;
  }

  /** Undefined until the run is over. */
  get report(): RunReport | undefined {
    return this.#report;
  }

  get score(): number {
    return (this.#storedRun ?? this.session.snapshot).score;
  }

  get wasErased(): boolean {
    return this.#tracker.wasErased;
  }

  get isFirstTry(): boolean {
    return this.baseline.isFirstTry && !this.wasErased;
  }

  /** Whether one more pause, soon after the current one, would make the run assisted. */
  get isAtPauseLimit(): boolean {
    const { tick } = this.session;
    return !this.#isSlowed && countPausesLeft(this.#previewTimeControls().pauseTicks, tick) === 0;
  }

  /** The names of every assist that the run has had, or will have if it resumes now. */
  listAssistNames(): string[] {
    const timeAssists = listTimeAssists(this.#report ? this.#timeControls : this.#previewTimeControls());
    return [...timeAssists, ...this.config.assists.map((id) => ASSISTS[id].name)];
  }

  /** Speeds up the simulation of a stored run. Resolves to false if that doesn't reach the stored state. */
  waitUntilRestored(): Promise<boolean> {
    this.#sliceTicks = SLICE_TICKS.awaited;
    return this.#restoration;
  }

  /** Saves the run in case the player never returns to it. */
  saveRun(): void {
    if (this.#report || this.#storedRun || this.session.tick === 0) return;
    this.#saveCheckpoint();
    this.#saveReplay();
  }

  /** Counts the pause that is ending, and applies any change of the speed option. */
  recordResume(): void {
    this.#timeControls = this.#previewTimeControls();
    if (this.#isSlowed) this.#tracker.markAssisted();
  }

  /** Deletes the stored run. It keeps what it has earned and its replay, and is never offered again. */
  close(): void {
    if (!this.#storedRun) this.#slot.close();
    else void this.#restoration.then(() => this.#slot.close());
  }

  get #isSlowed(): boolean {
    return listTimeAssists(this.#timeControls).length > 0;
  }

  /** The speed option can change only during a pause. A mode with no limit has no time to gain by pausing. */
  #previewTimeControls(): TimeControls {
    const minSpeed = Math.min(this.#timeControls.minSpeed, this.#services.store.options.peek().speed);
    const controls = { ...this.#timeControls, minSpeed };
    return MODES[this.config.mode].limit === 'none' ? controls : addPause(controls, this.session.tick);
  }

  async #simulateStoredRun(storedRun: UnfinishedRun): Promise<boolean> {
    const { session } = this;
    const source = createRecordedSource(decodeCommandSegments(storedRun));
    while (!session.isOver && session.tick < storedRun.tickCount) {
      await new Promise((resolve) => setTimeout(resolve));
      session.run(source, Math.min(storedRun.tickCount, session.tick + this.#sliceTicks));
      this.restoredRatio.value = session.tick / storedRun.tickCount;
    }
    if (session.isOver || session.getHash() !== storedRun.hash) return false;
    this.#tracker.markSaved(session.getResult());
    this.#storedRun = undefined;
    // The earlier page may have closed before IndexedDB had stored it.
    this.#saveReplay();
    return true;
  }

  #handleTick(tickResult: TickResult): void {
    const { run, commands, events } = tickResult;
    this.#recorder?.onTick(tickResult);
    this.#tracker.onTick(tickResult);
    this.#towerSelector.addSnapshot(run.snapshot);
    if (this.#storedRun) return;

    for (const command of commands) this.#unsavedCommands.push({ ...command, tick: run.tick - 1 });
    // The first tick is a checkpoint, so that closing the tab after a bad start doesn't give another first try.
    const isDue = run.tick % CHECKPOINT_TICKS === 1 || (events.length > 0 && this.#tracker.hasDueAchievement());
    if (run.isOver) this.#finishRun();
    else if (isDue) this.#saveCheckpoint();
    for (const listener of this.sceneListeners) listener(tickResult);
  }

  #finishRun(): void {
    const result = this.session.getResult();
    this.#slot.close();
    this.#report = {
      result,
      outcome: this.#tracker.finishRun(result),
      replay: this.#saveReplay(),
      towerSnapshot: this.#towerSelector.getSnapshot(result.tallestTower),
    };
  }

  /** Writes the progress and the run together, so that a resumed run counts each tick once. */
  #saveCheckpoint(): void {
    const { session, request, config, baseline } = this;
    const result = session.getResult();
    this.#tracker.saveCheckpoint(result);
    if (this.wasErased) {
      this.#slot.close();
      return;
    }
    if (this.#unsavedCommands.length > 0) this.#commandSegments.push(encodeCommands(this.#unsavedCommands));
    this.#unsavedCommands = [];
    this.#slot.writeRun({
      rulesId: RULES_ID,
      config,
      isSeedFixed: request.seed !== undefined,
      day: request.day,
      challenge: request.challenge,
      baseline,
      timeControls: this.#timeControls,
      achievementIds: this.#tracker.achievements.map(({ id }) => id),
      tickCount: result.tickCount,
      score: result.score,
      hash: session.getHash(),
      commandSegments: this.#commandSegments,
    });
  }

  /** A run with no score isn't stored, so that restarts can't push real runs out of Reruns. */
  #saveReplay(): Replay | null {
    const { store } = this.#services;
    const { startedAt, uncountedReason } = this.baseline;
    const metadata = {
      startedAt,
      day: this.request.day,
      isSlowed: this.#isSlowed,
      isUncounted: uncountedReason !== null,
    };
    const replay = this.#recorder?.getReplay(metadata) ?? null;
    store.reloadSave();
    if (replay && replay.result.score > 0 && !this.wasErased)
      void storeReplay(replay, 'played', store.save.peek().bests);
    return replay;
  }
}
