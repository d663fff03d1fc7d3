// Sample game events that cover every audible event type, person, loss cause, quirk and hazard.
import type { EventType, GameEvent } from '../../src/sim/events.ts';
import { HAZARD_IDS, LOSS_CAUSES, PERSON_IDS, QUIRK_IDS } from '../../src/sim/ids.ts';

type EventFields<Type extends EventType> = Omit<GameEvent<Type>, 'type' | 'x' | 'y'>;

export function createSampleEvent<Type extends EventType>(type: Type, fields: EventFields<Type>, x = 320): GameEvent {
  return { type, x, y: 100, ...fields } as unknown as GameEvent;
}

export function createLandedEvent(overrides: Partial<EventFields<'landed'>>): GameEvent {
  const defaults = {
    dogId: 1,
    personId: 1,
    towerLevel: 1,
    isFirstLanding: true,
    isSpecial: false,
    isLongShot: false,
    speed: 200,
  };
  return createSampleEvent('landed', { ...defaults, kind: 'businessman', ...overrides });
}

export function createDeliveredEvent(dogCount: number, special = false): GameEvent {
  const dog = { dogId: 1, food: 'hot-dog', isSpecial: special, distanceRidden: 300, isLongShot: false } as const;
  const dogs = Array.from({ length: dogCount }, (_, index) => ({ ...dog, towerLevel: index + 1 }));
  return createSampleEvent('delivered', { personId: 1, kind: 'tourist', deliveryMultiplier: 1, dogs });
}

const MOVE_FIELDS = [
  ...QUIRK_IDS.map((move) => ({ action: move, personId: 1 })),
  ...HAZARD_IDS.map((move) => ({ action: move, personId: null })),
];

/** Frequent events whose sounds are intentionally no louder than the music. */
export const BACKGROUND_EVENTS: Readonly<Record<string, GameEvent>> = {
  rode: createSampleEvent('rode', { dogId: 1, isSpecial: false }),
  tidied: createSampleEvent('tidied', { dogId: 1 }),
};

/** Events whose sounds must be audible above the music. */
export const FOREGROUND_EVENTS: Readonly<Record<string, GameEvent>> = {
  appeared: createSampleEvent('appeared', { dogId: 1, food: 'hot-dog', isSpecial: false }),
  'appeared special': createSampleEvent('appeared', { dogId: 1, food: 'bagel', isSpecial: true }),
  grabbed: createSampleEvent('grabbed', { dogId: 1, secondsLeft: null, heldCount: 1 }),
  rescued: createSampleEvent('grabbed', { dogId: 1, secondsLeft: 0.4, heldCount: 1 }),
  released: createSampleEvent('released', { dogId: 1, isThrown: false, speed: 20 }),
  thrown: createSampleEvent('released', { dogId: 1, isThrown: true, speed: 800 }),
  bounced: createSampleEvent('bounced', { dogId: 1, speed: 600 }),
  'landed long shot': createLandedEvent({ towerLevel: 4, isLongShot: true }),
  slipped: createSampleEvent('slipped', { dogId: 1, personId: 1, kind: 'punk', riderCount: 4 }),
  countdown: createSampleEvent('countdown', { dogId: 1, count: 3 }),
  'delivered one': createDeliveredEvent(1),
  'delivered tower': createDeliveredEvent(8, true),
  'cop arrived': createSampleEvent('arrived', { personId: 1, kind: 'cop' }),
  foiled: createSampleEvent('foiled', { action: 'shoot', personId: 2 }),
  rubbed: createSampleEvent('rubbed', { personId: 1, progress: 0.5 }),
  tickled: createSampleEvent('tickled', { personId: 1 }),
  height: createSampleEvent('scored', { points: 100, reason: 'height' }),
  'life-lost': createSampleEvent('life-lost', { cause: 'expired', lives: 1 }),
  'life-gained': createSampleEvent('life-gained', { lives: 3 }),
  multiplied: createSampleEvent('multiplied', { multiplier: 3 }),
  'multiplier lost': createSampleEvent('multiplied', { multiplier: 1 }),
  downpour: createSampleEvent('downpour', { dogCount: 30 }),
  'clock-ticked': createSampleEvent('clock-ticked', { secondsLeft: 3 }),
  ...Object.fromEntries([
    ...PERSON_IDS.map((kind) => [`landed on ${kind}`, createLandedEvent({ kind })]),
    ...LOSS_CAUSES.map((cause) => [
      cause,
      createSampleEvent('lost', { dogId: 1, food: 'hot-dog', cause, isBonus: false }),
    ]),
    ...MOVE_FIELDS.map((fields) => [`${fields.action} warned`, createSampleEvent('warned', fields)]),
    ...MOVE_FIELDS.map((fields) => [`${fields.action} acted`, createSampleEvent('acted', fields)]),
  ]),
};
