import type { Coroutine } from '../../core/coroutine.ts';
import { tweenEnvelope, waitSeconds } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { Hazard } from '../../sim/entities/hazard.ts';
import type { WorldHandle } from '../../sim/rules.ts';
import type { City } from './city.ts';
import { activateHazard, WHOLE_FIELD_SITE, warnOfHazard } from './hazard-steps.ts';

/** Horizontal, as a multiple of gravity: enough to rock a short tower, and to topple a tall or crooked one. */
const LURCH_GRAVITY_RATIO = 0.38;

/** The carriage alternately brakes and accelerates, which pushes every free dog sideways. */
function* runCarriage(carriage: Hazard, world: WorldHandle, random: Random): Coroutine {
  for (let direction = 1; ; direction = -direction) {
    yield* waitSeconds(random.nextFloat(4.5, 7.5));
    yield* warnOfHazard(carriage, world, direction, 1.5);
    const lurch = tweenEnvelope(0.3, 0.5, (strength) => {
      carriage.update({ level: direction * strength });
      for (const dog of world.dogs) dog.applyAcceleration(carriage.level * LURCH_GRAVITY_RATIO * world.gravity, 0);
    });
    yield* activateHazard(carriage, world, lurch);
  }
}

export const LONDON: City = {
  name: 'London',
  description: 'Please hold on to your lunch.',
  colours: ['#1f2a4d', '#d2453f'],
  mapPin: { x: 149, y: 30 },
  routeControlPoint: { x: 130, y: 36 },
  gravity: 704,
  specialFood: 'pasty',
  spawnWeights: [
    { kind: 'guardsman', weight: 5 },
    { kind: 'punk', weight: 5 },
    { kind: 'cop', weight: 2 },
    { kind: 'muncher', weight: 1 },
  ],
  hazard: { kind: 'lurch', behaviour: runCarriage, sites: [WHOLE_FIELD_SITE], hint: 'After the chime, towers lurch.' },
  tourTrophyScores: [1000, 5000, 12_000, 55_000, 175_000],
  picnicTrophyScores: [4, 8, 13, 20, 25],
};
