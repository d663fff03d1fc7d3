import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Dog } from '../entities/dog.ts';
import type { Rules } from '../rules.ts';
import type { GameWorld } from '../world.ts';

/** The full duration of a dog's timer, in seconds. */
export function getTimerDuration({ food }: Dog, rules: Rules): number {
  return food.timerSeconds * rules.timerScale;
}

export function updateTimers(world: GameWorld): void {
  for (const dog of world.dogs) {
    if (dog.state.type === 'riding') dog.expiry.updateRiding();
    else if (world.areTimersEnabled) updateTimer(world, dog);
  }
}

function updateTimer(world: GameWorld, dog: Dog): void {
  const { rules } = world;
  const { expiry, state, isGrounded } = dog;
  const isStarting = expiry.ticksLeft === null;
  if (!expiry.updateOffHead(state.type === 'held', isGrounded, getTimerDuration(dog, rules), rules.timerScale)) return;
  const ticksLeft = expiry.ticksLeft ?? 0;
  if (ticksLeft === 0) {
    world.loseDog(dog, 'expired');
  } else if (isStarting || ticksLeft % TICKS_PER_SECOND === 0) {
    const count = Math.ceil(ticksLeft / TICKS_PER_SECOND);
    world.emit({ type: 'countdown', dogId: dog.id, count, x: dog.x, y: dog.y });
  }
}
