import { atan2, clamp, wrapAngle } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { attachFixture, createBox, getFixtureData } from '../physics/fixtures.ts';
import { type Body, RevoluteJoint, toPhysicsVector, toUnits } from '../physics/planck.ts';
import type { DogHandle } from '../rules.ts';
import type { Person } from './person.ts';

/** Far more than the arm's inertia needs, so it always reaches the commanded speed. */
const MOTOR_TORQUE_NEWTON_METRES = 1e4;
const HALF_THICKNESS_UNITS = 4;

export interface ArmDimensions {
  /** The shoulder, ahead of and above the soles. */
  readonly x: number;
  readonly y: number;
  readonly length: number;
}

/** A second body on a motorized joint. Angles are radians above straight ahead. */
export class GunArm {
  readonly #owner: Person;
  readonly #body: Body;
  readonly #joint: RevoluteJoint;

  constructor(owner: Person, { x, y, length }: ArmDimensions) {
    const physics = owner.body.getWorld();
    const shoulder = toPhysicsVector(owner.x + owner.facing * x, owner.y + y);
    const tipX = owner.facing * length;
    this.#owner = owner;
    this.#body = physics.createDynamicBody({
      position: shoulder,
      gravityScale: 0,
      linearVelocity: toPhysicsVector(owner.vx, 0),
    });
    const shape = createBox(Math.min(0, tipX), -HALF_THICKNESS_UNITS, Math.max(0, tipX), HALF_THICKNESS_UNITS);
    attachFixture(this.#body, { role: 'arm' }, shape, { density: 1 });
    const motor = { enableMotor: true, maxMotorTorque: MOTOR_TORQUE_NEWTON_METRES };
    this.#joint = new RevoluteJoint(motor, owner.body, this.#body, shoulder);
    physics.createJoint(this.#joint);
  }

  get angle(): number {
    return this.#owner.facing * this.#body.getAngle();
  }

  getAngleTo({ x, y }: Point): number {
    const shoulder = this.#body.getPosition();
    return atan2(y - toUnits(shoulder.y), this.#owner.facing * (x - toUnits(shoulder.x)));
  }

  /** `speed` is in radians per second. */
  turnTowards(angle: number, speed: number): void {
    const requiredSpeed = wrapAngle(angle - this.angle) * TICKS_PER_SECOND;
    this.#joint.setMotorSpeed(this.#owner.facing * clamp(requiredSpeed, -speed, speed));
  }

  /** The nearest exposed dog whose collision fixture lies along the arm. */
  raycastTarget(range: number): DogHandle | null {
    let nearest: DogHandle | null = null;
    const end = this.#body.getWorldPoint(toPhysicsVector(this.#owner.facing * range, 0));
    this.#body.getWorld().rayCast(this.#body.getPosition(), end, (fixture, _point, _normal, fraction) => {
      const data = getFixtureData(fixture);
      if (data.role !== 'dog' || !data.dog.isExposed) return -1;
      nearest = data.dog;
      return fraction;
    });
    return nearest;
  }
}
