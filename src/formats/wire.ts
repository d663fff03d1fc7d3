// Maps between in-memory records and their stored form. Wire names are string literals, so renames can't affect them.
import * as v from 'valibot';
import type { Dictionary } from '../core/schema.ts';
import { createDictionarySchema, mapValues } from '../core/schema.ts';

export interface Codec<Value> {
  /** Validates the stored form and converts it to a value. */
  readonly schema: v.GenericSchema<unknown, Value>;
  encode(value: Value): unknown;
}

/** For each field of a record: its wire name, and a codec or, for a value that is stored as is, a schema. */
export type WireFields<Value> = {
  readonly [Key in keyof Required<Value>]: readonly [
    wireName: string,
    codec: Codec<Value[Key]> | Codec<Value[Key]>['schema'],
  ];
};

export interface RecordCodec<Value> extends Codec<Value> {
  encode(value: Partial<Value>): Record<string, unknown>;
}

/**
 * Fields are written in the order of `fields`, and undefined ones are omitted. With `isStrict`, an unknown stored field
 * is an error; otherwise it is ignored.
 */
export function createRecordCodec<Value>(fields: WireFields<Value>, { isStrict = false } = {}): RecordCodec<Value> {
  const entries = Object.entries<WireFields<Record<string, unknown>>[string]>(fields).map(
    ([key, [wireName, codec]]) => ({
      key,
      wireName,
      ...('encode' in codec ? codec : { schema: codec, encode: (value: unknown) => value }),
    }),
  );
  const schemas = Object.fromEntries(entries.map(({ wireName, schema }) => [wireName, schema]));

  function decodeRecord(stored: Record<string, unknown>): Value {
    const value: Record<string, unknown> = {};
    for (const { key, wireName } of entries) if (stored[wireName] !== undefined) value[key] = stored[wireName];
    return value as Value;
  }

  function encodeRecord(value: Partial<Value>): Record<string, unknown> {
    const stored: Record<string, unknown> = {};
    for (const { key, wireName, encode } of entries) {
      const field = value[key as keyof Value];
      const storedField = field === undefined ? undefined : encode(field);
      if (storedField !== undefined) stored[wireName] = storedField;
    }
    return stored;
  }

  const objectSchema: v.GenericSchema<Record<string, unknown>> = isStrict ? v.strictObject(schemas) : v.object(schemas);
  return { schema: v.pipe(objectSchema, v.transform(decodeRecord)), encode: encodeRecord };
}

/** Infers `Value` from the schema alone, because a record codec's `encode` also accepts partial values. */
type InferredCodec<Value> = Pick<Codec<Value>, 'schema'> & NoInfer<Codec<Value>>;

export function createOptionalCodec<Value>({ schema, encode }: InferredCodec<Value>): Codec<Value | undefined> {
  return { schema: v.optional(schema), encode: (value) => (value === undefined ? undefined : encode(value)) };
}

export function createArrayCodec<Item>(item: InferredCodec<Item>, maxLength = Infinity): Codec<readonly Item[]> {
  return {
    schema: v.pipe(v.array(item.schema), v.maxLength(maxLength)),
    encode: (items) => items.map((value) => item.encode(value)),
  };
}

/** The keys are ids, and are stored as they are. A missing dictionary reads as empty. */
export function createDictionaryCodec<Value>(
  keySchema: v.GenericSchema<string>,
  item: InferredCodec<Value>,
): Codec<Dictionary<Value>> {
  return {
    schema: v.optional(createDictionarySchema(keySchema, item.schema), {}),
    encode: (dictionary) => mapValues(dictionary, (value) => item.encode(value)),
  };
}
