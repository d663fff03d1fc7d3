import { magnitude, minBy, wrapAngle } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import type { Command } from '../commands.ts';
import { MAX_HANDS, MAX_THROW_SPEED, MIN_THROW_SPEED } from '../commands.ts';
import type { Dog } from '../entities/dog.ts';
import type { Person } from '../entities/person.ts';
import { clampHeldDog, getBellyArea } from '../field.ts';
import { findSetDownHead, GLIDE_DROP_UNITS, GLIDE_TICKS, getSetDownVx } from '../landing-prediction.ts';
import { MouseJoint, toPhysicsVector } from '../physics/planck.ts';
import type { HandSnapshot } from '../snapshot.ts';
import type { GameWorld } from '../world.ts';

/** At 600 units per second a held dog trails its hand by about 5 units; at 7.5 Hz it would trail by 25. */
const JOINT_HERTZ = 30;
const JOINT_DAMPING_RATIO = 0.8;
const JOINT_NEWTONS_PER_KG = 1e5;
/** The ratio of its tilt that a held dog loses per tick. */
const LEVELLING_PER_TICK = 0.4;
/** These multiply a dog's distance from the hand, so that a rescue doesn't take a rider by accident. */
const DISTANCE_WEIGHTS = { endangered: 0.5, riding: 1.8 };
/** The grab fixture is wide, so riders have a smaller reach: a stray tap must not break a tower. */
const RIDER_REACH_UNITS = 56;
/** Over a belly, only a dog within this distance is grabbed. */
const BELLY_REACH_UNITS = 30;
/** Sets a minimum duration for a tickle, however fast the hand moves. */
const MAX_RUB_UNITS_PER_TICK = 14;
/** Continuous collision stops only a dog that starts clear of a wall or floor. One that starts in contact sinks in. */
const THROW_CLEARANCE_UNITS = 3;

/** The top speed of a held dog: a sixth of a second across the field. It equals planck's limit on any body. */
const MAX_HELD_UNITS_PER_TICK = 64;
/** Ten fingers can grab at once, but the sustained rate is 15 dogs a second. */
const GRAB_RATE = { burstCount: MAX_HANDS, intervalTicks: 4 };

interface Hold {
  readonly dog: Dog;
  readonly joint: MouseJoint;
}

/** The position and velocity of the hand as it let go of a dog. */
interface Release extends Hold, Point {
  readonly vx: number;
  readonly vy: number;
}

interface Hand {
  readonly id: number;
  x: number;
  y: number;
  /** The distance moved in the current tick. */
  distanceMoved: number;
  hold: Hold | null;
}

/** Applies commands to the player's hands. Each hand has its own id and holds at most one dog. */
export class GrabSystem {
  readonly #hands = new Map<number, Hand>();
  readonly #world: GameWorld;
  /** Releases whose dogs are still too far from the release point to reach it in one tick. */
  #pendingReleases: Release[] = [];
  /** These can't be grabbed again until the next tick, or a chain of releases would exceed the top speed. */
  readonly #releasedDogs = new Set<Dog>();
  #grabAllowance = GRAB_RATE.burstCount;

  constructor(world: GameWorld) {
    this.#world = world;
  }

  listHands(): HandSnapshot[] {
    return Array.from(this.#hands.values(), ({ id, x, y }) => ({ id, x, y }));
  }

  /** Returns the dog that a grab at (`x`, `y`) would take. */
  findDogAt(x: number, y: number): Dog | undefined {
    const reach = this.#findBellyOwnerAt(x, y) ? BELLY_REACH_UNITS : Infinity;
    return minBy(this.#world.dogs, (dog) => {
      const distance = magnitude(dog.x - x, dog.y - y);
      if (distance > Math.min(reach, dog.carrier ? RIDER_REACH_UNITS : Infinity)) return Infinity;
      if (dog.state.type === 'held' || this.#releasedDogs.has(dog) || !dog.isInGrabArea(x, y)) return Infinity;
      const isEndangered = dog.isGrounded || this.#world.people.some(({ aim }) => aim?.targetDogId === dog.id);
      return distance * (isEndangered ? DISTANCE_WEIGHTS.endangered : dog.carrier ? DISTANCE_WEIGHTS.riding : 1);
    });
  }

  applyCommand(command: Exclude<Command, { type: 'finish' }>): void {
    const hand = this.#hands.get(command.hand);
    if (command.type === 'grab') {
      // If the previous release was never sent, its dog must not stay attached.
      if (hand) this.#releaseHand(hand, 0, 0);
      if (command.hand >= 0 && command.hand < MAX_HANDS) this.#pressHand(command.hand, command.x, command.y);
    } else if (hand && command.type === 'move') {
      hand.distanceMoved += magnitude(command.x - hand.x, command.y - hand.y);
      [hand.x, hand.y] = [command.x, command.y];
    } else if (hand && command.type === 'release') {
      this.#releaseHand(hand, command.vx, command.vy);
    }
  }

  prepareStep(): void {
    this.#pendingReleases = this.#pendingReleases.filter((release) => !this.#tryRelease(release));
    for (const release of this.#pendingReleases) this.#pullDog(release, release);
    this.#releasedDogs.clear();
    this.#grabAllowance = Math.min(GRAB_RATE.burstCount, this.#grabAllowance + 1 / GRAB_RATE.intervalTicks);
    for (const hand of this.#hands.values()) {
      if (hand.hold?.dog.isRemoved) hand.hold = null;
      if (hand.hold) {
        this.#pullDog(hand.hold, hand);
      } else {
        const person = this.#findBellyOwnerAt(hand.x, hand.y);
        if (person) person.distanceRubbed += Math.min(hand.distanceMoved, MAX_RUB_UNITS_PER_TICK);
      }
      hand.distanceMoved = 0;
    }
    for (const dog of this.#world.dogs) updateGlide(dog);
  }

  #pullDog({ dog, joint }: Hold, target: Point): void {
    const { x, y } = this.#getHeldPosition(target, dog);
    joint.setTarget(toPhysicsVector(x, y));
    dog.body.setAngularVelocity(-wrapAngle(dog.angle) * LEVELLING_PER_TICK * TICKS_PER_SECOND);
  }

  #findBellyOwnerAt(x: number, y: number): Person | undefined {
    return this.#world.people.find((person) => {
      const area = person.spec.belly && getBellyArea(person, person.spec.belly);
      return area && magnitude(area.x - x, area.y - y) <= area.radius;
    });
  }

  /** A joint target beyond a wall would press the dog into it. */
  #getHeldPosition(target: Point, dog: Dog, clearance = 0): Point {
    return clampHeldDog(target, dog.halfWidth + clearance, dog.halfHeight + clearance, this.#world.rules.ceilingY);
  }

  #pressHand(id: number, x: number, y: number): void {
    const world = this.#world;
    const hand: Hand = { id, x, y, distanceMoved: 0, hold: null };
    const dog = this.findDogAt(x, y);
    this.#hands.set(id, hand);
    if (!dog || this.#grabAllowance < 1) return;
    this.#grabAllowance--;

    const { ticksLeft } = dog.expiry;
    const secondsLeft = dog.isGrounded && ticksLeft !== null ? ticksLeft * TICK_SECONDS : null;
    if (secondsLeft !== null) dog.expiry.rescue();
    dog.setState({ type: 'held', handId: id });
    const spring = {
      frequencyHz: JOINT_HERTZ,
      dampingRatio: JOINT_DAMPING_RATIO,
      maxForce: JOINT_NEWTONS_PER_KG * dog.body.getMass(),
    };
    // Anchored at the centre of mass, so that pulling applies no torque.
    const joint = new MouseJoint(spring, world.anchorBody, dog.body, dog.body.getWorldCenter());
    world.physics.createJoint(joint);
    hand.hold = { dog, joint };
    const heldCount = world.dogs.filter(({ state }) => state.type === 'held').length;
    world.emit({ type: 'grabbed', dogId: dog.id, secondsLeft, heldCount, x: dog.x, y: dog.y });
  }

  #releaseHand(hand: Hand, vx: number, vy: number): void {
    this.#hands.delete(hand.id);
    if (!hand.hold) return;
    const release = { ...hand.hold, x: hand.x, y: hand.y, vx, vy };
    if (this.#tryRelease(release)) return;
    release.dog.setState({ type: 'held', handId: null });
    this.#pendingReleases.push(release);
  }

  /** Returns false, and changes nothing, if the dog has yet to come within one tick of the release point. */
  #tryRelease(release: Release): boolean {
    const { dog, joint, vx, vy } = release;
    if (dog.isRemoved) return true;
    const speed = Math.min(magnitude(vx, vy), MAX_THROW_SPEED);
    const isThrown = speed >= MIN_THROW_SPEED;
    const { x, y } = this.#getHeldPosition(release, dog, isThrown ? THROW_CLEARANCE_UNITS : 0);
    if (magnitude(x - dog.x, y - dog.y) > MAX_HELD_UNITS_PER_TICK) return false;

    this.#world.physics.destroyJoint(joint);
    this.#releasedDogs.add(dog);
    dog.body.setAngularVelocity(0);
    // The last move may have arrived in this tick, before the joint could follow it.
    dog.moveTo(x, y);
    dog.setState({ type: 'loose', isGrounded: false, thrownFromX: isThrown ? x : undefined });
    if (isThrown) {
      const speedScale = speed / magnitude(vx, vy);
      dog.setVelocity(vx * speedScale, vy * speedScale);
    } else {
      this.#setDogDown(dog, vx);
    }
    this.#world.emit({ type: 'released', dogId: dog.id, isThrown, speed, x, y });
    return true;
  }

  #setDogDown(dog: Dog, handVx: number): void {
    const target = findSetDownHead(this.#world.people, dog, handVx, this.#world.gravity);
    const vx = target ? getSetDownVx(handVx, target) : handVx;
    dog.setVelocity(vx, 0);
    // Without a glide, a dog released over a face or inside a tower would fall past it or become wedged.
    if (target && dog.bottom < target.getTopYUnder(dog)) {
      dog.setState({ type: 'gliding', target, exitVx: vx, ticksLeft: GLIDE_TICKS });
    }
  }
}

function updateGlide(dog: Dog): void {
  const { state } = dog;
  if (state.type !== 'gliding') return;
  if (state.ticksLeft === 0) {
    dog.launch(state.exitVx, 0);
    return;
  }
  const rise = state.target.getTopYUnder(dog) + GLIDE_DROP_UNITS - dog.bottom;
  dog.setVelocity(state.target.vx, (rise * TICKS_PER_SECOND) / state.ticksLeft--);
}
