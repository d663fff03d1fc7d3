// One slow carrier, with no timers or reachable ceiling. The score is the height of the tallest stable tower.

import type { Coroutine } from '../../core/coroutine.ts';
import { lerp } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { Random } from '../../core/random.ts';
import { secondsToTicks } from '../../core/time.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import type { DogHandle, FoodSpec, PersonHandle, PersonSpec, Rules, WorldHandle } from '../../sim/rules.ts';
import { CHARACTERS } from '../characters/index.ts';
import { holdPose, resumeWalking, stopWalking, walkToProgress } from '../characters/quirk-steps.ts';
import type { RunSettings } from '../run-settings.ts';
import { addScore } from '../scoring.ts';
import type { Mode } from './mode.ts';

/** Over two thousand dogs high, so no tower reaches it. */
const CEILING_Y = 30_000;
const CARRIER = { speed: 26, easeSeconds: 2, restSeconds: 1.5, turnProgress: 0.58, friction: 1.5 };
/** Relative to the camera. One fresh dog hangs at each. */
const SUPPLY_POINTS: readonly Point[] = [
  { x: 70, y: 250 },
  { x: FIELD_WIDTH - 70, y: 250 },
];
const RESUPPLY_TICKS = secondsToTicks(0.4);
/** The camera keeps the top of the tower at this height in the view. */
const TOWER_TOP_VIEW_Y = 230;
const CAMERA_EASE_PER_TICK = 0.04;
const FULL_PACE_TOWER_LEVELS = 20;
const MAX_GROUNDED_TICKS = secondsToTicks(4);
/** Flatter and stickier than the usual dog, so that towers can grow much taller. */
const FOOD_OVERRIDES: Partial<FoodSpec> = {
  flatBottomRatio: 0.85,
  flatTopRatio: 0.85,
  curvature: 0,
  friction: 1.3,
  restitution: 0,
};

function* walkBackAndForth(person: PersonHandle): Coroutine {
  for (;;) {
    yield* walkToProgress(person, CARRIER.turnProgress);
    yield* stopWalking(person, CARRIER.easeSeconds);
    yield* holdPose(person, 'stand', CARRIER.restSeconds);
    person.turnAround();
    resumeWalking(person, CARRIER.easeSeconds);
  }
}

/** Keeps one fresh dog at a point of the view, and replaces it once it has been taken and released. */
function* supplyDogs(world: WorldHandle, { plainFood }: RunSettings, { x, y }: Point): Coroutine {
  const food = { ...plainFood, ...FOOD_OVERRIDES };
  for (;;) {
    const dog = world.addDog({ food, x, y: y + world.status.cameraY, lane: 0, hangTicks: Infinity });
    while (dog.stateId === 'fresh') yield dog.moveTo(x, y + world.status.cameraY);
    for (let ticksLeft = RESUPPLY_TICKS; ticksLeft > 0 || dog.stateId === 'held'; ticksLeft--) yield;
  }
}

function* removeGroundedDogs(world: WorldHandle): Coroutine {
  const groundedTicksByDog = new WeakMap<DogHandle, number>();
  for (;;) {
    for (const dog of world.dogs) {
      const groundedTicks = dog.isGrounded ? (groundedTicksByDog.get(dog) ?? 0) + 1 : 0;
      groundedTicksByDog.set(dog, groundedTicks);
      if (groundedTicks < MAX_GROUNDED_TICKS) continue;
      world.emit({ type: 'tidied', dogId: dog.id, x: dog.x, y: dog.y });
      world.removeDog(dog);
    }
    yield;
  }
}

/** Moves the camera with the tower. */
function* trackTower(world: WorldHandle, carrier: PersonHandle): Coroutine {
  for (;;) {
    const { cameraY } = world.status;
    world.updateStatus({
      cameraY: lerp(cameraY, Math.max(0, carrier.topY - TOWER_TOP_VIEW_Y), CAMERA_EASE_PER_TICK),
      pace: Math.min(1, carrier.towerLevelCount / FULL_PACE_TOWER_LEVELS),
    });
    yield;
  }
}

function createPicnicRules(settings: RunSettings): Rules {
  return {
    gravity: settings.gravity,
    frictionScale: settings.frictionScale,
    timerScale: 1,
    ceilingY: CEILING_Y,
    getDeliveryScore: () => 0,
    start(world) {
      const random = new Random(settings.seed, 'people');
      const character = CHARACTERS[settings.spawnWeights[0].kind];
      const spec: PersonSpec = {
        ...character,
        shelfWidth: character.shelfWidth * settings.headScale,
        speed: CARRIER.speed,
        friction: CARRIER.friction,
        quirk: walkBackAndForth,
      };
      const carrier = world.addPerson({ id: 0, spec, x: FIELD_WIDTH / 2, lane: 1, facing: random.nextSign() }, random);
      world.setTimersEnabled(false);
      world.addListener({
        towered: (event) => addScore(world, event.levelCount - world.status.score, 'height', event),
      });
      for (const point of SUPPLY_POINTS) world.startCoroutine(supplyDogs(world, settings, point));
      world.startCoroutine(removeGroundedDogs(world));
      world.startCoroutine(trackTower(world, carrier));
    },
  };
}

export const PICNIC_MODE: Mode = {
  name: 'Picnic',
  description: 'No lives, no timer, no ceiling. How tall can it get?',
  hint: 'Stack as high as you can. Pause to finish.',
  endHeadline: 'Picnic over',
  scoreUnit: 'levels',
  limit: 'none',
  isDaily: false,
  isRecorded: false,
  hasLesson: false,
  hasCrowd: false,
  unlocksCities: false,
  stats: { landings: 'picnic-landings', bestScore: 'picnic-tower' },
  getTrophyScores: (city) => city.picnicTrophyScores,
  createRules: createPicnicRules,
};
