import * as v from 'valibot';
import type { Dictionary } from '../../core/schema.ts';
import { CountSchema, createDictionarySchema, LabelSchema } from '../../core/schema.ts';
import type { AssistId } from '../../sim/ids.ts';
import { ASSIST_IDS } from '../../sim/ids.ts';
import { MAX_NAME_LENGTH } from '../challenge.ts';
import type { Codec } from '../wire.ts';
import { createOptionalCodec, createRecordCodec } from '../wire.ts';

export const MIN_GAME_SPEED = 0.5;
export const MOTION_IDS = ['system', 'reduced', 'full'] as const;

export interface Options {
  readonly musicVolume: number;
  readonly effectsVolume: number;
  readonly muted: boolean;
  readonly motion: (typeof MOTION_IDS)[number];
  readonly vibration: boolean;
  readonly xray: boolean;
  readonly bigHeads: boolean;
  readonly tapToPlace: boolean;
  readonly speed: number;
  readonly assists: readonly AssistId[];
  readonly name: string;
  /** The `KeyboardEvent.code`s of each rebound action. */
  readonly keys: Dictionary<readonly string[]>;
  /** The gamepad button indexes of each rebound action. */
  readonly buttons: Dictionary<readonly number[]>;
}

export const DEFAULT_OPTIONS: Options = {
  musicVolume: 0.7,
  effectsVolume: 0.9,
  muted: false,
  motion: 'system',
  vibration: true,
  xray: false,
  bigHeads: false,
  tapToPlace: false,
  speed: 1,
  assists: [],
  name: '',
  keys: {},
  buttons: {},
};

/** A value that the player chose. The later `changedAt` wins a merge. */
export interface OptionChoice<Value = unknown> {
  readonly value: Value;
  readonly changedAt: number;
}

/** An option that is absent has its default value. */
export type OptionChoices = { readonly [Name in keyof Options]?: OptionChoice<Options[Name]> };

function createChoiceCodec<Value>(
  valueSchema: v.GenericSchema<unknown, Value>,
): Codec<OptionChoice<Value> | undefined> {
  const codec = createRecordCodec<OptionChoice<Value>>(
    { value: ['value', valueSchema], changedAt: ['at', CountSchema] },
    { isStrict: true },
  );
  return createOptionalCodec(codec);
}

/** Some software splits accents from their letters, which can take a name past the limit. */
const NameSchema = v.pipe(
  v.string(),
  v.transform((name) => (name.length > MAX_NAME_LENGTH ? name.normalize() : name)),
  v.maxCodePoints(MAX_NAME_LENGTH),
);

const VOLUME_CHOICE = createChoiceCodec(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));
const BOOLEAN_CHOICE = createChoiceCodec(v.boolean());

export const OPTION_CHOICES_CODEC = createRecordCodec<OptionChoices>(
  {
    musicVolume: ['musicVolume', VOLUME_CHOICE],
    effectsVolume: ['effectsVolume', VOLUME_CHOICE],
    muted: ['muted', BOOLEAN_CHOICE],
    motion: ['motion', createChoiceCodec(v.picklist(MOTION_IDS))],
    vibration: ['vibration', BOOLEAN_CHOICE],
    xray: ['xray', BOOLEAN_CHOICE],
    bigHeads: ['bigHeads', BOOLEAN_CHOICE],
    tapToPlace: ['tapToPlace', BOOLEAN_CHOICE],
    speed: ['speed', createChoiceCodec(v.pipe(v.number(), v.minValue(MIN_GAME_SPEED), v.maxValue(1)))],
    assists: ['assists', createChoiceCodec(v.array(v.picklist(ASSIST_IDS)))],
    name: ['name', createChoiceCodec(NameSchema)],
    keys: ['keys', createChoiceCodec(createDictionarySchema(LabelSchema, v.array(LabelSchema)))],
    buttons: ['buttons', createChoiceCodec(createDictionarySchema(LabelSchema, v.array(CountSchema)))],
  },
  { isStrict: true },
);
