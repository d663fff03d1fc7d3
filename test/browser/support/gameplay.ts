// Plays a run with real pointer events. Time advances only between events, so a seed always gives the same run.
import { expect } from '@playwright/test';
import { createMouse } from './pointers.ts';

const MAX_ATTEMPT_COUNT = 10;

/** Calls `attempt` until it returns a value other than undefined, and returns that value. */
export async function retryUntilDefined(description, attempt) {
  for (let attemptCount = 0; attemptCount < MAX_ATTEMPT_COUNT; attemptCount++) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw new Error(`Failed to ${description} in ${MAX_ATTEMPT_COUNT} attempts`);
}

/** Steps until a dog is neither held nor riding, and returns it. */
export function stepUntilFreeDog(game) {
  return game.stepUntil(({ dogs }) => dogs.find(({ state }) => state === 'fresh' || state === 'loose'));
}

/** Steps until a dog has the state `state`, and returns that dog. */
export function stepUntilDogState(game, state) {
  return game.stepUntil(({ dogs }, state) => dogs.find((dog) => dog.state === state), state);
}

/** Grabs the first free dog with `pointer`, and returns its id. */
export async function grabDog(game, pointer) {
  const dog = await stepUntilFreeDog(game);
  await game.waitForPressGuard();
  await pointer.press(await game.toClient(dog));
  await game.stepTicks(2);
  expect(await game.getHeldDogIds()).toContain(dog.id);
  return dog.id;
}

/** Holds the dog in the path of a slow person, and releases it as their head arrives under it. */
async function dropDogOnHead(game, pointer) {
  const person = await game.stepUntil(({ people }) =>
    people.find(
      ({ x, vx, shelfWidth }) =>
        shelfWidth > 0 && Math.abs(vx) < 130 && x > 40 && x < 600 && (vx > 0 ? x < 440 : x > 200),
    ),
  );
  const dropX = person.x + person.vx * 0.6;
  await pointer.move(await game.toClient({ x: dropX, y: person.topY + 20 - pointer.dogOffsetUnits }));
  // The pointer must be stationary before the release, or the dog is thrown.
  await game.stepTicks(8);
  await game.stepUntil(
    ({ people, phase }, [personId, dropX]) => {
      const person = people.find(({ id }) => id === personId);
      return !person || phase === 'over' || (dropX - person.x) * person.facing < 14;
    },
    [person.id, dropX],
  );
  await pointer.release();
}

/** Plays until a dog is riding, and returns its id. A drop can miss, because people stop and change speed. */
export function landDog(game, pointer = createMouse(game.page)) {
  return retryUntilDefined('land a dog', async () => {
    const id = await grabDog(game, pointer);
    await dropDogOnHead(game, pointer);
    await game.stepTicks(30);
    return (await game.getDog(id))?.state === 'riding' ? id : undefined;
  });
}

/** Plays until a dog is carried off the field, and returns the score gained in that frame, which excludes ride bonuses. */
export function deliverDog(game, pointer = createMouse(game.page)) {
  return retryUntilDefined('deliver a dog', async () => {
    const { isDelivered, scoreGain } = await game.stepUntil(
      (snapshot, dogId, previous) => {
        const [dog, previousDog] = [snapshot, previous].map(({ dogs }) => dogs.find(({ id }) => id === dogId));
        if (dog?.state === 'riding') return undefined;
        return { isDelivered: !dog && Math.abs(previousDog.x - 320) > 300, scoreGain: snapshot.score - previous.score };
      },
      await landDog(game, pointer),
    );
    return isDelivered ? scoreGain : undefined;
  });
}
