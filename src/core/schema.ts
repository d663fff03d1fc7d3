// The valibot schemas that several formats share.
import * as v from 'valibot';

const MAX_LABEL_LENGTH = 80;

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const DaySchema = v.pipe(v.string(), v.isoDate());
export const LabelSchema = v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH));
export const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/));

export type Dictionary<Value> = Readonly<Record<string, Value>>;

export function createIntegerSchema(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function isDictionary(value: unknown): value is Dictionary<unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Valibot's `record` alone would also accept an array. */
export function createDictionarySchema<Value>(
  keySchema: v.GenericSchema<string>,
  valueSchema: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Dictionary<Value>> {
  return v.pipe(
    v.unknown(),
    v.check(isDictionary, ({ received }) => `Expected a table but received ${received}`),
    v.record(keySchema, valueSchema),
  );
}

/** Accepts any array, and drops the items that `itemSchema` rejects. */
export function createFilteredArraySchema<Item>(
  itemSchema: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((items) =>
      items.flatMap((item) => {
        const { success, output } = v.safeParse(itemSchema, item);
        return success ? [output] : [];
      }),
    ),
  );
}

export function mapValues<From, To>(
  dictionary: Dictionary<From>,
  convert: (value: From, key: string) => To,
): Dictionary<To> {
  return Object.fromEntries(Object.entries(dictionary).map(([key, value]) => [key, convert(value, key)]));
}
