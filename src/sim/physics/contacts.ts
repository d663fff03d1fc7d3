// Enables or disables each contact before it is solved. Entities still hold the previous step's positions at this point.

import { magnitude } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import type { Dog } from '../entities/dog.ts';
import type { Person } from '../entities/person.ts';
import { LANDING_TOLERANCE_UNITS } from '../landing-prediction.ts';
import { type FixtureData, getFixtureData } from './fixtures.ts';
import { type Contact, toUnits } from './planck.ts';

/** Units per second. A dog that rises faster than this is passing through from below. */
const MAX_LANDING_RISE_SPEED = 40;
/** Dogs whose ends overlap by less than this are treated as apart. */
const OVERLAP_TOLERANCE_UNITS = 6;

export interface ContactRecord {
  readonly dog: Dog;
  /** The person that the dog landed on, or the boundary that it hit. */
  readonly target: Person | 'floor' | 'edge';
  readonly speed: number;
}

function isOverlapping(dog: Dog, rider: Dog): boolean {
  return (
    Math.abs(dog.x - rider.x) < dog.halfWidth + rider.halfWidth - OVERLAP_TOLERANCE_UNITS &&
    dog.undersideY < rider.getSurfaceY(dog.x) - LANDING_TOLERANCE_UNITS &&
    dog.top > rider.bottom
  );
}

/** Heads and towers are solid from above only. `rider` is the support, or null if the shelf is. */
function canLandOn(dog: Dog, person: Person, rider: Dog | null): boolean {
  const support = rider ?? person;
  const reach = rider ? rider.halfWidth : person.shelfWidth / 2;
  const surfaceY = rider ? rider.getSurfaceY(dog.x) : person.shelfY;
  // A jumping head approaches a dog faster than the tolerance allows for.
  const rise = Math.max(0, support.vy) * TICK_SECONDS;
  return (
    dog.undersideY >= surfaceY - rise - LANDING_TOLERANCE_UNITS &&
    dog.vy - support.vy <= MAX_LANDING_RISE_SPEED &&
    Math.abs(toUnits(dog.body.getPosition().x - support.body.getPosition().x)) <= reach &&
    !person.tower.some((candidate) => candidate !== rider && isOverlapping(dog, candidate))
  );
}

/** Records contacts for handling after the step, because an exception in a callback would leave planck's world locked. */
export class ContactListener {
  readonly records: ContactRecord[] = [];
  /** Multiplies the friction under every rider. */
  frictionScale = 1;

  readonly onPreSolve = (contact: Contact): void => {
    const [a, b] = [getFixtureData(contact.getFixtureA()), getFixtureData(contact.getFixtureB())];
    if (a.role === 'dog' && (b.role !== 'dog' || a.dog.canLand)) this.#resolveContact(contact, a.dog, b);
    else if (b.role === 'dog') this.#resolveContact(contact, b.dog, a);
    // The floors' restitution is for dogs, and would make people bounce.
    else contact.setRestitution(0);
  };

  #resolveContact(contact: Contact, dog: Dog, data: FixtureData): void {
    if (data.role === 'shelf') this.#resolveHeadContact(contact, dog, data.person, null);
    else if (data.role === 'dog' && data.dog.carrier)
      this.#resolveHeadContact(contact, dog, data.dog.carrier, data.dog);
    else if (data.role === 'floor') this.records.push({ dog, target: 'floor', speed: -dog.vy });
    else if (dog.stateId === 'loose') {
      this.records.push({ dog, target: 'edge', speed: data.role === 'wall' ? Math.abs(dog.vx) : dog.vy });
    }
  }

  #resolveHeadContact(contact: Contact, dog: Dog, person: Person, rider: Dog | null): void {
    contact.setFriction(
      this.frictionScale * (rider ? Math.min(dog.food.friction, rider.food.friction) : person.spec.friction),
    );
    if (dog.carrier) return;
    if (!canLandOn(dog, person, rider)) contact.setEnabled(false);
    else this.records.push({ dog, target: person, speed: magnitude(dog.vx - person.vx, dog.vy - person.vy) });
  }
}
