// The contents of a challenge link, in each version: a JSON array whose first item is the version.
import * as v from 'valibot';
import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';
import { CountSchema, createIntegerSchema, DaySchema, HashSchema } from '../core/schema.ts';
import { DAY_MS, toUtcDay } from '../core/time.ts';
import { ASSIST_IDS, CITY_IDS, MODE_IDS, TWIST_IDS } from '../sim/ids.ts';
import type { Challenge } from './challenge.ts';
import { sanitizeName } from './challenge.ts';
import { encodeVarints, VarintsSchema } from './replay/varint.ts';
import { isUnknownId, RUN_CONFIG_CODEC } from './run-codecs.ts';
import { createRecordCodec } from './wire.ts';

const LINK_VERSION = 2;
const FLAGS = { lesson: 1, assisted: 2, daily: 4 };
/** Stands for an index past the end of an id list, so that validation reports an id from a newer release. */
const UNKNOWN_ID = 'unknown';
/** 1 January 10000, in days since 1970. */
const MAX_DAY_INDEX = 2_932_897;

export interface LinkError {
  readonly code: 'truncated' | 'corrupt' | 'newer-version' | 'too-long';
}

/** The second item of a version 1 payload. A later version is converted to this form, and validated by it. */
export const CHALLENGE_CODEC = createRecordCodec<Challenge>({
  config: ['config', RUN_CONFIG_CODEC],
  score: ['score', CountSchema],
  tickCount: ['ticks', createIntegerSchema(1)],
  name: ['name', v.pipe(v.nullable(v.string()), v.transform(sanitizeName))],
  day: ['day', v.nullable(DaySchema)],
  rulesId: ['rulesId', HashSchema],
  isAssisted: ['assisted', v.boolean()],
  scoreGains: ['gains', v.array(CountSchema)],
  strideTicks: ['strideTicks', createIntegerSchema(1)],
});

const PayloadSchema = v.pipe(v.string(), v.parseJson(), v.tupleWithRest([createIntegerSchema(1)], v.unknown()));
const CountsSchema = v.pipe(VarintsSchema, v.array(CountSchema));

/** The items of a version 2 payload after its version. `encodeChallengePayload` shows their order. */
const CompactFieldsSchema = v.pipe(
  v.tuple([v.pipe(CountsSchema, v.length(9)), CountsSchema, CountsSchema, CountsSchema, v.string()]),
  v.transform(([header, twists, assists, gains, name]) => {
    const [city = 0, mode = 0, seed, flags = 0, dayIndex = 0, rulesId = 0, score, ticks, strideTicks] = header;
    const getId = (ids: readonly string[], index: number): string => ids[index] ?? UNKNOWN_ID;
    const config = {
      city: getId(CITY_IDS, city),
      mode: getId(MODE_IDS, mode),
      seed,
      twists: twists.map((index) => getId(TWIST_IDS, index)),
      assists: assists.map((index) => getId(ASSIST_IDS, index)),
      lesson: Boolean(flags & FLAGS.lesson),
    };
    const day = flags & FLAGS.daily ? toUtcDay(new Date(Math.min(dayIndex, MAX_DAY_INDEX) * DAY_MS)) : null;
    const [assisted, rulesHex] = [Boolean(flags & FLAGS.assisted), rulesId.toString(16).padStart(8, '0')];
    return { config, score, ticks, name, day, rulesId: rulesHex, assisted, gains, strideTicks };
  }),
);

export function encodeChallengePayload(challenge: Challenge): unknown[] {
  const { config, day, isAssisted } = challenge;
  const header = [
    CITY_IDS.indexOf(config.city),
    MODE_IDS.indexOf(config.mode),
    config.seed,
    (config.lesson ? FLAGS.lesson : 0) | (isAssisted ? FLAGS.assisted : 0) | (day ? FLAGS.daily : 0),
    day ? Date.parse(day) / DAY_MS : 0,
    Number.parseInt(challenge.rulesId, 16),
    challenge.score,
    challenge.tickCount,
    challenge.strideTicks,
  ];
  const twists = config.twists.map((id) => TWIST_IDS.indexOf(id));
  const assists = config.assists.map((id) => ASSIST_IDS.indexOf(id));
  return [LINK_VERSION, ...[header, twists, assists, challenge.scoreGains].map(encodeVarints), challenge.name ?? ''];
}

/** Version 1 counts time from the start of the lesson, which ends with the first points. */
function removeLessonTime(challenge: Challenge): Challenge {
  const { config, scoreGains, strideTicks, tickCount } = challenge;
  const strideCount = config.lesson ? Math.max(0, scoreGains.findIndex(Boolean)) : 0;
  return {
    ...challenge,
    scoreGains: scoreGains.slice(strideCount),
    tickCount: Math.max(1, tickCount - strideCount * strideTicks),
  };
}

export function parseChallengePayload(json: string): Result<Challenge, LinkError> {
  const payload = v.safeParse(PayloadSchema, json);
  if (!payload.success) return createFailure({ code: 'corrupt' });
  const [version, ...items] = payload.output;
  if (version > LINK_VERSION) return createFailure({ code: 'newer-version' });

  const fields = version === 1 ? items[0] : v.parse(v.fallback(v.nullable(CompactFieldsSchema), null), items);
  const { success, output, issues } = v.safeParse(CHALLENGE_CODEC.schema, fields);
  if (!success) return createFailure({ code: issues.every(isUnknownId) ? 'newer-version' : 'corrupt' });
  const totalGain = output.scoreGains.reduce((total, points) => total + points, 0);
  if (totalGain > output.score) return createFailure({ code: 'corrupt' });
  return createSuccess(version === 1 ? removeLessonTime(output) : output);
}
