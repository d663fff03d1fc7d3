import type { Point } from '../../core/point.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import type { AnimationClock } from '../animation.ts';
import type { SpriteRenderer } from '../canvas/sprite-renderer.ts';

/** Bounds the drawing time of a frame. The oldest effects are discarded first. */
const MAX_EFFECT_COUNT = 160;
/** Longer than any animation that a trigger starts. */
const TRIGGER_RETENTION_TICKS = 300;

/** Behind or in front of people. */
export type DrawLayer = 'back' | 'front';

/** The part of the render context that effects use. */
export interface EffectDrawContext extends AnimationClock {
  readonly renderer: SpriteRenderer;
  /** The frame's interpolated snapshot. */
  readonly snapshot: Snapshot;
}

/** A cosmetic animation that is a function of its age. */
export interface Effect {
  readonly durationTicks: number;
  /** The default is `front`. */
  readonly layer?: DrawLayer;
  draw(context: EffectDrawContext, ageTicks: number): void;
}

/** Starts an animation of a dog, a person, the HUD or the camera. */
type Trigger = 'spawn' | 'squash' | 'hit' | 'drop' | 'fire' | 'score' | 'lives' | 'multiplier' | 'shake';

/** The cosmetic state that recent events leave. The simulation never reads it. */
export class EffectState {
  timeTicks: number;
  /** Eases towards the actual score. */
  displayedScore: number;
  shakeUnits = 0;
  /** Where and when the last life was lost. */
  spotlight: (Point & { readonly startTicks: number }) | null = null;
  #entries: { readonly effect: Effect; readonly startTicks: number }[] = [];
  readonly #triggerTimes = new Map<string, number>();

  constructor(timeTicks = 0, displayedScore = 0) {
    this.timeTicks = timeTicks;
    this.displayedScore = displayedScore;
  }

  /** Records the current time for `trigger`. `entityId` is the id of the dog or person that it applies to. */
  setTrigger(trigger: Trigger, entityId = 0): void {
    for (const [key, timeTicks] of this.#triggerTimes) {
      if (this.timeTicks - timeTicks > TRIGGER_RETENTION_TICKS) this.#triggerTimes.delete(key);
    }
    this.#triggerTimes.set(trigger + entityId, this.timeTicks);
  }

  /** Returns Infinity if `trigger` has no recorded time. */
  getTicksSince(trigger: Trigger, entityId = 0): number {
    return this.timeTicks - (this.#triggerTimes.get(trigger + entityId) ?? -Infinity);
  }

  shakeCamera(amplitudeUnits: number): void {
    this.shakeUnits = amplitudeUnits;
    this.setTrigger('shake');
  }

  add(effect: Effect, delayTicks = 0): void {
    this.#entries = this.#entries
      .filter((entry) => this.timeTicks < entry.startTicks + entry.effect.durationTicks)
      .slice(-MAX_EFFECT_COUNT);
    this.#entries.push({ effect, startTicks: this.timeTicks + delayTicks });
  }

  draw(context: EffectDrawContext, layer: DrawLayer): void {
    for (const { effect, startTicks } of this.#entries) {
      const ageTicks = this.timeTicks - startTicks;
      const isActive = ageTicks >= 0 && ageTicks < effect.durationTicks;
      if (isActive && (effect.layer ?? 'front') === layer) effect.draw(context, ageTicks);
    }
  }
}
