import type { Coroutine } from '../../core/coroutine.ts';
import { tween, waitSeconds } from '../../core/coroutine.ts';
import { lerp, smoothstep } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Hazard } from '../../sim/entities/hazard.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, getFloorY } from '../../sim/field.ts';
import type { WorldHandle } from '../../sim/rules.ts';
import type { City } from './city.ts';
import { activateHazard, warnOfHazard } from './hazard-steps.ts';

export const FIRECRACKER_DROP_SECONDS = 0.5;
export const FUSE_SECONDS = 2.2;
const EDGE_MARGIN_UNITS = 90;
const STRING_BOTTOM_Y = getFloorY(2);
/** Units per second. A single rider only hops; higher tower levels are thrown further. */
const TOSS_SPEED = { up: 120, upPerLevel: 25, outwardPerLevel: 20 };

function* explodeString(firecrackers: Hazard, world: WorldHandle): Coroutine {
  const { x, width } = firecrackers;
  const dogsInRange = world.dogs.filter((dog) => dog.isExposed && Math.abs(dog.x - x) < width / 2);
  const destroyedDog = dogsInRange.find(({ stateId }) => stateId !== 'riding');
  if (destroyedDog) world.loseDog(destroyedDog, 'blown-up');
  // The player can't steer a carrier out of range, so riders are only tossed, and can be recovered.
  for (const dog of dogsInRange.filter(({ stateId }) => stateId === 'riding')) {
    const direction = dog.x < x ? -1 : 1;
    dog.setVelocity(
      dog.vx + direction * TOSS_SPEED.outwardPerLevel * dog.towerLevel,
      dog.vy + TOSS_SPEED.up + TOSS_SPEED.upPerLevel * dog.towerLevel,
    );
  }
  yield* waitSeconds(0.5);
}

/** The string spans the field's height, so it reaches towers too. `level` is the burnt ratio of the fuse. */
function* runFirecrackers(firecrackers: Hazard, world: WorldHandle, random: Random): Coroutine {
  for (;;) {
    yield* waitSeconds(random.nextFloat(3.5, 6.5));
    const x = random.nextFloat(EDGE_MARGIN_UNITS, FIELD_WIDTH - EDGE_MARGIN_UNITS);
    firecrackers.update({ x, y: FIELD_HEIGHT, level: 0 });
    yield* warnOfHazard(firecrackers, world, 1, 0);
    yield* tween(FIRECRACKER_DROP_SECONDS, (progress) =>
      firecrackers.update({ y: lerp(FIELD_HEIGHT, STRING_BOTTOM_Y, smoothstep(progress)) }),
    );
    yield* tween(FUSE_SECONDS, (level) => firecrackers.update({ level }));
    yield* activateHazard(firecrackers, world, explodeString(firecrackers, world));
  }
}

export const BEIJING: City = {
  name: 'Beijing',
  description: 'New year, new ways to lose a sausage.',
  colours: ['#401a2c', '#e8a93a'],
  mapPin: { x: 241, y: 48 },
  routeControlPoint: { x: 56, y: 120 },
  gravity: 704,
  specialFood: 'baozi',
  spawnWeights: [
    { kind: 'tourist', weight: 4 },
    { kind: 'lion-dancer', weight: 3 },
    { kind: 'professor', weight: 4 },
    { kind: 'cop', weight: 1.5 },
    { kind: 'muncher', weight: 1 },
  ],
  hazard: {
    kind: 'firecracker',
    behaviour: runFirecrackers,
    sites: [{ x: 0, y: 0, width: 96 }],
    hint: 'Keep dogs out of the firecrackers!',
  },
  tourTrophyScores: [1000, 6000, 18_000, 65_000, 200_000],
  picnicTrophyScores: [4, 8, 13, 20, 25],
};
