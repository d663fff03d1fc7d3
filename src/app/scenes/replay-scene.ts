import { signal } from '@preact/signals';
import type { Sound } from '../../audio/sound.ts';
import { clamp } from '../../core/math.ts';
import { secondsToTicks } from '../../core/time.ts';
import type { Replay, ReplayMark } from '../../formats/replay/replay.ts';
import type { SpriteRenderer } from '../../render/canvas/sprite-renderer.ts';
import type { FrameState } from '../../render/frame-state.ts';
import { WorldRenderer } from '../../render/world-renderer.ts';
import { Playback } from '../../replay/playback.ts';
import type { RunConfig } from '../../sim/config.ts';
import type { Scene } from './scene.ts';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4] as const;
export type ReplaySpeed = (typeof REPLAY_SPEEDS)[number];

/** A jump to a mark lands this long before it, so that the viewer sees it happen. */
const LEAD_IN_TICKS = secondsToTicks(1.5);
/** Playback pauses this long after the last frame, which lets its effects finish. */
const TAIL_TICKS = secondsToTicks(1);

function getLeadInTick({ tick }: ReplayMark): number {
  return Math.max(0, tick - LEAD_IN_TICKS);
}

/** Plays a replay's track, with transport controls. */
export class ReplayScene implements Scene {
  readonly replay: Replay;
  readonly config: RunConfig;
  readonly renderer: WorldRenderer;
  /** In ticks, and can be fractional. */
  readonly playhead = signal(0);
  readonly speed = signal<ReplaySpeed>(1);
  readonly isPaused = signal(false);
  readonly #sound: Sound;
  readonly #playback: Playback;
  #tailTicks = 0;

  constructor(sound: Sound, replay: Replay, sprites: SpriteRenderer) {
    this.replay = replay;
    this.config = replay.config;
    this.renderer = new WorldRenderer(sprites, replay.config);
    this.#sound = sound;
    this.#playback = new Playback(replay);
  }

  advance(elapsedTicks: number): void {
    const playback = this.#playback;
    const [fromTick, scaledTicks] = [this.playhead.peek(), elapsedTicks * this.speed.peek()];
    const toTick = Math.min(fromTick + scaledTicks, playback.tickCount);
    const [events, { previous }] = [playback.listEventsBetween(fromTick, toTick), playback.getFrame(fromTick)];
    const { score, pace } = playback.getFrame(toTick).next;
    this.renderer.advance(scaledTicks, score);
    this.renderer.handleEvents(events, previous);
    this.playhead.value = toTick;
    this.#sound.setPace(pace);
    if (this.speed.peek() === 1) this.#sound.playEvents(events);
    this.#tailTicks = toTick < playback.tickCount ? 0 : this.#tailTicks + scaledTicks;
    if (this.#tailTicks > TAIL_TICKS) this.setPaused(true);
  }

  getFrameState(): FrameState {
    return { ...this.#playback.getFrame(this.playhead.peek()), showHud: true, showCursors: true };
  }

  /** Resuming at the end restarts from the beginning. */
  setPaused(isPaused: boolean): void {
    if (!isPaused && this.playhead.peek() >= this.#playback.tickCount) this.seekTo(0);
    this.isPaused.value = isPaused;
  }

  setSpeed(speed: ReplaySpeed): void {
    this.speed.value = speed;
  }

  seekTo(tick: number): void {
    this.renderer.resetTo(this.#playback.getFrame(tick).next);
    this.playhead.value = clamp(tick, 0, this.#playback.tickCount);
  }

  /** Returns the mark that is within `LEAD_IN_TICKS` of `tick`. */
  findMarkNear(tick: number): ReplayMark | undefined {
    return this.replay.marks.findLast((mark) => tick >= getLeadInTick(mark) && tick <= mark.tick + LEAD_IN_TICKS);
  }

  /** After the last mark, it goes to the end. */
  seekToNextMark(): void {
    const mark = this.replay.marks.find((candidate) => getLeadInTick(candidate) > this.playhead.peek());
    this.seekTo(mark ? getLeadInTick(mark) : this.#playback.tickCount);
  }

  /** Goes to the last mark that has been passed, so that two calls go back two marks. */
  seekToPreviousMark(): void {
    const mark = this.replay.marks.findLast(({ tick }) => tick <= this.playhead.peek());
    this.seekTo(mark ? getLeadInTick(mark) : 0);
  }
}
