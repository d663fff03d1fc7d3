// Test fixture: the real simulation and rules, with methods to add entities, send commands and query events.
import { CHARACTERS } from '../../src/content/characters/index.ts';
import { FOODS } from '../../src/content/foods.ts';
import { MODES } from '../../src/content/modes/index.ts';
import { createStreetRules, enableLives } from '../../src/content/modes/street-rules.ts';
import { createPlainConfig, resolveSettings } from '../../src/content/run-config.ts';
import { Random } from '../../src/core/random.ts';
import { secondsToTicks } from '../../src/core/time.ts';
import { clampHeldDog, getFloorY } from '../../src/sim/field.ts';
import { getDropPoint } from '../../src/sim/landing-prediction.ts';
import { Simulation } from '../../src/sim/simulation.ts';

/** Leaves the low hand ids free for a test's own commands. */
const DEFAULT_HAND_ID = 9;
/** Above the ids that a mode assigns. */
const FIRST_PERSON_ID = 10_000;

/** A city's gravity, hazard, scoring and lives, with no people or dogs but those that the test adds. */
function createEmptyRules(settings) {
  return createStreetRules(settings, (world) => {
    enableLives(world, settings.lives);
  });
}

/**
 * Accepts any `RunConfig` fields, and `settings` to override the resolved `RunSettings`.
 * Nothing spawns unless `mode` is given.
 */
export function createTestGame({ city = 'philadelphia', mode, seed = 1, settings: overrides, ...config } = {}) {
  const settings = {
    ...resolveSettings({ ...createPlainConfig(city, mode ?? 'tour', seed), ...config }),
    ...overrides,
  };
  return new TestGame(settings, mode ? MODES[mode].createRules(settings) : createEmptyRules(settings));
}

class TestGame {
  /** Every event so far, each with its tick. */
  eventLog = [];
  #nextPersonId = FIRST_PERSON_ID;

  constructor(settings, rules) {
    this.settings = settings;
    this.simulation = new Simulation(rules);
    this.world = this.simulation.world;
    this.random = new Random(settings.seed, 'test');
  }

  get snapshot() {
    return this.simulation.getSnapshot();
  }

  getDogSnapshot(dog) {
    return this.snapshot.dogs.find(({ id }) => id === dog.id);
  }

  getPersonSnapshot(person) {
    return this.snapshot.people.find(({ id }) => id === person.id);
  }

  /** Returns the logged events of `type` whose properties equal `fields`. */
  listEvents(type, fields = {}) {
    const expected = Object.entries({ type, ...fields });
    const sample = this.eventLog.find((event) => event.type === type);
    const unknownKey = sample && Object.keys(fields).find((key) => !(key in sample));
    if (unknownKey) throw new Error(`Event type "${type}" has no field "${unknownKey}"`);
    return this.eventLog.filter((event) => expected.every(([key, value]) => event[key] === value));
  }

  step(...commands) {
    const { tick } = this.simulation;
    for (const event of this.simulation.step(commands)) this.eventLog.push({ ...event, tick });
  }

  runSeconds(seconds, onTick = () => {}) {
    for (let ticksLeft = secondsToTicks(seconds); ticksLeft > 0 && !this.simulation.isOver; ticksLeft--) {
      this.step();
      onTick();
    }
  }

  waitUntil(isDone, timeoutSeconds = 60) {
    for (let ticksLeft = secondsToTicks(timeoutSeconds); !isDone(); ticksLeft--) {
      if (ticksLeft === 0) throw new Error(`waitUntil: timed out after ${timeoutSeconds} s waiting for ${isDone}`);
      this.step();
    }
  }

  /** Steps until another matching event is emitted, and returns it. */
  waitForEvent(type, fields, timeoutSeconds) {
    const count = this.listEvents(type, fields).length;
    this.waitUntil(() => this.listEvents(type, fields).length > count, timeoutSeconds);
    return this.listEvents(type, fields)[count];
  }

  /** Adds a person with their quirk. The remaining options override fields of the character. */
  addPerson(kind, { x = 0, lane = 1, facing = 1, ...overrides } = {}) {
    const spec = { ...CHARACTERS[kind], ...overrides };
    const id = this.#nextPersonId++;
    return this.world.addPerson({ id, spec, x, lane, facing }, new Random(this.settings.seed, `person ${id}`));
  }

  /** Adds a person without a quirk. */
  addWalkingPerson(kind = 'businessman', options = {}) {
    return this.addPerson(kind, { x: 60, quirk: undefined, ...options });
  }

  /** Adds a person without a quirk, at speed 0. */
  addStandingPerson(kind = 'businessman', options = {}) {
    return this.addWalkingPerson(kind, { x: 320, speed: 0, ...options });
  }

  /** Adds a fresh dog. `food` is a `FoodId`, and defaults to the run's plain food. */
  addDog({ food, x = 320, y = 300, lane = 1, hangTicks = 0, isBonus } = {}) {
    const spec = food ? FOODS[food] : this.settings.plainFood;
    return this.world.addDog({ food: spec, x, y, lane, hangTicks, isBonus });
  }

  /** Adds a dog, and steps until it touches the ground. */
  addGroundedDog({ lane = 1, ...options } = {}) {
    const dog = this.addDog({ y: getFloorY(lane) + 16, lane, ...options });
    this.waitUntil(() => dog.isGrounded);
    return dog;
  }

  /** Samples an approximately normal distribution with mean 0 and standard deviation `deviation`. */
  sampleAimError(deviation) {
    return this.random.nextNormal(deviation);
  }

  grabAt({ x, y }, hand = DEFAULT_HAND_ID) {
    this.step({ type: 'grab', hand, x: Math.round(x), y: Math.round(y) });
  }

  /** Puts `hand` and its dog at (`x`, `y`), and releases it with velocity (`vx`, `vy`), in one tick. */
  releaseAt({ x, y, vx = 0, vy = 0 }, hand = DEFAULT_HAND_ID) {
    const dog = this.world.dogs.find(({ state }) => state.handId === hand);
    const position = dog && clampHeldDog({ x, y }, dog.halfWidth, dog.halfHeight, this.world.rules.ceilingY);
    dog?.moveTo(position.x, position.y);
    this.step(
      { type: 'move', hand, x: Math.round(x), y: Math.round(y) },
      { type: 'release', hand, vx: Math.round(vx), vy: Math.round(vy) },
    );
  }

  /** Adds a dog and grabs it. */
  addHeldDog(food) {
    const dog = this.addDog({ food, x: 320, y: this.world.status.cameraY + 345, hangTicks: 1 });
    this.grabAt(dog);
    if (dog.stateId !== 'held') throw new Error(`addHeldDog: dog ${dog.id} is ${dog.stateId}, expected held`);
    return dog;
  }

  /** Adds a dog and releases it at the position and velocity in `release`. */
  throwDog(release, food) {
    const dog = this.addHeldDog(food);
    this.releaseAt(release);
    return dog;
  }

  /** Releases a dog `dropHeight` above `person.topY` and `offset` right of the drop point, at hand velocity `vx`. */
  setDownDog(person, { food, dog = this.addHeldDog(food), dropHeight = 8, offset = 0, vx = person.vx } = {}) {
    const { x, y } = getDropPoint(this.getPersonSnapshot(person), 0, dropHeight, vx, this.world.gravity);
    this.releaseAt({ x: x + offset, y: y + dog.halfHeight - 7, vx });
    return dog;
  }

  /** Adds riding dogs directly, also off screen: one for each x offset from the shelf's centre, bottom first. */
  addTower(person, offsets) {
    const { thickness } = this.settings.plainFood;
    return offsets.map((offset, index) => {
      const dog = this.addDog({ x: person.x + offset, y: person.shelfY + (thickness + 0.5) * (index + 0.5) });
      dog.setState({
        type: 'riding',
        carrier: person,
        isLongShot: false,
        towerLevel: 0,
        distanceRidden: 0,
      });
      dog.setVelocity(person.vx, 0);
      return dog;
    });
  }

  /** Sets down one dog for each x offset, `gapSeconds` apart. A number stands for that many offsets of 0. */
  stackDogs(person, offsets, { gapSeconds = 0.3, ...options } = {}) {
    return (Array.isArray(offsets) ? offsets : Array(offsets).fill(0)).map((offset) => {
      const dog = this.setDownDog(person, { offset, ...options });
      this.runSeconds(gapSeconds);
      return dog;
    });
  }
}

/** Returns the ratio of the seeds 1 to `seedCount` for which `runTrial` returns true. */
export function getSuccessRatio(seedCount, runTrial) {
  return Array.from({ length: seedCount }, (_, index) => runTrial(index + 1)).filter(Boolean).length / seedCount;
}
