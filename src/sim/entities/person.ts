import type { Coroutine } from '../../core/coroutine.ts';
import { lerp, magnitude, sin } from '../../core/math.ts';
import { secondsToTicks, TICK_SECONDS, TICKS_PER_SECOND } from '../../core/time.ts';
import { FIELD_WIDTH, getFloorY } from '../field.ts';
import type { QuirkId } from '../ids.ts';
import { attachFixture, createBox } from '../physics/fixtures.ts';
import type { Body, Fixture, World } from '../physics/planck.ts';
import { toPhysicsVector, toUnits } from '../physics/planck.ts';
import type { PersonSpawn, PersonSpec } from '../rules.ts';
import type { AimSnapshot } from '../snapshot.ts';
import type { Dog } from './dog.ts';
import type { ArmDimensions } from './gun-arm.ts';
import { GunArm } from './gun-arm.ts';

/** So large that any impulse from a dog is lost in rounding, which keeps a standing person exactly still. */
const MASS_KG = 1e30;
const SHELF_THICKNESS_UNITS = 4;
/** A body that is further than this from its integrated position is moved back. */
const MAX_DRIFT_UNITS = 0.01;
const FEET_SIZE_UNITS = 12;
/** The gap that planck keeps between resting polygons. Leaving it makes people start at rest. */
const RESTING_GAP_UNITS = 0.5;

interface Transition {
  readonly tickCount: number;
  tick: number;
}

/** One body, with a thin shelf for dogs and a feet fixture that slides on one floor. It moves only by set velocity. */
export class Person {
  readonly id: number;
  readonly spec: PersonSpec;
  readonly lane: number;
  readonly body: Body;
  /** The riders, lowest first. */
  readonly tower: Dog[] = [];

  // Systems write these fields. Content reads them through `PersonHandle`.
  x: number;
  y: number;
  vx: number;
  vy = 0;
  facing: 1 | -1;
  distanceWalked = 0;
  /** The distance that empty hands have moved over the belly. */
  distanceRubbed = 0;
  shelfWidth: number;
  /** The centre of the top of the highest rider, or of the shelf. */
  topX: number;
  topY: number;
  /** The highest `towerLevel` among the riders. */
  towerLevelCount = 0;
  /** Index N holds the number of consecutive ticks for which `towerLevelCount` has exceeded N. */
  readonly ticksByLevel: number[] = [];
  quirk: Coroutine | null = null;
  pose = 'walk';
  poseTicks = 0;
  signal: QuirkId | null = null;
  aim: AimSnapshot | null = null;

  readonly #shelfFixture: Fixture;
  readonly #floorY: number;
  #speedChange: (Transition & { readonly fromVx: number; readonly toVx: number }) | null = null;
  #jump: (Transition & { readonly height: number }) | null = null;

  constructor(physics: World, { id, spec, x, lane, facing }: PersonSpawn) {
    this.id = id;
    this.spec = spec;
    this.lane = lane;
    this.facing = facing;
    this.shelfWidth = spec.shelfWidth;
    this.x = this.topX = x;
    this.y = this.#floorY = getFloorY(lane);
    this.topY = this.shelfY;
    this.vx = facing * spec.speed;

    this.body = physics.createDynamicBody({ position: toPhysicsVector(x, this.y), fixedRotation: true });
    const feet = createBox(-FEET_SIZE_UNITS, RESTING_GAP_UNITS, FEET_SIZE_UNITS, FEET_SIZE_UNITS);
    attachFixture(this.body, { role: 'feet', lane }, feet, { friction: 0 });
    const halfWidth = Math.max(1, spec.shelfWidth / 2);
    const shelf = createBox(-halfWidth, spec.height - SHELF_THICKNESS_UNITS, halfWidth, spec.height);
    this.#shelfFixture = attachFixture(this.body, { role: 'shelf', person: this }, shelf);
    this.body.setMassData({ mass: MASS_KG, center: toPhysicsVector(0, 0), I: 0 });
  }

  get shelfY(): number {
    return this.y + this.spec.height;
  }

  get riderCount(): number {
    return this.tower.length;
  }

  /** The ratio of the field that is behind the person: 0 at the edge behind, 1 at the edge ahead. */
  get progress(): number {
    return this.facing > 0 ? this.x / FIELD_WIDTH : 1 - this.x / FIELD_WIDTH;
  }

  get isChangingSpeed(): boolean {
    return this.#speedChange !== null;
  }

  addRider(dog: Dog): void {
    this.tower.push(dog);
  }

  removeRider(dog: Dog): void {
    this.tower.splice(this.tower.indexOf(dog), 1);
  }

  /** The top of whatever overlaps `dog` horizontally. A wide shelf can hold two towers of different heights. */
  getTopYUnder({ x, halfWidth }: Dog): number {
    const overlapping = this.tower.filter((rider) => Math.abs(rider.x - x) < rider.halfWidth + halfWidth);
    return Math.max(this.shelfY, ...overlapping.map((rider) => rider.top));
  }

  /** Changes speed linearly over `seconds`. An instant change would topple any tower. */
  easeToSpeed(speed: number, seconds: number): void {
    this.#speedChange = { fromVx: this.vx, toVx: this.facing * speed + 0, tickCount: secondsToTicks(seconds), tick: 0 };
  }

  turnAround(): void {
    this.facing = this.facing > 0 ? -1 : 1;
  }

  jump(height: number, seconds: number): void {
    this.#jump = { height, tickCount: secondsToTicks(seconds), tick: 0 };
  }

  setPose(pose: string): void {
    if (pose !== this.pose) [this.pose, this.poseTicks] = [pose, 0];
  }

  setSignal(quirk: QuirkId | null): void {
    this.signal = quirk;
  }

  setAim(aim: AimSnapshot): void {
    this.aim = aim;
  }

  setShelfEnabled(isEnabled: boolean): void {
    this.shelfWidth = isEnabled ? this.spec.shelfWidth : 0;
    this.#shelfFixture.refilter();
  }

  attachGunArm(dimensions: ArmDimensions): GunArm {
    return new GunArm(this, dimensions);
  }

  prepareStep(): void {
    const [change, jump] = [this.#speedChange, this.#jump];
    if (change) {
      const isDone = ++change.tick >= change.tickCount;
      this.vx = isDone ? change.toVx : lerp(change.fromVx, change.toVx, change.tick / change.tickCount);
      if (isDone) this.#speedChange = null;
    }
    this.vy = 0;
    if (jump) {
      // A squared sine starts and ends with zero velocity, so the shelf never strikes its tower.
      const sine = sin((Math.PI * ++jump.tick) / jump.tickCount);
      this.vy = (this.#floorY + jump.height * sine * sine - this.y) * TICKS_PER_SECOND;
      if (jump.tick >= jump.tickCount) this.#jump = null;
    }
    this.body.setGravityScale(jump ? 0 : 1);
    this.body.setLinearVelocity(toPhysicsVector(this.vx, this.vy));
    this.poseTicks++;
  }

  finishStep(): void {
    this.x += this.vx * TICK_SECONDS;
    this.y = this.#jump ? this.y + this.vy * TICK_SECONDS : this.#floorY;
    this.distanceWalked += Math.abs(this.vx) * TICK_SECONDS;
    // When two bullets hit one shelf, planck treats the second as immovable and displaces the person instead.
    const { x, y } = this.body.getPosition();
    const drift = magnitude(toUnits(x) - this.x, toUnits(y) - this.y);
    if (drift > MAX_DRIFT_UNITS) this.body.setPosition(toPhysicsVector(this.x, this.y));
  }
}
