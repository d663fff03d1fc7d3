// Limits on a chunk's contents. A reader checks them without decoding the chunk, so that it can refuse a file quickly.
import { isDictionary } from '../../core/schema.ts';
import { MAX_COMMANDS_PER_TICK } from '../../sim/commands.ts';
import { exceedsJsonLimits } from '../json-limits.ts';
import { FRAMES_PER_CHUNK, TICKS_PER_CHUNK } from './replay.ts';
import { countVarints, decodeVarints } from './varint.ts';

/** The most in one chunk, keyed by the words that an error message uses. */
export const CHUNK_LIMITS = {
  'values or levels of nesting': 60_000,
  commands: MAX_COMMANDS_PER_TICK * TICKS_PER_CHUNK,
  events: 10_000,
  /** A hand that taps on every other frame makes 100. */
  'spans in a table': 2000,
  'columns in a table': 64,
  'frames in a span': FRAMES_PER_CHUNK,
  /** A row is one dog, person, hand or hazard in one frame. */
  'rows of track': 500 * FRAMES_PER_CHUNK,
};

export type ChunkLimit = keyof typeof CHUNK_LIMITS;

// These three read a wrongly typed value as empty: it costs nothing, and decoding rejects it.
function getField(value: unknown, wireName: string): unknown {
  return isDictionary(value) ? value[wireName] : undefined;
}

function listValues(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : [];
}

function getText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** The length of the longest list of varints among the values of `columns`. */
function getMaxLength(columns: unknown): number {
  return listValues(columns).reduce<number>((max, text) => Math.max(max, countVarints(getText(text))), 0);
}

function* measureContents(contents: unknown): Generator<readonly [ChunkLimit, number]> {
  const events = getField(contents, 'events');
  yield ['commands', getMaxLength(getField(contents, 'commands'))];
  yield ['events', getMaxLength(events)];
  for (const group of listValues(getField(events, 'groups'))) yield ['columns in a table', listValues(group).length];
  let rowCount = 0;
  for (const table of listValues(getField(contents, 'tables'))) {
    const columns = listValues(getField(table, 'columns'));
    yield ['spans in a table', getMaxLength(table)];
    yield ['columns in a table', columns.length];
    for (const column of columns) yield ['frames in a span', getMaxLength(column)];
    for (const length of decodeVarints(getText(getField(table, 'lengths')))) rowCount += Math.max(0, length);
    yield ['rows of track', rowCount];
  }
}

export function findExceededLimit(json: string): ChunkLimit | undefined {
  if (exceedsJsonLimits(json, CHUNK_LIMITS['values or levels of nesting'])) return 'values or levels of nesting';
  let contents: unknown;
  try {
    contents = JSON.parse(json);
  } catch {
    return undefined;
  }
  for (const [limit, amount] of measureContents(contents)) if (amount > CHUNK_LIMITS[limit]) return limit;
  return undefined;
}
