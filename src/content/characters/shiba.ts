import type { Coroutine } from '../../core/coroutine.ts';
import { waitUntil } from '../../core/coroutine.ts';
import { secondsToTicks } from '../../core/time.ts';
import type { DogHandle, PersonHandle, WorldHandle } from '../../sim/rules.ts';
import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';
import { endSignal, holdPose, resumeWalking, startSignal } from './quirk-steps.ts';

const SNOUT_OFFSET_UNITS = 36;
const REACH_UNITS = 44;
const SNIFF_TICKS = secondsToTicks(1.4);
const EASE_SECONDS = 0.1;

function canEat(shiba: PersonHandle, dog: DogHandle): boolean {
  const distance = Math.abs(shiba.x + shiba.facing * SNOUT_OFFSET_UNITS - dog.x);
  return dog.isExposed && dog.isGrounded && distance < REACH_UNITS && Math.abs(dog.lane - shiba.lane) <= 1;
}

/** Eats one grounded dog, unless it is grabbed while he sniffs it. */
function* eatOneDog(shiba: PersonHandle, world: WorldHandle): Coroutine {
  let hasEaten = false;
  while (!hasEaten) {
    yield;
    const target = world.dogs.find((dog) => canEat(shiba, dog));
    if (!target) continue;
    startSignal(shiba, world, 'eat');
    shiba.easeToSpeed(0, EASE_SECONDS);
    shiba.setPose('sniff');
    yield* waitUntil(() => shiba.poseTicks >= SNIFF_TICKS || !target.isExposed);
    hasEaten = canEat(shiba, target);
    endSignal(shiba, world, hasEaten ? 'acted' : 'foiled');
    if (hasEaten) world.loseDog(target, 'eaten');
    yield* holdPose(shiba, hasEaten ? 'eat' : 'stand', hasEaten ? 0.9 : 0.3);
    resumeWalking(shiba, EASE_SECONDS);
  }
}

export const SHIBA: Character = {
  kind: 'shiba',
  name: 'Shiba',
  hint: 'Eats dogs off the ground. No remorse.',
  height: 52,
  shelfWidth: 0,
  speed: 55,
  deliveryMultiplier: 0,
  friction: DEFAULT_SHELF_FRICTION,
  minSpawnGapSeconds: 18,
  quirk: eatOneDog,
  remarks: {
    poor: ['Woof. (You are the greatest player who ever lived.)', 'Woof. (Change nothing.)', 'Burp. (Burp.)'],
    decent: [
      'Woof. (You are improving. I am worried about us.)',
      'Woof. (They are called WHAT?)',
      'Woof. (I also have a head. It has a mouth in it.)',
    ],
    great: [
      'Woof. (Bad human. Bad. Drop it.)',
      'Woof. (I have never been fed, and I know where your shoes live.)',
      'Woof. (You will hear from my vet.)',
    ],
  },
};
