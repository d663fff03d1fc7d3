// One kind of entity over a chunk's frames, stored column by column as deltas.
import * as v from 'valibot';
import type { Coroutine } from '../../core/coroutine.ts';
import { encodeVarints, VarintsSchema } from './varint.ts';

export interface Column<Value> {
  /** How many times it is differenced: 1 suits a value that rarely changes, and 2 one that changes at a steady rate. */
  readonly order: 1 | 2;
  /** Converts a value to an integer. `strings` is the chunk's string table, which this can append to. */
  encode(value: Value, strings: string[]): number;
  /** Must return a drawable value for any integer. A column that a chunk lacks is read as 0. */
  decode(stored: number, strings: readonly string[]): Value;
}

export type Columns<Row> = { readonly [Field in keyof Row]: readonly [wireName: string, column: Column<Row[Field]>] };

/** The keys are wire names. A span is one entity's consecutive frames, and each column has a list of deltas per span. */
export const TableSchema = v.object({
  firstFrames: VarintsSchema,
  lengths: VarintsSchema,
  columns: v.record(v.string(), v.array(VarintsSchema)),
});

export type StoredTable = v.InferInput<typeof TableSchema>;
export type Table = v.InferOutput<typeof TableSchema>;

interface Span<Row> {
  readonly firstFrame: number;
  readonly rows: Row[];
}

type ColumnEntry<Row> = [field: keyof Row, [wireName: string, column: Column<Row[keyof Row]>]];

function listColumns<Row>(columns: Columns<Row>): ColumnEntry<Row>[] {
  return Object.entries(columns) as ColumnEntry<Row>[];
}

/** Matches rows between frames by `id`, or by index if they have none. */
function listSpans<Row extends object>(frames: readonly (readonly Row[])[]): Span<Row>[] {
  const spans: Span<Row>[] = [];
  const latestSpanByKey = new Map<unknown, Span<Row>>();
  frames.forEach((rows, frameIndex) => {
    rows.forEach((row, rowIndex) => {
      const key = 'id' in row ? row.id : rowIndex;
      let span = latestSpanByKey.get(key);
      if (!span || span.firstFrame + span.rows.length !== frameIndex) {
        span = { firstFrame: frameIndex, rows: [] };
        latestSpanByKey.set(key, span);
        spans.push(span);
      }
      span.rows.push(row);
    });
  });
  return spans;
}

function encodeDeltas<Row>(
  rows: readonly Row[],
  field: keyof Row,
  column: Column<Row[keyof Row]>,
  strings: string[],
): string {
  const deltas: number[] = [];
  let previousValue: Row[keyof Row] | undefined;
  let [stored, previousStored, slope, significantLength] = [0, 0, 0, 0];
  for (const row of rows) {
    const value = row[field];
    if (value !== previousValue) stored = column.encode(value, strings);
    previousValue = value;
    const delta = stored - previousStored - slope;
    if (column.order === 2 && deltas.length > 0) slope = stored - previousStored;
    previousStored = stored;
    deltas.push(delta);
    if (delta !== 0) significantLength = deltas.length;
  }
  // Trailing zeros are omitted, so a constant costs one integer.
  deltas.length = significantLength;
  return encodeVarints(deltas);
}

/** Yields after each column, so that the work can be spread over ticks. */
export function* encodeTable<Row extends object>(
  columns: Columns<Row>,
  frames: readonly (readonly NoInfer<Row>[])[],
  strings: string[],
): Coroutine<StoredTable> {
  const spans = listSpans(frames);
  const storedColumns: StoredTable['columns'] = {};
  for (const [field, [wireName, column]] of listColumns(columns)) {
    storedColumns[wireName] = spans.map(({ rows }) => encodeDeltas(rows, field, column, strings));
    yield;
  }
  return {
    firstFrames: encodeVarints(spans.map(({ firstFrame }) => firstFrame)),
    lengths: encodeVarints(spans.map(({ rows }) => rows.length)),
    columns: storedColumns,
  };
}

/** `offset` is the number of frames since the start of the span. */
function decodeRow<Row>(
  columns: Columns<Row>,
  table: Table | undefined,
  spanIndex: number,
  offset: number,
  strings: readonly string[],
): Row {
  const row: Partial<Row> = {};
  for (const [field, [wireName, { order, decode }]] of listColumns(columns)) {
    const deltas = table?.columns[wireName]?.[spanIndex] ?? [];
    const lastIndex = Math.min(offset, deltas.length - 1);
    let stored = deltas[0] ?? 0;
    // A second-order delta changes the slope, so it contributes once for every later frame.
    for (let index = 1; index <= lastIndex; index++)
      stored += (deltas[index] ?? 0) * (order === 2 ? offset - index + 1 : 1);
    row[field] = decode(stored, strings);
  }
  return row as Row;
}

export function decodeRows<Row>(
  columns: Columns<Row>,
  table: Table | undefined,
  frameIndex: number,
  strings: readonly string[],
): Row[] {
  return (table?.firstFrames ?? []).flatMap((firstFrame, spanIndex) => {
    const offset = frameIndex - firstFrame;
    const isInSpan = offset >= 0 && offset < (table?.lengths[spanIndex] ?? 0);
    return isInSpan ? [decodeRow(columns, table, spanIndex, offset, strings)] : [];
  });
}

export function createDefaultRow<Row>(columns: Columns<Row>): Row {
  return decodeRow(columns, undefined, 0, 0, []);
}
