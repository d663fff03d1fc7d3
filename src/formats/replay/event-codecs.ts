// The stored form of each event type. A reader skips events that it can't decode, so new types need no new version.
import * as v from 'valibot';
import { CountSchema, createIntegerSchema } from '../../core/schema.ts';
import type { DeliveredDog, EventType, GameEvent } from '../../sim/events.ts';
import { FOOD_IDS, HAZARD_IDS, LOSS_CAUSES, PERSON_IDS, QUIRK_IDS } from '../../sim/ids.ts';
import { EndReasonSchema } from '../run-codecs.ts';
import { type Codec, createArrayCodec, createRecordCodec, type RecordCodec, type WireFields } from '../wire.ts';

const MAX_MAGNITUDE = 100_000;
/** Visual and sound effects scale with these counts, so they are bounded. */
const MAX_SMALL_COUNT = 1000;

/** Stored to the nearest 1 / `scale`. */
function createNumberCodec(scale: number, min: number, max: number): Codec<number> {
  return {
    schema: v.pipe(v.number(), v.minValue(min), v.maxValue(max)),
    encode: (value) => Math.round(value * scale) / scale,
  };
}

const smallCount = createIntegerSchema(0, MAX_SMALL_COUNT);
const coordinate = createNumberCodec(1, -MAX_MAGNITUDE, MAX_MAGNITUDE);
const decimal = createNumberCodec(100, 0, MAX_MAGNITUDE);
const nullableDecimal: Codec<number | null> = {
  schema: v.nullable(decimal.schema),
  encode: (value) => (value === null ? null : decimal.encode(value)),
};

const DOG = ['dog', CountSchema] as const;
const PERSON = ['person', CountSchema] as const;
const KIND = ['kind', v.picklist(PERSON_IDS)] as const;
const FOOD = ['food', v.picklist(FOOD_IDS)] as const;
const CAUSE = ['cause', v.picklist(LOSS_CAUSES)] as const;
const SPECIAL = ['special', v.boolean()] as const;
const LONG_SHOT = ['longShot', v.boolean()] as const;
const TOWER_LEVEL = ['place', smallCount] as const;
const LIVES = ['lives', smallCount] as const;
const SPEED = ['speed', createNumberCodec(1, 0, MAX_MAGNITUDE)] as const;

const deliveredDog = createRecordCodec<DeliveredDog>({
  dogId: DOG,
  food: FOOD,
  isSpecial: SPECIAL,
  towerLevel: TOWER_LEVEL,
  distanceRidden: ['ridden', createNumberCodec(1, 0, Infinity)],
  isLongShot: LONG_SHOT,
});

type EventFields<Type extends EventType> = WireFields<Omit<GameEvent<Type>, 'type' | 'x' | 'y'>>;

const ACTION_FIELDS: EventFields<'acted'> = {
  action: ['move', v.picklist([...QUIRK_IDS, ...HAZARD_IDS])],
  personId: ['person', v.nullable(CountSchema)],
};

/** The keys are the stored type ids. */
const EVENT_FIELDS: { readonly [Type in EventType]: EventFields<Type> } = {
  appeared: { dogId: DOG, food: FOOD, isSpecial: SPECIAL },
  grabbed: { dogId: DOG, secondsLeft: ['secondsLeft', nullableDecimal], heldCount: ['hands', smallCount] },
  released: { dogId: DOG, isThrown: ['thrown', v.boolean()], speed: SPEED },
  bounced: { dogId: DOG, speed: SPEED },
  landed: {
    dogId: DOG,
    personId: PERSON,
    kind: KIND,
    towerLevel: TOWER_LEVEL,
    isFirstLanding: ['first', v.boolean()],
    isSpecial: SPECIAL,
    isLongShot: LONG_SHOT,
    speed: SPEED,
  },
  slipped: { dogId: DOG, personId: PERSON, kind: KIND, riderCount: ['riders', smallCount] },
  countdown: { dogId: DOG, count: ['count', smallCount] },
  rode: { dogId: DOG, isSpecial: SPECIAL },
  delivered: {
    personId: PERSON,
    kind: KIND,
    deliveryMultiplier: ['rate', decimal],
    dogs: ['dogs', createArrayCodec(deliveredDog, MAX_SMALL_COUNT)],
  },
  towered: { levelCount: ['levels', smallCount] },
  lost: { dogId: DOG, food: FOOD, cause: CAUSE, isBonus: ['bonus', v.boolean()] },
  tidied: { dogId: DOG },
  arrived: { personId: PERSON, kind: KIND },
  warned: ACTION_FIELDS,
  acted: ACTION_FIELDS,
  foiled: ACTION_FIELDS,
  rubbed: { personId: PERSON, progress: ['progress', decimal] },
  tickled: { personId: PERSON },
  scored: {
    points: ['points', CountSchema],
    reason: ['reason', v.picklist(['landing', 'ride', 'delivery', 'height'])],
  },
  'life-lost': { cause: CAUSE, lives: LIVES },
  'life-gained': { lives: LIVES },
  multiplied: { multiplier: ['multiplier', smallCount] },
  downpour: { dogCount: ['dogs', smallCount] },
  'clock-ticked': { secondsLeft: ['secondsLeft', smallCount] },
  ended: { reason: ['reason', EndReasonSchema] },
};

// Never write these two as a bare `{ x, y }` literal: V8 shares that shape with planck's vectors, and one non-number
// in it makes them three times slower.
const EVENT_CODECS = new Map<string, RecordCodec<object>>(
  Object.entries(EVENT_FIELDS).map(([type, fields]) => [
    type,
    createRecordCodec<object>({ ...fields, x: ['x', coordinate], y: ['y', coordinate] }),
  ]),
);

/** Returns the fields of `event` by wire name. */
export function encodeEvent(event: GameEvent): Record<string, unknown> {
  return EVENT_CODECS.get(event.type)?.encode(event) ?? {};
}

/** Returns null if `type` is unknown or `fields` is invalid. */
export function decodeEvent(type: string, fields: object): GameEvent | null {
  const codec = EVENT_CODECS.get(type);
  const result = codec && v.safeParse(codec.schema, fields);
  return result?.success ? ({ type, ...result.output } as GameEvent) : null;
}
