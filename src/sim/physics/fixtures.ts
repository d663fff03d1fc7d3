// Fixtures and their collision filter. It compares identities and not category bits, so the person count is unlimited.
import type { Dog } from '../entities/dog.ts';
import type { Person } from '../entities/person.ts';
import { type Body, Box, type Fixture, type Shape, toMetres, toPhysicsVector } from './planck.ts';

export type FixtureData =
  | { readonly role: 'dog'; readonly dog: Dog }
  | { readonly role: 'shelf'; readonly person: Person }
  | { readonly role: 'feet' | 'floor'; readonly lane: number }
  | { readonly role: 'wall' | 'ceiling' | 'bottom' | 'grab' | 'arm' };

function canDogsCollide(a: Dog, b: Dog): boolean {
  if (a.carrier && b.carrier) return a.carrier === b.carrier;
  return (a.carrier !== null && b.canLand) || (b.carrier !== null && a.canLand);
}

function canDogCollide(dog: Dog, data: FixtureData): boolean {
  switch (data.role) {
    case 'ceiling':
      return true;
    case 'wall':
      return dog.stateId !== 'riding';
    case 'bottom':
      return dog.stateId === 'held';
    case 'floor':
      return (dog.stateId === 'fresh' || dog.stateId === 'loose') && dog.lane === data.lane;
    case 'shelf':
      return data.person.shelfWidth > 0 && (dog.canLand || dog.carrier === data.person);
    case 'dog':
      return canDogsCollide(dog, data.dog);
    default:
      return false;
  }
}

/** Must be symmetric, because planck passes a pair in either order. */
function canCollide(a: FixtureData, b: FixtureData): boolean {
  if (a.role === 'dog') return canDogCollide(a.dog, b);
  if (b.role === 'dog') return canDogCollide(b.dog, a);
  return 'lane' in a && 'lane' in b && a.role !== b.role && a.lane === b.lane;
}

export function getFixtureData(fixture: Fixture): FixtureData {
  return fixture.getUserData() as FixtureData;
}

function shouldCollide(this: Fixture, other: Fixture): boolean {
  return canCollide(getFixtureData(this), getFixtureData(other));
}

interface Material {
  readonly density?: number;
  readonly friction?: number;
  readonly restitution?: number;
}

export function attachFixture(body: Body, data: FixtureData, shape: Shape, material: Material = {}): Fixture {
  const fixture = body.createFixture(shape, { ...material, userData: data });
  fixture.shouldCollide = shouldCollide;
  return fixture;
}

/** The edges are in field units, relative to the body's origin. */
export function createBox(left: number, bottom: number, right: number, top: number): Shape {
  const centre = toPhysicsVector((left + right) / 2, (bottom + top) / 2);
  return new Box(toMetres(right - left) / 2, toMetres(top - bottom) / 2, centre);
}
