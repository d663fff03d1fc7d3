import type { Coroutine } from '../../core/coroutine.ts';
import { tweenEnvelope, waitSeconds } from '../../core/coroutine.ts';
import type { Random } from '../../core/random.ts';
import type { Hazard } from '../../sim/entities/hazard.ts';
import type { WorldHandle } from '../../sim/rules.ts';
import type { City } from './city.ts';
import { activateHazard, WHOLE_FIELD_SITE, warnOfHazard } from './hazard-steps.ts';

/** The peak push on a dog at rest, as a multiple of gravity. A fixed push would topple every tower in low gravity. */
const GUST_GRAVITY_RATIO = 0.46;
/** Units per second. The push on a loose dog falls to zero as it approaches this speed. */
const WIND_SPEED = 330;
/** The ratio of the push that a rider receives. It grows with tower level, so a tower bends and loses its top first. */
const RIDER_EXPOSURE = { base: 0.3, perLevel: 0.1 };
const REVERSAL_PROBABILITY = 0.75;

function applyWind(wind: Hazard, world: WorldHandle, level: number): void {
  wind.update({ level });
  for (const dog of world.dogs) {
    const exposure = RIDER_EXPOSURE.base + RIDER_EXPOSURE.perLevel * dog.towerLevel;
    const pushRatio = dog.stateId === 'riding' ? exposure * level : level - (Math.abs(level) * dog.vx) / WIND_SPEED;
    dog.applyAcceleration(GUST_GRAVITY_RATIO * world.gravity * pushRatio, 0);
  }
}

function* runGusts(wind: Hazard, world: WorldHandle, random: Random): Coroutine {
  for (let direction: number = random.nextSign(); ; direction *= random.nextBoolean(REVERSAL_PROBABILITY) ? -1 : 1) {
    yield* waitSeconds(random.nextFloat(2, 4));
    const peakLevel = direction * random.nextFloat(0.8, 1);
    yield* warnOfHazard(wind, world, peakLevel);
    const holdSeconds = random.nextFloat(1.2, 2);
    const gust = tweenEnvelope(0.9, holdSeconds, (strength) => applyWind(wind, world, peakLevel * strength));
    yield* activateHazard(wind, world, gust);
  }
}

export const CHICAGO: City = {
  name: 'Chicago',
  description: 'All of the wind, none of the ketchup.',
  colours: ['#1d3148', '#6fb8e0'],
  mapPin: { x: 56, y: 44 },
  routeControlPoint: { x: 84, y: -2 },
  gravity: 864,
  specialFood: 'chicago-dog',
  spawnWeights: [
    { kind: 'businessman', weight: 5 },
    { kind: 'professor', weight: 4 },
    { kind: 'jogger', weight: 2 },
    { kind: 'cop', weight: 1.5 },
    { kind: 'muncher', weight: 1 },
    { kind: 'shiba', weight: 1 },
  ],
  hazard: {
    kind: 'gust',
    behaviour: runGusts,
    sites: [WHOLE_FIELD_SITE],
    hint: 'Gusts blow dogs about. Watch the flags.',
  },
  tourTrophyScores: [1000, 6000, 15_000, 65_000, 190_000],
  picnicTrophyScores: [4, 8, 13, 20, 25],
};
