// Value parsers for commander options. The development scripts use them too.
import { InvalidArgumentError } from 'commander';

/** Accepts decimal digits only, so that `1e3` and `80.5` are errors. */
export function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected an integer from ${min} to ${max}.`);
  };
}

/** Commander takes the next argument as the value even if it is a flag, so `--record --json` would name a file. */
export function parseText(text: string): string {
  if (text === '' || text.startsWith('--')) throw new InvalidArgumentError('Expected a value.');
  return text;
}
