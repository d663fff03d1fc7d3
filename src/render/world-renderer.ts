import { lerp } from '../core/math.ts';
import type { RunConfig } from '../sim/config.ts';
import { dispatchGameEvent, type GameEvent } from '../sim/events.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import { getOscillation } from './animation.ts';
import type { SpriteRenderer } from './canvas/sprite-renderer.ts';
import { EffectState } from './effects/effect-state.ts';
import { EVENT_EFFECTS } from './effects/event-effects.ts';
import { type FrameState, interpolateSnapshot } from './frame-state.ts';
import { drawCursors, drawLandingMarkers, drawSelection } from './overlays/cursors.ts';
import { drawHud } from './overlays/hud.ts';
import { drawPersonIndicators } from './overlays/person-indicators.ts';
import { drawWarnings } from './overlays/warnings.ts';
import { drawXray } from './overlays/xray.ts';
import type { RenderContext } from './render-context.ts';
import { drawDog, drawDogShadow, findUrgentDog } from './world/dogs.ts';
import { drawHazards } from './world/hazards.ts';
import { drawPerson, drawPersonShadow } from './world/people.ts';
import { drawBackground, drawForeground } from './world/scenery.ts';

const SHAKE_TICKS = 14;
/** The ratio of its distance from the actual score that the displayed score covers in one tick. */
const SCORE_EASE_PER_TICK = 0.2;
const SPOTLIGHT = { durationTicks: 14, startRadius: 420, endRadius: 84, maxAlpha: 0.55 };

/** Draws one run from its snapshots and events, and never modifies them. */
export class WorldRenderer {
  readonly #renderer: SpriteRenderer;
  readonly #config: RunConfig;
  #effects = new EffectState();

  constructor(renderer: SpriteRenderer, config: RunConfig) {
    this.#renderer = renderer;
    this.#config = config;
  }

  /** Starts the effects of `events`. `previous` is the snapshot from before them. */
  handleEvents(events: readonly GameEvent[], previous: Snapshot): void {
    for (const event of events) dispatchGameEvent(EVENT_EFFECTS, event, { effects: this.#effects, previous });
  }

  /** Advances the animation clock by `ticks`, which can be fractional, and eases the displayed score to `score`. */
  advance(ticks: number, score: number): void {
    this.#effects.timeTicks += ticks;
    this.#effects.displayedScore = lerp(score, this.#effects.displayedScore, (1 - SCORE_EASE_PER_TICK) ** ticks);
  }

  /** Ends the displayed score's easing, for a frame that stays on screen. */
  settleScore(score: number): void {
    this.#effects.displayedScore = score;
  }

  /** Discards every effect, for a seek in a replay or a run that resumes. */
  resetTo({ tick, score }: Snapshot): void {
    this.#effects = new EffectState(tick, score);
  }

  draw(frame: FrameState, reducedMotion: boolean): void {
    const [renderer, effects, snapshot] = [this.#renderer, this.#effects, interpolateSnapshot(frame)];
    const context: RenderContext = {
      renderer,
      frame,
      snapshot,
      urgentDog: findUrgentDog(snapshot.dogs),
      effects,
      timeTicks: effects.timeTicks,
      reducedMotion,
    };
    const shakeUnits = effects.shakeUnits * Math.max(0, 1 - effects.getTicksSince('shake') / SHAKE_TICKS);
    renderer.setCamera({
      x: shakeUnits * getOscillation(context, 5),
      y: Math.round(snapshot.cameraY) + shakeUnits * getOscillation(context, 7),
    });
    drawWorld(context);
    if (frame.outlines) drawXray(context, frame.outlines);
    renderer.setCamera({ x: 0, y: 0 });
    if (frame.showHud) drawHud(context, this.#config);
  }
}

/** Draws the layers that move with the camera, from back to front. */
function drawWorld(context: RenderContext): void {
  const { snapshot, effects, urgentDog } = context;
  drawBackground(context);
  drawHazards(context, 'back');
  effects.draw(context, 'back');
  for (const person of snapshot.people) drawPersonShadow(context, person);
  for (const dog of snapshot.dogs) drawDogShadow(context, dog);
  for (const person of snapshot.people.toSorted((a, b) => b.lane - a.lane)) drawPerson(context, person);
  drawForeground(context);
  drawHazards(context, 'front');
  drawPersonIndicators(context);
  drawLandingMarkers(context);
  // Dogs without a carrier ignore lane order, so that a person never hides one that the player must grab.
  for (const dog of snapshot.dogs) if (dog.carrierId === null && dog !== urgentDog) drawDog(context, dog);
  drawGameOverSpotlight(context);
  effects.draw(context, 'front');
  if (urgentDog) drawDog(context, urgentDog);
  drawSelection(context);
  drawWarnings(context);
  drawCursors(context);
}

function drawGameOverSpotlight({ renderer, effects: { spotlight }, timeTicks }: RenderContext): void {
  if (!spotlight) return;
  const progress = Math.min(1, (timeTicks - spotlight.startTicks) / SPOTLIGHT.durationTicks);
  const radius = lerp(SPOTLIGHT.startRadius, SPOTLIGHT.endRadius, progress);
  renderer.drawSpotlight(spotlight, radius, SPOTLIGHT.maxAlpha * progress);
}
