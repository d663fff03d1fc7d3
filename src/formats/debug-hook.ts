// The data that `window.hotdogs` returns and accepts. External scripts depend on these names.
import * as v from 'valibot';
import { CountSchema, createIntegerSchema, mapValues } from '../core/schema.ts';
import type { TimedCommand } from '../sim/commands.ts';
import { MAX_HANDS } from '../sim/commands.ts';
import type { AimSnapshot, Snapshot } from '../sim/snapshot.ts';
import type { Columns } from './replay/table.ts';
import { TRACK_COLUMNS } from './replay/track-columns.ts';
import type { Codec, RecordCodec, WireFields } from './wire.ts';
import { createArrayCodec, createRecordCodec } from './wire.ts';

/** Far beyond any position or speed that a pointer can have. */
const MAX_COORDINATE = 1_000_000;

const CoordinateSchema = createIntegerSchema(-MAX_COORDINATE, MAX_COORDINATE);
const HAND_ENTRIES = { tick: CountSchema, hand: createIntegerSchema(0, MAX_HANDS - 1) };

/** The keys here are the wire names. If `TimedCommand` ever differs from them, this annotation fails to compile. */
export const TimedCommandsSchema: v.GenericSchema<unknown, TimedCommand[]> = v.pipe(
  v.array(
    v.variant('type', [
      v.object({ type: v.literal('grab'), ...HAND_ENTRIES, x: CoordinateSchema, y: CoordinateSchema }),
      v.object({ type: v.literal('move'), ...HAND_ENTRIES, x: CoordinateSchema, y: CoordinateSchema }),
      v.object({ type: v.literal('release'), ...HAND_ENTRIES, vx: CoordinateSchema, vy: CoordinateSchema }),
      v.object({ type: v.literal('finish'), tick: CountSchema }),
    ]),
  ),
  v.check(
    (commands) => commands.every(({ tick }, index) => tick >= (commands[index - 1]?.tick ?? 0)),
    'Expected commands in tick order',
  ),
);

/** Copies each field under the wire name that the track uses for it, with no validation or rounding. */
function createRowCodec<Row>(
  columns: Columns<Row>,
  extraFields: Partial<WireFields<Row>> | object = {},
): RecordCodec<Row> {
  const fields = mapValues<readonly [string, unknown], unknown>(columns, ([wireName]) => [wireName, v.any()]);
  return createRecordCodec({ ...fields, ...extraFields } as WireFields<Row>);
}

const { id: _, ...aimColumns } = TRACK_COLUMNS.aims;
const aimCodec = createRowCodec<AimSnapshot>(aimColumns);
const nullableAimCodec: Codec<AimSnapshot | null> = {
  schema: v.nullable(aimCodec.schema),
  encode: (aim) => aim && aimCodec.encode(aim),
};

export const DEBUG_SNAPSHOT_CODEC = createRowCodec(TRACK_COLUMNS.status, {
  tick: ['tick', v.any()],
  dogs: ['dogs', createArrayCodec(createRowCodec(TRACK_COLUMNS.dogs, { vx: ['vx', v.any()], vy: ['vy', v.any()] }))],
  people: ['people', createArrayCodec(createRowCodec(TRACK_COLUMNS.people, { aim: ['aim', nullableAimCodec] }))],
  hazards: ['hazards', createArrayCodec(createRowCodec(TRACK_COLUMNS.hazards))],
  hands: ['hands', createArrayCodec(createRowCodec(TRACK_COLUMNS.hands))],
}) as RecordCodec<Snapshot>;
