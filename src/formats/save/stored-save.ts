// A save as JSON text in web storage. The parser recovers every part that is valid.
import * as v from 'valibot';
import { isDictionary, mapValues } from '../../core/schema.ts';
import { getFormatName } from '../document.ts';
import { exceedsJsonLimits, MAX_FILE_VALUE_COUNT } from '../json-limits.ts';
import type { Save } from './save.ts';
import { EMPTY_SAVE, SAVE_CODEC } from './save.ts';

const SAVE_FORMAT = getFormatName({ kind: 'save' });
/** Version 2 adds only a file's replays. Storage stays at 1, so that a tab that has yet to update can share it. */
const STORED_VERSION = 1;
/** About 90 years of dailies. Browsers give an origin about 5 million characters of web storage. */
export const MAX_STORED_SAVE_LENGTH = 4_000_000;
/** The deepest dictionary in a save is `totals.DEVICE`, or `options.NAME`. */
const MAX_PRUNE_DEPTH = 3;
/** Matches strings, terminated or not, so that punctuation inside them is skipped. */
const TOKEN_PATTERN = /"(?:[^"\\]|\\.)*"?|[,[\]{}]/g;

interface StoredSave {
  /** The parts that are valid. */
  readonly save: Save;
  /** Absent if `save` is everything that the text holds. */
  readonly fault?: 'damaged' | 'newer-version';
}

export function serializeSave(save: Partial<Save>): string {
  return JSON.stringify({ format: SAVE_FORMAT, version: STORED_VERSION, ...SAVE_CODEC.encode(save) });
}

function parseOrUndefined(parse: () => unknown): unknown {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/**
 * Parses `text` up to its last comma, since a truncated number after it would be valid but wrong. It only closes
 * brackets: a JSON repair library also guesses at other syntax errors, which can yield a wrong value or take seconds.
 */
function parseTruncatedJson(text: string): unknown {
  let closingBrackets = '';
  let lastComma = { index: 0, closingBrackets };
  for (const { 0: token, index } of text.matchAll(TOKEN_PATTERN)) {
    if (token === ',') lastComma = { index, closingBrackets };
    else if (token === '{' || token === '[') closingBrackets = (token === '{' ? '}' : ']') + closingBrackets;
    else if (token === '}' || token === ']') closingBrackets = closingBrackets.slice(1);
  }
  return JSON.parse(text.slice(0, lastComma.index) + lastComma.closingBrackets);
}

/** Returns `value` without the parts that `isValid` rejects, or undefined if no valid part remains. */
function pruneInvalidParts(value: unknown, isValid: (value: unknown) => boolean, depth = MAX_PRUNE_DEPTH): unknown {
  if (isValid(value)) return value;
  let pruned: unknown;
  if (Array.isArray(value)) pruned = value.filter((item) => isValid([item]));
  else if (isDictionary(value) && depth > 0) {
    const parts = mapValues(value, (part, key) =>
      pruneInvalidParts(part, (candidate) => isValid({ [key]: candidate }), depth - 1),
    );
    pruned = Object.fromEntries(Object.entries(parts).filter(([, part]) => part !== undefined));
  }
  return isValid(pruned) ? pruned : undefined;
}

export function parseStoredSave(text: string): StoredSave {
  if (!text.trim()) return { save: EMPTY_SAVE };
  if (exceedsJsonLimits(text, MAX_FILE_VALUE_COUNT)) return { save: EMPTY_SAVE, fault: 'damaged' };
  const json = parseOrUndefined(() => JSON.parse(text));
  const data = json ?? parseOrUndefined(() => parseTruncatedJson(text));
  const { format, version, ...fields } = isDictionary(data) ? data : {};
  if (format !== SAVE_FORMAT) return { save: EMPTY_SAVE, fault: 'damaged' };

  const { schema } = SAVE_CODEC;
  const { success, output } = v.safeParse(schema, fields, { abortEarly: true });
  if (success && json !== undefined && version === STORED_VERSION) return { save: output };
  const validFields = pruneInvalidParts(fields, (part) => v.is(schema, part));
  const isNewer = typeof version === 'number' && version > STORED_VERSION;
  return { save: v.parse(schema, validFields), fault: isNewer ? 'newer-version' : 'damaged' };
}
