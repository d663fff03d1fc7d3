import { expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { flattenFields, readFixtureJson } from '../support/release-1-fixtures.ts';

// The values depend on the rules, which have changed since.
test("simulate --json prints each of release 1's fields, with its type", () => {
  const { status, stdout, stderr } = runCli(...'simulate --city chicago --player novice --seed 7 --json'.split(' '));
  const listTypes = (output) => Array.from(flattenFields('', output), ([path, value]) => `${path}: ${typeof value}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(listTypes(JSON.parse(stdout))).toEqual(
    expect.arrayContaining(listTypes(readFixtureJson('simulate-output.json'))),
  );
});
