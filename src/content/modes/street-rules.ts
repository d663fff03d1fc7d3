// The rules that World Tour, the Daily Special and Rush Hour share.

import { Random } from '../../core/random.ts';
import { secondsToTicks } from '../../core/time.ts';
import type { EventHandlers } from '../../sim/events.ts';
import { FIELD_HEIGHT } from '../../sim/field.ts';
import type { Rules, WorldHandle } from '../../sim/rules.ts';
import type { RunSettings } from '../run-settings.ts';
import { MAX_LIVES } from '../run-settings.ts';
import { getDeliveryScore, SCORING_LISTENER } from '../scoring.ts';

/** One for each thumb. */
const MAX_HELD_DOGS = 2;
/** After a life is lost, further losses are free for this long, so that one fallen tower doesn't end a run. */
const GRACE_TICKS = secondsToTicks(2);

/** Holding more than `MAX_HELD_DOGS` starts their timers. Otherwise ten fingers could save dogs up for every tower. */
const HOARDING_LISTENER: EventHandlers<WorldHandle> = {
  grabbed: ({ heldCount }, { dogs }) => {
    if (heldCount <= MAX_HELD_DOGS) return;
    for (const dog of dogs) if (dog.stateId === 'held') dog.startExpiry();
  },
};

/** A lost dog costs a life, and a tickle restores one. `initialLives` is null for unlimited lives. */
export function enableLives(world: WorldHandle, initialLives: number | null): void {
  let graceEndTick = 0;
  world.updateStatus({ lives: initialLives });
  world.addListener({
    lost: ({ isBonus, cause, x, y }) => {
      const { lives, isLessonActive } = world.status;
      if (isBonus || isLessonActive || lives === null || world.tick < graceEndTick) return;
      graceEndTick = world.tick + GRACE_TICKS;
      world.updateStatus({ lives: lives - 1 });
      world.emit({ type: 'life-lost', cause, lives: lives - 1, x, y });
      if (lives === 1) world.endRun('lives');
    },
    tickled: ({ x, y }) => {
      const { lives } = world.status;
      if (lives === null || lives >= MAX_LIVES || world.isOver) return;
      world.updateStatus({ lives: lives + 1 });
      world.emit({ type: 'life-gained', lives: lives + 1, x, y });
    },
  });
}

function startHazards(world: WorldHandle, { hazard, seed }: RunSettings): void {
  hazard?.sites.forEach((site, index) => {
    const random = new Random(seed, `hazard ${index}`);
    world.startCoroutine(hazard.behaviour(world.addHazard(hazard.kind, site), world, random));
  });
}

/** Adds a ceiling, scoring, the hoarding rule and the city's hazard. `startMode` adds the rest. */
export function createStreetRules(settings: RunSettings, startMode: (world: WorldHandle) => void): Rules {
  const { gravity, frictionScale, timerScale } = settings;
  return {
    gravity,
    frictionScale,
    timerScale,
    ceilingY: FIELD_HEIGHT,
    getDeliveryScore,
    start(world) {
      world.addListener(SCORING_LISTENER);
      world.addListener(HOARDING_LISTENER);
      startHazards(world, settings);
      startMode(world);
    },
  };
}
