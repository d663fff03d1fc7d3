// Parses the rhythm of a pattern. A bar ends at `|` or a line break, and its tokens have equal durations.

/** A token and its extent, in beats from the start of the pattern. */
export interface TimedToken {
  readonly token: string;
  readonly startBeat: number;
  endBeat: number;
}

/** The swing ratio at which both halves of a beat are equal. */
export const STRAIGHT_SWING_RATIO = 1 / 2;
const TIE_TOKEN = '-';
const REST_TOKEN = '.';

export function splitBars(pattern: string): string[] {
  return pattern
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter((bar) => bar !== '');
}

/** Repeats the bars of `pattern` to give `barCount` bars. */
export function repeatBars(pattern: string, barCount: number): string[] {
  const bars = splitBars(pattern);
  if (barCount % bars.length !== 0) {
    throw new Error(`repeatBars: barCount=${barCount} is not a multiple of the ${bars.length} bars in "${pattern}"`);
  }
  return Array.from({ length: barCount / bars.length }, () => bars).flat();
}

/** Returns the tokens of `bars` with their timing. A tie extends the previous token, and a rest is omitted. */
export function parseRhythm(bars: readonly string[], beatsPerBar: number, swingRatio: number): TimedToken[] {
  const timedTokens: TimedToken[] = [];
  let current: TimedToken | undefined;
  for (const [barIndex, bar] of bars.entries()) {
    const tokens = bar.split(/\s+/);
    if (tokens.length % beatsPerBar !== 0 && beatsPerBar % tokens.length !== 0) {
      throw new Error(
        `parseRhythm: bar "${bar}" has ${tokens.length} tokens, expected a multiple or divisor of beatsPerBar=${beatsPerBar}`,
      );
    }
    // Triplets are not swung.
    const barSwingRatio = tokens.length === beatsPerBar * 3 ? STRAIGHT_SWING_RATIO : swingRatio;
    const indexToBeat = (index: number): number =>
      barIndex * beatsPerBar + applySwing((index * beatsPerBar) / tokens.length, barSwingRatio);
    for (const [index, token] of tokens.entries()) {
      if (token === REST_TOKEN) current = undefined;
      else if (token !== TIE_TOKEN) {
        current = { token, startBeat: indexToBeat(index), endBeat: 0 };
        timedTokens.push(current);
      }
      if (current) current.endBeat = indexToBeat(index + 1);
    }
  }
  return timedTokens;
}

/** Remaps the fractional part of `beat` piecewise linearly, so that 1/2 becomes `swingRatio`. */
function applySwing(beat: number, swingRatio: number): number {
  const fraction = beat % 1;
  return beat - fraction + (fraction <= 1 / 2 ? 2 * fraction * swingRatio : 1 - 2 * (1 - fraction) * (1 - swingRatio));
}
