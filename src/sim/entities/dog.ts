import { clamp, magnitude } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { FIELD_WIDTH, getFloorY } from '../field.ts';
import { createCollisionShape, createGrabShape } from '../physics/dog-shapes.ts';
import { attachFixture } from '../physics/fixtures.ts';
import type { Body, Fixture, World } from '../physics/planck.ts';
import { toPhysicsVector, toUnits } from '../physics/planck.ts';
import type { DogSpawn, FoodSpec } from '../rules.ts';
import type { DogStateId } from '../snapshot.ts';
import { Expiry } from './expiry.ts';
import type { Person } from './person.ts';

/** Units per second. A slower dog can't cross a shelf in one tick, and continuous collision costs three times as much. */
const BULLET_SPEED = 240;
const ANGULAR_DAMPING_PER_SECOND = 1.5;
/** A tilted dog's low end may extend this far below a support that its centre lands on. */
const OVERHANG_UNITS = 8;

export interface RidingState {
  readonly type: 'riding';
  readonly carrier: Person;
  readonly isLongShot: boolean;
  /** 1 directly on the shelf. Measured at landing, and again on every tick. */
  towerLevel: number;
  distanceRidden: number;
}

/** Each state holds only the data that is meaningful in it, so a transition can't leave stale fields. */
export type DogState =
  /** Spawned and untouched. It falls once `hangTicks` reaches 0, and collides with no person. */
  | { readonly type: 'fresh'; hangTicks: number }
  /** `handId` is null once the hand has let go, while the dog still travels to the release point. */
  | { readonly type: 'held'; readonly handId: number | null }
  /** `isGrounded` is set by a floor contact, and makes the timer run. */
  | { readonly type: 'loose'; isGrounded: boolean; readonly thrownFromX?: number }
  /** Being lifted to above `target`, without colliding with any person or rider. */
  | { readonly type: 'gliding'; readonly target: Person; readonly exitVx: number; ticksLeft: number }
  | RidingState
  /** Lost, delivered or tidied away. */
  | { readonly type: 'removed' };

/** Any food in play: one body, with a collision fixture and a much larger grab fixture. */
export class Dog {
  readonly id: number;
  readonly food: FoodSpec;
  /** Losing a bonus dog has no penalty. */
  readonly isBonus: boolean;
  readonly body: Body;
  readonly expiry = new Expiry();
  /** Totals over every carrier, which prevent a dog from scoring twice. The tower system maintains them. */
  readonly rideHistory = { hasLanded: false, distance: 0 };
  readonly #collisionFixture: Fixture;
  readonly #grabFixture: Fixture;
  #state: DogState;
  #lane: number;
  /** The body's state as of the last step, in field units. */
  readonly #motion = { x: 0, y: 0, vx: 0, vy: 0, angle: 0, halfWidth: 0, halfHeight: 0 };

  constructor(physics: World, id: number, { food, x, y, lane, hangTicks, isBonus = false }: DogSpawn) {
    this.id = id;
    this.food = food;
    this.isBonus = isBonus;
    this.#lane = lane;
    this.#state = { type: 'fresh', hangTicks };
    const position = toPhysicsVector(x, y);
    this.body = physics.createDynamicBody({ position, angularDamping: ANGULAR_DAMPING_PER_SECOND });
    const { density, friction, restitution } = food;
    const material = { density, friction, restitution };
    this.#collisionFixture = attachFixture(this.body, { role: 'dog', dog: this }, createCollisionShape(food), material);
    this.#grabFixture = attachFixture(this.body, { role: 'grab' }, createGrabShape(food));
    this.#readBody();
  }

  get state(): DogState {
    return this.#state;
  }

  /** The state as snapshots and content see it. */
  get stateId(): DogStateId {
    const { type } = this.#state;
    return type === 'gliding' || type === 'removed' ? 'loose' : type;
  }

  get lane(): number {
    return this.#lane;
  }

  get x(): number {
    return this.#motion.x;
  }

  get y(): number {
    return this.#motion.y;
  }

  get vx(): number {
    return this.#motion.vx;
  }

  get vy(): number {
    return this.#motion.vy;
  }

  get angle(): number {
    return this.#motion.angle;
  }

  /** Half the size of its axis-aligned bounds. */
  get halfWidth(): number {
    return this.#motion.halfWidth;
  }

  get halfHeight(): number {
    return this.#motion.halfHeight;
  }

  get top(): number {
    return this.y + this.halfHeight;
  }

  get bottom(): number {
    return this.y - this.halfHeight;
  }

  /** The height at which it would make contact with a support. */
  get undersideY(): number {
    return this.y - Math.min(this.halfHeight, this.food.thickness / 2 + OVERHANG_UNITS);
  }

  get carrier(): Person | null {
    return this.#state.type === 'riding' ? this.#state.carrier : null;
  }

  /** 0 unless it is riding. */
  get towerLevel(): number {
    return this.#state.type === 'riding' ? this.#state.towerLevel : 0;
  }

  get ticksHeld(): number {
    return this.expiry.ticksHeld;
  }

  get canLand(): boolean {
    return this.#state.type === 'loose';
  }

  get isGrounded(): boolean {
    return this.#state.type === 'loose' && this.#state.isGrounded;
  }

  get isRemoved(): boolean {
    return this.#state.type === 'removed';
  }

  /** Whether the cop, the shiba or a firecracker can affect it. Fresh, held and off-screen dogs are safe. */
  get isExposed(): boolean {
    const { type } = this.#state;
    return (type === 'loose' || type === 'gliding' || type === 'riding') && this.x > 0 && this.x < FIELD_WIDTH;
  }

  /** The height of its upper face at `x`, allowing for its tilt. */
  getSurfaceY(x: number): number {
    const { s, c } = this.body.getTransform().q;
    const rise = Math.abs(c) > Math.abs(s) ? (clamp(x - this.x, -this.halfWidth, this.halfWidth) * s) / c : Infinity;
    return Math.min(this.top, this.y + this.food.thickness / 2 + rise);
  }

  isInGrabArea(x: number, y: number): boolean {
    return this.#grabFixture.testPoint(toPhysicsVector(x, y));
  }

  /** Every transition goes through here, because each one changes the collision filter. */
  setState(state: DogState): void {
    this.carrier?.removeRider(this);
    this.#state = state;
    if (state.type === 'riding') {
      state.carrier.addRider(this);
      this.#lane = state.carrier.lane;
    } else {
      this.#keepInField();
    }
    this.#collisionFixture.refilter();
  }

  moveTo(x: number, y: number): void {
    // Planck finds a moved body's contacts one step late, by which time a thrown dog is inside a wall. It finds a
    // reactivated body's contacts at once.
    this.body.setActive(false);
    this.body.setPosition(toPhysicsVector(x, y));
    this.body.setActive(true);
    this.#motion.x = x;
    this.#motion.y = y;
  }

  setVelocity(vx: number, vy: number): void {
    this.body.setLinearVelocity(toPhysicsVector(vx, vy));
    this.#motion.vx = vx;
    this.#motion.vy = vy;
  }

  /** Applies one tick of acceleration, in units per second squared, unless the dog is hanging, held or gliding. */
  applyAcceleration(ax: number, ay: number): void {
    if (this.#isInFreeMotion) this.setVelocity(this.vx + ax * TICK_SECONDS, this.vy + ay * TICK_SECONDS);
  }

  /** Makes it loose, with the given velocity. */
  launch(vx: number, vy: number): void {
    this.setState({ type: 'loose', isGrounded: false });
    this.setVelocity(vx, vy);
  }

  /** Stops its timer until it next touches the ground. */
  resetExpiry(): void {
    this.expiry.reset();
    if (this.#state.type === 'loose') this.#state.isGrounded = false;
  }

  /** Makes its timer run even in the air or in a hand. */
  startExpiry(): void {
    this.expiry.start();
  }

  prepareStep(): void {
    const state = this.#state;
    this.body.setGravityScale(this.#isInFreeMotion ? this.food.gravityScale : 0);
    this.body.setBullet(state.type !== 'held' && magnitude(this.vx, this.vy) > BULLET_SPEED);
    if (state.type === 'fresh' && state.hangTicks > 0) state.hangTicks--;
  }

  finishStep(ceilingY: number): void {
    this.#readBody();
    // Continuous collision can't stop a dog that a faster one pushes through the ceiling, so it is moved back.
    if (this.y <= ceilingY) return;
    this.moveTo(this.x, ceilingY - this.halfHeight);
    this.setVelocity(this.vx, Math.min(0, this.vy));
  }

  get #isInFreeMotion(): boolean {
    const state = this.#state;
    return state.type === 'fresh' ? state.hangTicks === 0 : state.type === 'loose' || state.type === 'riding';
  }

  #readBody(): void {
    const { p, q } = this.body.getTransform();
    const velocity = this.body.getLinearVelocity();
    const { length, thickness } = this.food;
    const motion = this.#motion;
    motion.x = toUnits(p.x);
    motion.y = toUnits(p.y);
    motion.vx = toUnits(velocity.x);
    motion.vy = toUnits(velocity.y);
    motion.angle = this.body.getAngle();
    motion.halfWidth = (Math.abs(q.c) * (length - thickness) + thickness) / 2;
    motion.halfHeight = (Math.abs(q.s) * (length - thickness) + thickness) / 2;
  }

  /** Riders pass through walls and held dogs through floors, so a dog that leaves either state may be beyond one. */
  #keepInField(): void {
    const x = clamp(this.x, this.halfWidth, FIELD_WIDTH - this.halfWidth);
    if (x !== this.x) {
      this.moveTo(x, this.y);
      this.setVelocity(0, Math.min(0, this.vy));
    }
    while (this.#lane > 0 && getFloorY(this.#lane) > this.bottom + 1) this.#lane--;
  }
}
