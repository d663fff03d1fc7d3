// The contents of a save, and their wire names. docs/saves.md describes each field.
import * as v from 'valibot';
import type { Dictionary } from '../../core/schema.ts';
import { CountSchema, createDictionarySchema, DaySchema, LabelSchema } from '../../core/schema.ts';
import type { CityId, ModeId, TrophyId } from '../../sim/ids.ts';
import { CITY_IDS, TROPHY_IDS } from '../../sim/ids.ts';
import type { WireFields } from '../wire.ts';
import { createDictionaryCodec, createRecordCodec } from '../wire.ts';
import type { OptionChoices } from './options.ts';
import { OPTION_CHOICES_CODEC } from './options.ts';

export interface BestScore {
  readonly score: number;
  readonly trophy: TrophyId | null;
}

export interface DailyTry extends BestScore {
  readonly startedAt: number;
  readonly deliveredCount: number;
  readonly tallestTower: number;
  readonly isAssisted: boolean;
}

export interface Save {
  /** A save with an earlier `erasedAt` is discarded by every merge. */
  readonly erasedAt: number;
  /** The key of `totals` that this browser adds to. Its second and later open tabs append their index. */
  readonly deviceId: string;
  readonly unlockedCities: readonly CityId[];
  /** Keyed by `getBestKey`. */
  readonly bests: Dictionary<BestScore>;
  readonly assistedBests: Dictionary<BestScore>;
  readonly achievements: readonly string[];
  /** Keyed by device and tab, and then by statistic. */
  readonly totals: Dictionary<Dictionary<number>>;
  readonly peaks: Dictionary<number>;
  readonly isLessonDone: boolean;
  readonly seenHints: readonly string[];
  readonly foundCodes: readonly string[];
  readonly options: OptionChoices;
  /** Each day's first try, keyed by UTC day. */
  readonly dailyTries: Dictionary<DailyTry>;
}

const STRICT = { isStrict: true };
const LabelsSchema = v.optional(v.array(LabelSchema), []);
const CountsSchema = createDictionarySchema(LabelSchema, CountSchema);

const BEST_SCORE_FIELDS: WireFields<BestScore> = {
  score: ['score', CountSchema],
  trophy: ['trophy', v.nullable(v.picklist(TROPHY_IDS))],
};
const BESTS_CODEC = createDictionaryCodec(LabelSchema, createRecordCodec(BEST_SCORE_FIELDS, STRICT));

const DAILY_TRY_CODEC = createRecordCodec<DailyTry>(
  {
    startedAt: ['startedAt', CountSchema],
    ...BEST_SCORE_FIELDS,
    deliveredCount: ['delivered', CountSchema],
    tallestTower: ['tallestTower', CountSchema],
    isAssisted: ['assisted', v.boolean()],
  },
  STRICT,
);

export const SAVE_CODEC = createRecordCodec<Save>(
  {
    erasedAt: ['erasedAt', v.optional(CountSchema, 0)],
    deviceId: ['device', v.optional(LabelSchema, '')],
    unlockedCities: ['cities', v.optional(v.array(v.picklist(CITY_IDS)), [])],
    bests: ['bests', BESTS_CODEC],
    assistedBests: ['assistedBests', BESTS_CODEC],
    achievements: ['achievements', LabelsSchema],
    totals: ['totals', v.optional(createDictionarySchema(LabelSchema, CountsSchema), {})],
    peaks: ['peaks', v.optional(CountsSchema, {})],
    isLessonDone: ['lessonDone', v.optional(v.boolean(), false)],
    seenHints: ['cues', LabelsSchema],
    foundCodes: ['codes', LabelsSchema],
    options: ['options', { ...OPTION_CHOICES_CODEC, schema: v.optional(OPTION_CHOICES_CODEC.schema, {}) }],
    dailyTries: ['days', createDictionaryCodec(DaySchema, DAILY_TRY_CODEC)],
  },
  STRICT,
);

export const EMPTY_SAVE: Save = v.parse(SAVE_CODEC.schema, {});

export function getBestKey(mode: ModeId, city: CityId): string {
  return `${mode}/${city}`;
}
