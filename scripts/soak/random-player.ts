import type { Point } from '../../src/core/point.ts';
import { Random } from '../../src/core/random.ts';
import { type Command, MAX_HANDS, MAX_THROW_SPEED } from '../../src/sim/commands.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/sim/field.ts';
import type { Snapshot } from '../../src/sim/snapshot.ts';
import type { SnapshotPlayer } from './invariants.ts';

/** Generates random commands. Most target dogs and heads, so that towers form; outliers target any point. */
export function createRandomPlayer(seed: number): SnapshotPlayer {
  // The stream name determines every run, including the regression seeds in tests.
  const random = new Random(seed, 'monkey');
  const handCount = 1 + random.nextInt(MAX_HANDS);
  const actionProbability = random.nextFloat(0.02, 0.5);
  const outlierProbability = random.nextFloat(0, 0.5);
  const addJitter = (value: number, spread: number): number => Math.round(value + random.nextFloat(-spread, spread));
  const pickPoint = (targets: readonly Point[]): Point => {
    if (targets.length === 0 || random.nextBoolean(outlierProbability)) {
      return { x: addJitter(FIELD_WIDTH / 2, FIELD_WIDTH), y: addJitter(FIELD_HEIGHT / 2, FIELD_HEIGHT) };
    }
    const { x, y } = random.pickWeighted(targets);
    return { x: addJitter(x, 12), y: addJitter(y, 30) };
  };

  return (snapshot: Snapshot): Command[] => {
    const commands: Command[] = [];
    while (random.nextBoolean(actionProbability)) {
      const hand = random.nextInt(handCount);
      if (!snapshot.dogs.some((dog) => dog.handId === hand) || random.nextBoolean(outlierProbability / 4)) {
        const dogs = snapshot.dogs.filter(
          ({ state }) => state !== 'riding' || random.nextBoolean(outlierProbability / 4),
        );
        commands.push({ type: 'grab', hand, ...pickPoint(dogs) });
      }
      commands.push({
        type: 'move',
        hand,
        ...pickPoint(snapshot.people.map(({ topX, topY }) => ({ x: topX, y: topY }))),
      });
      const maxSpeed = random.nextBoolean(outlierProbability) ? 2 * MAX_THROW_SPEED : 100;
      if (random.nextBoolean(0.4))
        commands.push({ type: 'release', hand, vx: addJitter(0, maxSpeed), vy: addJitter(0, maxSpeed) });
    }
    return commands;
  };
}
