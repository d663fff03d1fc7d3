import type { Coroutine } from '../../core/coroutine.ts';
import type { Hazard } from '../../sim/entities/hazard.ts';
import { getFloorY } from '../../sim/field.ts';
import type { WorldHandle } from '../../sim/rules.ts';
import type { City } from './city.ts';

/** The hot spring covers all four lanes between these x coordinates. */
export const SPRING = { left: 200, right: 440 } as const;
/** The height of the water above each floor. */
const WATER_DEPTH_UNITS = 4;

/** A dog that touches the water is lost at once. The spring warns while any unsupported dog is above it. */
function* runSpring(spring: Hazard, world: WorldHandle): Coroutine {
  for (;;) {
    const dogsAbove = world.dogs.filter(
      ({ stateId, x }) => (stateId === 'fresh' || stateId === 'loose') && Math.abs(x - spring.x) < spring.width / 2,
    );
    const [firstDog] = dogsAbove;
    if (firstDog && spring.phase === 'idle') world.emitAction('warned', 'spring', firstDog);
    spring.update({ phase: firstDog ? 'warning' : 'idle' });
    for (const dog of dogsAbove) {
      if (dog.bottom > getFloorY(dog.lane) + WATER_DEPTH_UNITS && !dog.isGrounded) continue;
      world.emitAction('acted', 'spring', dog);
      world.loseDog(dog, 'sunk');
    }
    yield;
  }
}

export const YAMANASHI: City = {
  name: 'Yamanashi',
  description: 'A restful soak. Hot dogs do not float.',
  colours: ['#27303f', '#f0a3b5'],
  mapPin: { x: 274, y: 58 },
  routeControlPoint: { x: 302, y: 52 },
  gravity: 544,
  specialFood: 'yakisoba-roll',
  spawnWeights: [
    { kind: 'businessman', weight: 4 },
    { kind: 'towel-man', weight: 4 },
    { kind: 'tourist', weight: 3 },
    { kind: 'jogger', weight: 3.5 },
  ],
  hazard: {
    kind: 'spring',
    behaviour: runSpring,
    sites: [{ x: (SPRING.left + SPRING.right) / 2, y: 0, width: SPRING.right - SPRING.left }],
    hint: 'A dog in the water is lost at once.',
  },
  walkSpeedScale: 0.8,
  intervalScale: 1.2,
  hangScale: 2.5,
  tourTrophyScores: [1000, 7000, 25_000, 70_000, 200_000],
  picnicTrophyScores: [4, 8, 13, 22, 28],
};
