// The steps that hazards are composed of. Every hazard cycles through the phases idle, warning and active.

import type { Coroutine } from '../../core/coroutine.ts';
import { waitSeconds } from '../../core/coroutine.ts';
import type { Hazard, HazardSite } from '../../sim/entities/hazard.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import type { WorldHandle } from '../../sim/rules.ts';

export const WARNING_SECONDS = 1.2;
export const WHOLE_FIELD_SITE: HazardSite = { x: FIELD_WIDTH / 2, y: 0, width: FIELD_WIDTH };

/** Announces that `hazard` is about to reach `targetLevel`, and waits for `seconds`. */
export function* warnOfHazard(
  hazard: Hazard,
  world: WorldHandle,
  targetLevel: number,
  seconds = WARNING_SECONDS,
): Coroutine {
  hazard.update({ phase: 'warning', targetLevel });
  world.emitAction('warned', hazard.kind, hazard);
  yield* waitSeconds(seconds);
}

/** Keeps `hazard` in its active phase while `effect` runs. */
export function* activateHazard(hazard: Hazard, world: WorldHandle, effect: Coroutine): Coroutine {
  hazard.update({ phase: 'active' });
  world.emitAction('acted', hazard.kind, hazard);
  yield* effect;
  hazard.update({ phase: 'idle' });
}
