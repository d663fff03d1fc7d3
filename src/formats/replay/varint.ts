// Lists of integers as JSON-safe text. A small integer is one character, which deflates better than decimal.
import * as v from 'valibot';

const BASE = 32;
/** An integer is zero or more digits from `<` to `[`, least significant first, and then one from `]` to `|`. */
const CONTINUATION_OFFSET = 60;
const FINAL_OFFSET = 93;
/** Matches any other character, or an integer that is too long to be exact. */
const INVALID_PATTERN = /[^<-[\]-|]|[<-[]{11}/;

export function encodeVarints(integers: readonly number[]): string {
  let text = '';
  for (const integer of integers) {
    // Zigzag encoding: the lowest bit is the sign.
    let rest = integer < 0 ? -2 * integer - 1 : 2 * integer;
    for (; rest >= BASE; rest = Math.floor(rest / BASE))
      text += String.fromCharCode(CONTINUATION_OFFSET + (rest % BASE));
    text += String.fromCharCode(FINAL_OFFSET + rest);
  }
  return text;
}

export function decodeVarints(text: string): number[] {
  const integers: number[] = [];
  let [sum, weight] = [0, 1];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    sum += (code - (code < FINAL_OFFSET ? CONTINUATION_OFFSET : FINAL_OFFSET)) * weight;
    weight *= BASE;
    if (code < FINAL_OFFSET) continue;
    integers.push(sum % 2 === 1 ? -(sum + 1) / 2 : sum / 2);
    [sum, weight] = [0, 1];
  }
  return integers;
}

/** Equals the length of `decodeVarints(text)`, without allocating it. */
export function countVarints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) >= FINAL_OFFSET) count++;
  return count;
}

export const VarintsSchema = v.pipe(
  v.string(),
  v.check((text) => !INVALID_PATTERN.test(text)),
  v.transform(decodeVarints),
);
