// Invariants that hold in every run, for any commands. Checked by the soak script and the property tests.
import { secondsToTicks } from '../../src/core/time.ts';
import { Session } from '../../src/session/session.ts';
import type { Command } from '../../src/sim/commands.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import { MAX_OFF_HEAD_SECONDS } from '../../src/sim/entities/expiry.ts';
import type { GameEvent } from '../../src/sim/events.ts';
import { FIELD_WIDTH, getFloorY } from '../../src/sim/field.ts';
import type { Simulation } from '../../src/sim/simulation.ts';
import type { DogSnapshot, Snapshot } from '../../src/sim/snapshot.ts';

/** Longer than any walk across the field, with every quirk and twist that slows it. */
const MAX_VISIT_TICKS = secondsToTicks(90);
/** An expiry period is the off-head limit plus the timer. Steam and a first rescue can each restart it. */
const MAX_EXPIRY_PERIODS = 6;
/** With timers disabled, a loose dog must still reach the ground or a head within this time. */
const MAX_FLIGHT_TICKS = secondsToTicks(20);
/** Exceeds the distance from its carrier at which the top dog of any toppling tower stops riding. */
const MAX_RIDER_DISTANCE_UNITS = 250;

function assertInvariant(condition: boolean, message: string, subject: unknown): void {
  if (!condition) throw new Error(`${message}: ${JSON.stringify(subject)}`);
}

function isDeeplyFinite(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(isDeeplyFinite);
}

class InvariantChecker {
  readonly #simulation: Simulation;
  /** Has an entry for each dog in play according to the events. A dog is safe while it cannot expire or fall. */
  readonly #lastSafeTickByDogId = new Map<number, number>();
  readonly #arrivalTickByPersonId = new Map<number, number>();
  #awardedPoints = 0;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  checkInvariants(events: readonly GameEvent[]): void {
    const snapshot = this.#simulation.getSnapshot();
    assertInvariant(isDeeplyFinite([snapshot, events]), 'A number is not finite', [snapshot, events]);
    for (const event of events) this.#trackEvent(event, snapshot.tick);
    assertInvariant(snapshot.score === this.#awardedPoints, 'The score is not the sum of its awards', snapshot.score);
    assertInvariant((snapshot.lives ?? 0) >= 0, 'Lives are negative', snapshot.lives);
    assertInvariant(
      snapshot.dogs.length === this.#lastSafeTickByDogId.size,
      'The snapshot and the events disagree on the dog count',
      [...this.#lastSafeTickByDogId.keys()],
    );
    assertInvariant(
      snapshot.phase === 'playing' || events.at(-1)?.type === 'ended',
      'The run is over, but its last event is not "ended"',
      events,
    );
    for (const dog of snapshot.dogs) {
      this.#checkDogPosition(dog, snapshot);
      this.#checkDogProgress(dog, snapshot);
    }
    for (const person of snapshot.people) {
      assertInvariant(
        Math.abs(person.y - getFloorY(person.lane)) < 0.5 || person.pose === 'jump',
        'A person is off the floor of their lane',
        person,
      );
      const visitTicks = snapshot.tick - (this.#arrivalTickByPersonId.get(person.id) ?? 0);
      assertInvariant(
        visitTicks < MAX_VISIT_TICKS || !this.#simulation.world.areTimersEnabled,
        'A person exceeded MAX_VISIT_TICKS',
        person,
      );
    }
  }

  #trackEvent(event: GameEvent, tick: number): void {
    const removeDog = (dogId: number): void =>
      assertInvariant(this.#lastSafeTickByDogId.delete(dogId), 'A dog was removed twice', event);
    if (event.type === 'appeared') this.#lastSafeTickByDogId.set(event.dogId, tick);
    if (event.type === 'lost' || event.type === 'tidied') removeDog(event.dogId);
    if (event.type === 'delivered') for (const { dogId } of event.dogs) removeDog(dogId);
    if (event.type === 'arrived') this.#arrivalTickByPersonId.set(event.personId, tick);
    if (event.type === 'scored') this.#awardedPoints += event.points;
  }

  #checkDogPosition(dog: DogSnapshot, { people, hands }: Snapshot): void {
    const carrier = people.find(({ id }) => id === dog.carrierId);
    // A rider leaves the field with its carrier, so its bounds are relative to the carrier.
    const [centreX, maxDistance] = carrier ? [carrier.x, MAX_RIDER_DISTANCE_UNITS] : [FIELD_WIDTH / 2, FIELD_WIDTH / 2];
    const floorY = getFloorY(dog.state === 'held' ? 0 : dog.lane);
    const isInside = Math.abs(dog.x - centreX) <= maxDistance && dog.y >= floorY;
    assertInvariant(isInside && dog.y <= this.#simulation.world.rules.ceilingY, 'A dog is out of bounds', dog);
    const isInHand = dog.state === 'held' && hands.some(({ id }) => id === dog.handId);
    assertInvariant(dog.handId === null || isInHand, 'state and handId disagree', dog);
    assertInvariant((dog.state === 'riding') === (carrier !== undefined), 'state and carrierId disagree', dog);
  }

  #checkDogProgress(dog: DogSnapshot, { tick }: Snapshot): void {
    const { areTimersEnabled, rules } = this.#simulation.world;
    const isAwaitingRelease = dog.state === 'held' && dog.handId === null;
    const isFlying = isAwaitingRelease || (dog.state === 'loose' && dog.y > getFloorY(dog.lane) + 40);
    assertInvariant(this.#lastSafeTickByDogId.has(dog.id), 'A dog has no "appeared" event', dog);
    if (dog.state === 'riding' || !(areTimersEnabled || isFlying)) this.#lastSafeTickByDogId.set(dog.id, tick);
    const expiryTicks = secondsToTicks(MAX_OFF_HEAD_SECONDS * rules.timerScale + dog.timerDurationSeconds);
    const maxTicks = areTimersEnabled ? MAX_EXPIRY_PERIODS * expiryTicks : MAX_FLIGHT_TICKS;
    assertInvariant(
      tick - (this.#lastSafeTickByDogId.get(dog.id) ?? tick) < maxTicks,
      `A dog neither landed nor expired in ${maxTicks} ticks`,
      dog,
    );
  }
}

export type SnapshotPlayer = (snapshot: Snapshot) => readonly Command[];

/** Plays a run until it ends or reaches `maxTicks`, and throws at the first tick that violates an invariant. */
export function runWithInvariantChecks(config: RunConfig, getCommands: SnapshotPlayer, maxTicks: number): Simulation {
  const simulation = new Session(config).simulation;
  const checker = new InvariantChecker(simulation);
  try {
    while (!simulation.isOver && simulation.tick < maxTicks) {
      checker.checkInvariants(simulation.step(getCommands(simulation.getSnapshot())));
    }
  } catch (cause) {
    throw new Error(`The run failed at tick ${simulation.tick}: ${JSON.stringify(config)}`, { cause });
  }
  return simulation;
}
