// The track's schema: how each field of a snapshot is stored as an integer.
// Chunks store wire names, so columns can be added or dropped. A new scale or order needs a new wire name.

import { clamp } from '../../core/math.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { MAX_HANDS } from '../../sim/commands.ts';
import { LANE_COUNT } from '../../sim/field.ts';
import { FOOD_IDS, HAZARD_IDS, PERSON_IDS, QUIRK_IDS } from '../../sim/ids.ts';
import type {
  AimSnapshot,
  DogSnapshot,
  HandSnapshot,
  HazardSnapshot,
  PersonSnapshot,
  Snapshot,
} from '../../sim/snapshot.ts';
import { DOG_STATE_IDS, HAZARD_PHASES } from '../../sim/snapshot.ts';
import type { Column, Columns } from './table.ts';

/** Stored to the nearest 1 / `scale`, and clamped on decoding. */
function createNumberColumn(scale: number, min: number, max: number, order: 1 | 2 = 1): Column<number> {
  return { order, encode: (value) => Math.round(value * scale), decode: (stored) => clamp(stored / scale, min, max) };
}

function createNullableColumn<Value>({ order, encode, decode }: Column<Value>): Column<Value | null> {
  return {
    order,
    encode: (value, strings) => (value === null ? 0 : Math.max(0, encode(value, strings)) + 1),
    decode: (stored, strings) => (stored > 0 ? decode(stored - 1, strings) : null),
  };
}

/** Stored as an index into the chunk's string table. */
function createStringColumn<Value extends string>(parse: (text: string | undefined) => Value): Column<Value> {
  return {
    order: 1,
    encode: (text, strings) => (strings.includes(text) ? strings.indexOf(text) : strings.push(text) - 1),
    decode: (stored, strings) => parse(strings[stored]),
  };
}

/** An id that this release doesn't have decodes as the first of `ids`. */
function createIdColumn<Id extends string>(ids: readonly [Id, ...Id[]]): Column<Id> {
  return createStringColumn((text) => ids.find((id) => id === text) ?? ids[0]);
}

const MAX_MAGNITUDE = 100_000;
const MAX_SMALL_COUNT = 1000;
const flag: Column<boolean> = { order: 1, encode: Number, decode: Boolean };
const count = createNumberColumn(1, 0, Number.MAX_SAFE_INTEGER);
const smallCount = createNumberColumn(1, 0, MAX_SMALL_COUNT);
const lane = createNumberColumn(1, 0, LANE_COUNT - 1);
const hand = createNumberColumn(1, 0, MAX_HANDS - 1);
const position = createNumberColumn(2, -MAX_MAGNITUDE, MAX_MAGNITUDE, 2);
const coarsePosition = createNumberColumn(1, -MAX_MAGNITUDE, MAX_MAGNITUDE);
const length = createNumberColumn(1, 0, MAX_SMALL_COUNT);
const angle = createNumberColumn(64, -MAX_MAGNITUDE, MAX_MAGNITUDE);
const ratio = createNumberColumn(100, 0, 1);
const level = createNumberColumn(100, -1, 1);
const countdown = createNullableColumn(createNumberColumn(TICKS_PER_SECOND, 0, MAX_MAGNITUDE, 2));

type StatusRow = Omit<Snapshot, 'tick' | 'dogs' | 'people' | 'hazards' | 'hands'>;
/** A person's aim, under that person's id. */
type AimRow = AimSnapshot & { readonly id: number };

const status: Columns<StatusRow> = {
  phase: ['phase', createIdColumn(['playing', 'over'])],
  score: ['score', count],
  lives: ['lives', createNullableColumn(smallCount)],
  multiplier: ['multiplier', createNumberColumn(1, 1, MAX_SMALL_COUNT)],
  secondsLeft: ['secondsLeft', countdown],
  pace: ['pace', ratio],
  isLessonActive: ['teaching', flag],
  gravity: ['gravity', createNumberColumn(1, 1, MAX_MAGNITUDE)],
  cameraY: ['cameraY', position],
};

/** A dog's velocity is derived from its positions, which makes the file a tenth smaller. */
const dogs: Columns<Omit<DogSnapshot, 'vx' | 'vy'>> = {
  id: ['id', count],
  food: ['food', createIdColumn(FOOD_IDS)],
  state: ['state', createIdColumn(DOG_STATE_IDS)],
  x: ['x', position],
  y: ['y', position],
  angle: ['angle', angle],
  lane: ['lane', lane],
  scale: ['scale', createNumberColumn(100, 0.1, 10)],
  carrierId: ['carrier', createNullableColumn(count)],
  towerLevel: ['place', smallCount],
  handId: ['hand', createNullableColumn(hand)],
  timerSeconds: ['timer', countdown],
  timerDurationSeconds: ['timerLength', createNumberColumn(TICKS_PER_SECOND, 1 / TICKS_PER_SECOND, MAX_MAGNITUDE)],
  isBonus: ['bonus', flag],
};

const people: Columns<Omit<PersonSnapshot, 'aim'>> = {
  id: ['id', count],
  kind: ['kind', createIdColumn(PERSON_IDS)],
  x: ['x', position],
  y: ['y', position],
  vx: ['vx', createNumberColumn(1, -MAX_MAGNITUDE, MAX_MAGNITUDE)],
  facing: ['facing', { order: 1, encode: Number, decode: (stored) => (stored < 0 ? -1 : 1) }],
  lane: ['lane', lane],
  shelfY: ['shelfY', position],
  shelfWidth: ['shelfWidth', length],
  // Poses are looked up in plain objects, where a name such as `constructor` would find an inherited property.
  pose: ['pose', createStringColumn((text) => (text === undefined || text in Object.prototype ? 'walk' : text))],
  poseTicks: ['poseTicks', createNumberColumn(1, 0, Number.MAX_SAFE_INTEGER, 2)],
  distanceWalked: ['walked', createNumberColumn(1 / 2, 0, Number.MAX_SAFE_INTEGER)],
  signal: ['signal', createNullableColumn(createIdColumn(QUIRK_IDS))],
  riderCount: ['riders', smallCount],
  topY: ['topY', coarsePosition],
  topX: ['topX', coarsePosition],
  towerScore: ['worth', count],
};

const aims: Columns<AimRow> = {
  id: ['id', count],
  angle: ['angle', angle],
  targetDogId: ['target', createNullableColumn(count)],
  lockProgress: ['lock', ratio],
};

const hazards: Columns<HazardSnapshot> = {
  kind: ['kind', createIdColumn(HAZARD_IDS)],
  phase: ['phase', createIdColumn(HAZARD_PHASES)],
  x: ['x', position],
  y: ['y', position],
  width: ['width', length],
  level: ['level', level],
  targetLevel: ['next', level],
};

const hands: Columns<HandSnapshot> = {
  id: ['id', hand],
  x: ['x', coarsePosition],
  y: ['y', coarsePosition],
};

export const TRACK_COLUMNS = { status, dogs, people, aims, hazards, hands };
