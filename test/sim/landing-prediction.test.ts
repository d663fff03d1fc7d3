import { expect, test } from 'vitest';
import { PERSON_IDS } from '../../src/sim/ids.ts';
import { predictLandingHead } from '../../src/sim/landing-prediction.ts';
import { createTestGame, getSuccessRatio } from '../support/test-game.ts';

test.each([
  { personCount: 1, minAccuracy: 0.97 },
  { personCount: 6, minAccuracy: 0.93 },
])('predictLandingHead has an accuracy of $minAccuracy among $personCount people', ({ personCount, minAccuracy }) => {
  let predictedLandingCount = 0;
  const accuracy = getSuccessRatio(200, (seed) => {
    const game = createTestGame({ seed });
    const { random, world } = game;
    for (let index = 0; index < personCount; index++) {
      const spawn = { x: random.nextFloat(160, 480), lane: random.nextInt(4), facing: random.nextSign() };
      game.addWalkingPerson(random.pickWeighted(PERSON_IDS), spawn);
    }
    const target = random.pickWeighted(world.people);
    if (target.shelfWidth > 0) game.stackDogs(target, random.nextInt(3), { gapSeconds: 0.2 });
    const dog = game.addHeldDog();
    const release = {
      x: Math.round(target.x + random.nextFloat(-60, 60)),
      y: Math.round(target.topY + random.nextFloat(-40, 80)),
      vx: random.nextInt(200) - 100,
    };
    const predictedHead = predictLandingHead(game.snapshot.people, release, release.vx, world.gravity);
    game.releaseAt(release);
    game.waitUntil(() => dog.rideHistory.hasLanded || dog.isGrounded);
    if (predictedHead) predictedLandingCount++;
    return game.listEvents('landed', { dogId: dog.id })[0]?.personId === predictedHead?.id;
  });
  expect(predictedLandingCount).toBeGreaterThan(80);
  expect(accuracy).toBeGreaterThanOrEqual(minAccuracy);
});
