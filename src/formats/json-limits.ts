// Bounds the cost of `JSON.parse`, which a few megabytes of brackets can raise to a gigabyte of memory.

import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';

/** The deepest value of any format is 6 levels down. */
export const MAX_JSON_DEPTH = 16;
/** A two-hour replay has about 30,000, and a century of dailies 260,000. */
export const MAX_FILE_VALUE_COUNT = 1_000_000;

export interface JsonScanError {
  readonly code: 'truncated' | 'too-deep' | 'too-many-values';
}

/** Returns the index after the bracket that closes the one at `startIndex`. It doesn't check the syntax. */
export function findJsonEnd(text: string, startIndex: number, maxValueCount: number): Result<number, JsonScanError> {
  let [depth, valueCount, isInString] = [0, 0, false];
  for (let index = startIndex; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') {
      if (--depth === 0) return createSuccess(index + 1);
    } else if (character === ',' || character === '{' || character === '[') {
      if (character !== ',' && ++depth > MAX_JSON_DEPTH) return createFailure({ code: 'too-deep' });
      if (++valueCount > maxValueCount) return createFailure({ code: 'too-many-values' });
    }
  }
  return createFailure({ code: 'truncated' });
}

/** Whether `text` is too deep, or has more than `maxValueCount` values. */
export function exceedsJsonLimits(text: string, maxValueCount: number): boolean {
  const result = findJsonEnd(text, 0, maxValueCount);
  return !result.ok && result.error.code !== 'truncated';
}
