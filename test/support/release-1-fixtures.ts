// Reads the files in test/fixtures/release-1, and flattens values for comparison with them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function getFixturePath(fileName: string): string {
  return fileURLToPath(new URL(`../fixtures/release-1/${fileName}`, import.meta.url));
}

export function readFixtureText(fileName: string): string {
  return readFileSync(getFixturePath(fileName), 'utf8');
}

export function readFixtureJson(fileName: string) {
  return JSON.parse(readFixtureText(fileName));
}

/** Yields a `[path, value]` pair for each primitive in `value`. An array's items share its path. */
export function* flattenFields(path: string, value: unknown): Generator<[string, unknown]> {
  if (Array.isArray(value)) {
    yield [`${path}.length`, value.length];
    for (const item of value) yield* flattenFields(path, item);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value)) yield* flattenFields(`${path}.${key}`, child);
  } else {
    yield [path, value];
  }
}
