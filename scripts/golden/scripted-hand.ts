// A scripted hand that carries, stacks and throws dogs. It exercises many rules deterministically, and models no player.

import { lerp } from '../../src/core/math.ts';
import { roundPoint } from '../../src/core/point.ts';
import type { Random } from '../../src/core/random.ts';
import { TICK_SECONDS } from '../../src/core/time.ts';
import type { Command } from '../../src/sim/commands.ts';
import { getDistanceToExit, getDropPoint, isInReach } from '../../src/sim/landing-prediction.ts';
import type { Snapshot } from '../../src/sim/snapshot.ts';

const CARRY_TICKS = 14;
const DROP_HEIGHT_UNITS = 6;
const THROW_PROBABILITY = 0.15;
const THROW_SPEED = { maxVx: 500, minVy: 300, maxVy: 800 };
/** The maximum delay between dogs, which lets some of them reach the ground and the city's hazard. */
const MAX_IDLE_TICKS = 50;
/** A head with more riders is preferred as if it were this much further from its exit. */
const STACKING_BONUS_UNITS = 200;

/** Yields each tick's commands for the hand with id `hand`. */
export function* generateHandCommands(
  hand: number,
  getSnapshot: () => Snapshot,
  random: Random,
): Generator<Command[], never> {
  for (;;) {
    for (let idleTicksLeft = random.nextInt(MAX_IDLE_TICKS); idleTicksLeft >= 0; idleTicksLeft--) yield [];
    const dog = getSnapshot().dogs.find(({ state }) => state === 'fresh' || state === 'loose');
    const [carrier] = getSnapshot()
      .people.filter((person) => isInReach(person, 1) && isInReach(person))
      .sort(
        (a, b) =>
          getDistanceToExit(b) - getDistanceToExit(a) + STACKING_BONUS_UNITS * Math.sign(b.riderCount - a.riderCount),
      );
    if (!dog || !carrier) continue;

    yield [{ type: 'grab', hand, ...roundPoint(dog) }];
    let head = carrier;
    for (let tick = 1; tick <= CARRY_TICKS; tick++) {
      head = getSnapshot().people.find(({ id }) => id === carrier.id) ?? head;
      const dropPoint = getDropPoint(head, TICK_SECONDS, DROP_HEIGHT_UNITS, head.vx, getSnapshot().gravity);
      const ratio = tick / CARRY_TICKS;
      yield [
        {
          type: 'move',
          hand,
          ...roundPoint({ x: lerp(dog.x, dropPoint.x, ratio), y: lerp(dog.y, dropPoint.y, ratio) }),
        },
      ];
    }
    const { maxVx, minVy, maxVy } = THROW_SPEED;
    const throwVelocity = { x: random.nextFloat(-maxVx, maxVx), y: random.nextFloat(minVy, maxVy) };
    const { x: vx, y: vy } = roundPoint(random.nextBoolean(THROW_PROBABILITY) ? throwVelocity : { x: head.vx, y: 0 });
    yield [{ type: 'release', hand, vx, vy }];
  }
}
