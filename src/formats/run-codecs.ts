// The stored forms of a run's config and result, which replays, links, the command line and the debug hook share.
import * as v from 'valibot';
import { createPlainConfig } from '../content/run-config.ts';
import { MAX_SEED } from '../core/random.ts';
import { CountSchema, createFilteredArraySchema, createIntegerSchema } from '../core/schema.ts';
import type { RunConfig } from '../sim/config.ts';
import { ASSIST_IDS, CITY_IDS, LOSS_CAUSES, MODE_IDS, TWIST_IDS } from '../sim/ids.ts';
import type { RunResult } from '../sim/snapshot.ts';
import type { Codec } from './wire.ts';
import { createRecordCodec } from './wire.ts';

export const EndReasonSchema = v.picklist(['lives', 'time', 'finished']);

type IdListSchemaFactory = <Id extends string>(idSchema: v.GenericSchema<Id>) => v.GenericSchema<unknown, Id[]>;

/** Only `city` and `seed` are required. The other fields default to those of a plain run. */
function createConfigCodec(createIdListSchema: IdListSchemaFactory): Codec<RunConfig> {
  // Modifiers multiply settings, so one that is repeated many times would give a world that can't be simulated.
  const createIdSetSchema = <Id extends string>(ids: readonly Id[]): v.GenericSchema<unknown, Id[]> =>
    v.pipe(
      createIdListSchema(v.picklist(ids)),
      v.check((list) => new Set(list).size === list.length, 'Expected each id at most once'),
    );
  const { schema, encode } = createRecordCodec<Omit<RunConfig, 'twists'> & Partial<Pick<RunConfig, 'twists'>>>({
    city: ['city', v.picklist(CITY_IDS)],
    mode: ['mode', v.optional(v.picklist(MODE_IDS), 'tour')],
    seed: ['seed', createIntegerSchema(0, MAX_SEED)],
    twists: ['twists', v.optional(createIdSetSchema(TWIST_IDS))],
    assists: ['assists', v.optional(createIdSetSchema(ASSIST_IDS), [])],
    lesson: ['lesson', v.optional(v.boolean(), false)],
  });
  return {
    schema: v.pipe(
      schema,
      v.transform((config) => ({ ...createPlainConfig(config.city, config.mode, config.seed), ...config })),
    ),
    encode,
  };
}

export const RUN_CONFIG_CODEC = createConfigCodec((idSchema) => v.array(idSchema));

/** Drops unknown twists and assists. A replay's track plays without them. */
export const LENIENT_RUN_CONFIG_CODEC = createConfigCodec(createFilteredArraySchema);

/** A count that release 1's results lack. It is left out when 0, so that their files export as they were. */
const OPTIONAL_COUNT_CODEC: Codec<number> = {
  schema: v.optional(CountSchema, 0),
  encode: (count) => count || undefined,
};

export const RUN_RESULT_CODEC = createRecordCodec<RunResult>({
  score: ['score', CountSchema],
  tickCount: ['ticks', createIntegerSchema(1)],
  endReason: ['reason', v.nullable(EndReasonSchema)],
  tallestTower: ['tallestTower', CountSchema],
  spawnedCount: ['appeared', CountSchema],
  landedCount: ['landed', CountSchema],
  deliveredCount: ['delivered', CountSchema],
  longShotCount: ['longShots', CountSchema],
  rescueCount: ['rescues', CountSchema],
  lossCounts: ['losses', v.object(v.entriesFromList(LOSS_CAUSES, v.optional(CountSchema, 0)))],
  lifeLossCount: ['livesLost', OPTIONAL_COUNT_CODEC],
  lessonTickCount: ['lessonTicks', OPTIONAL_COUNT_CODEC],
});

/** Whether `issue` is a well-formed id that this release doesn't have, which suggests a newer release. */
export function isUnknownId({ type, input }: v.GenericIssue): boolean {
  return type === 'picklist' && typeof input === 'string' && /^[a-z][a-z\d-]*$/.test(input);
}
