import type { Coroutine } from '../core/coroutine.ts';
import type { Point } from '../core/point.ts';
import type { Random } from '../core/random.ts';
import { Dog } from './entities/dog.ts';
import type { HazardSite } from './entities/hazard.ts';
import { Hazard } from './entities/hazard.ts';
import { Person } from './entities/person.ts';
import type { EndReason, EventHandlers, GameEvent } from './events.ts';
import { dispatchGameEvent } from './events.ts';
import type { ActionId, HazardId, LossCause } from './ids.ts';
import { createBounds } from './physics/bounds.ts';
import { toPhysicsVector, World } from './physics/planck.ts';
import type { DogHandle, DogSpawn, PersonHandle, PersonSpawn, Rules, RunStatus, WorldHandle } from './rules.ts';
import { listDeliveredDogs } from './systems/towers.ts';

/** All of a run's state. Systems use it directly; content sees it only as a `WorldHandle`, which documents the methods. */
export class GameWorld implements WorldHandle {
  readonly rules: Rules;
  readonly physics = new World({ allowSleep: false });
  /** The static end of every hand's joint. */
  readonly anchorBody = this.physics.createBody();
  readonly status: RunStatus = {
    score: 0,
    lives: null,
    multiplier: 1,
    secondsLeft: null,
    pace: 0,
    isLessonActive: false,
    cameraY: 0,
  };
  readonly hazards: Hazard[] = [];
  /** These two arrays are replaced and never mutated, so a loop can add or remove entities as it iterates. */
  dogs: readonly Dog[] = [];
  people: readonly Person[] = [];
  events: GameEvent[] = [];
  tick = 0;
  gravity = 0;
  areTimersEnabled = true;
  tallestTower = 0;
  endReason: EndReason | null = null;
  readonly #coroutines: Coroutine[] = [];
  readonly #listeners: EventHandlers<WorldHandle>[] = [];
  #nextDogId = 0;

  constructor(rules: Rules) {
    this.rules = rules;
    this.setGravity(rules.gravity);
    createBounds(this.physics, rules.ceilingY);
  }

  get isOver(): boolean {
    return this.endReason !== null;
  }

  updateStatus(changes: Partial<RunStatus>): void {
    Object.assign(this.status, changes);
  }

  setGravity(gravity: number): void {
    this.gravity = gravity;
    this.physics.setGravity(toPhysicsVector(0, -gravity));
  }

  setTimersEnabled(areEnabled: boolean): void {
    this.areTimersEnabled = areEnabled;
  }

  startCoroutine(coroutine: Coroutine): void {
    this.#coroutines.push(coroutine);
  }

  resumeCoroutines(): void {
    for (const coroutine of this.#coroutines) coroutine.next();
  }

  addListener(listener: EventHandlers<WorldHandle>): void {
    this.#listeners.push(listener);
  }

  /** Events that listeners emit are appended during the loop, and are dispatched by it too. */
  dispatchEvents(): void {
    for (const event of this.events) for (const listener of this.#listeners) dispatchGameEvent(listener, event, this);
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  emitAction(type: 'warned' | 'acted' | 'foiled', action: ActionId, source: Point): void {
    this.emit({ type, action, personId: source instanceof Person ? source.id : null, x: source.x, y: source.y });
  }

  addDog(spawn: DogSpawn): Dog {
    const dog = new Dog(this.physics, this.#nextDogId++, spawn);
    const { id, food, x, y } = dog;
    this.dogs = [...this.dogs, dog];
    this.emit({ type: 'appeared', dogId: id, food: food.id, isSpecial: food.isSpecial, x, y });
    return dog;
  }

  loseDog(dog: DogHandle, cause: LossCause): void {
    if (dog.isRemoved) return;
    this.emit({ type: 'lost', dogId: dog.id, food: dog.food.id, cause, isBonus: dog.isBonus, x: dog.x, y: dog.y });
    this.removeDog(dog);
  }

  removeDog(handle: DogHandle): void {
    const dog = this.dogs.find((candidate) => candidate === handle);
    if (!dog) return;
    dog.setState({ type: 'removed' });
    this.physics.destroyBody(dog.body);
    this.dogs = this.dogs.filter((candidate) => candidate !== dog);
  }

  addPerson(spawn: PersonSpawn, random: Random): Person {
    const person = new Person(this.physics, spawn);
    person.quirk = spawn.spec.quirk?.(person, this, random) ?? null;
    this.people = [...this.people, person];
    this.emit({ type: 'arrived', personId: person.id, kind: person.spec.kind, x: person.x, y: person.y });
    return person;
  }

  removePerson(person: Person): void {
    const armBody = person.body.getJointList()?.other;
    if (armBody) this.physics.destroyBody(armBody);
    this.physics.destroyBody(person.body);
    this.people = this.people.filter((candidate) => candidate !== person);
  }

  addHazard(kind: HazardId, site: HazardSite): Hazard {
    const hazard = new Hazard(kind, site);
    this.hazards.push(hazard);
    return hazard;
  }

  getTowerScore(handle: PersonHandle): number {
    const person = handle.riderCount > 0 && this.people.find((candidate) => candidate === handle);
    return person ? this.rules.getDeliveryScore(listDeliveredDogs(person), person.spec.deliveryMultiplier) : 0;
  }

  recordTowerHeight(levelCount: number, { topX, topY }: Person): void {
    if (levelCount <= this.tallestTower) return;
    this.tallestTower = levelCount;
    this.emit({ type: 'towered', levelCount, x: topX, y: topY });
  }

  endRun(reason: EndReason): void {
    this.endReason ??= reason;
  }
}
