import { execFileSync } from 'node:child_process';
import { globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ENTRY_POINTS = ['src/main.tsx', 'src/polyfills.ts', 'src/cli/main.ts', 'src/service-worker/**'];

function listImportEffects(paths) {
  return JSON.parse(execFileSync(process.execPath, ['test/support/import-modules.ts', ...paths], { encoding: 'utf8' }));
}

test.each(['ts', 'tsx'])(
  'every .%s module except the entry points imports in Node with no side effect',
  (extension) => {
    const paths = globSync(`src/**/*.${extension}`, { exclude: ENTRY_POINTS });
    expect(paths.length).toBeGreaterThan(30);
    expect(listImportEffects(paths)).toEqual([]);
  },
);

test.each([
  ['setInterval(() => {}, 1000);', 'called setInterval'],
  ['localStorage?.getItem("key");', 'read localStorage'],
  ['globalThis.game = {};', 'defined game'],
  ['Math.sin = Math.cos.bind(null);', 'defined function'],
])('the check detects %s', (code, expectedEffect) => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'modules-'));
  const path = join(directory.path, 'module.mjs');
  writeFileSync(path, code);
  expect(listImportEffects([path])).toEqual([expect.stringContaining(expectedEffect)]);
});

test('no two modules export the same name', () => {
  const EXPORT_PATTERN = /^export (?:abstract |async )?(?:const|class|interface|type|function\*?) (\w+)/gm;
  const declarations = globSync('src/**/*.{ts,tsx}').flatMap((path) =>
    Array.from(readFileSync(path, 'utf8').matchAll(EXPORT_PATTERN), ([, name]) => ({ name, path })),
  );
  const groups = [...Map.groupBy(declarations, ({ name }) => name).values()];
  expect(groups.length).toBeGreaterThan(500);
  expect(groups.filter((group) => new Set(group.map(({ path }) => path)).size > 1)).toEqual([]);
});
