// Lints one-line files under the project's Biome settings, to show that each rule of the architecture is enforced.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempDisposableSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, normalize, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const IMPORT_RULE = 'lint/style/noRestrictedImports';
const GLOBAL_RULE = 'lint/style/noRestrictedGlobals';
const MATH_RULE = 'lint/nursery/noJsRestrictedProperties';
const CYCLE_RULE = 'lint/suspicious/noImportCycles';
const DETERMINISTIC_LAYERS = ['core', 'sim', 'content', 'session', 'bots'];
const INEXACT_MATH_FUNCTIONS = ['random', 'sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot'];

/** The table in docs/architecture.md. */
const DEPENDENCIES_BY_LAYER = {
  core: '',
  sim: 'core',
  content: 'core sim',
  session: 'core sim content',
  bots: 'core sim content session',
  formats: 'core sim content',
  storage: 'core sim content formats',
  replay: 'core sim content session formats',
  progress: 'core sim content session formats storage',
  render: 'core sim content',
  audio: 'core sim content',
  input: 'core sim content formats render',
  app: 'core sim content session bots formats storage replay progress input render audio',
  ui: 'core sim content formats storage progress input render audio app',
  cli: 'core sim content session bots formats replay',
};
const LAYERS = Object.keys(DEPENDENCIES_BY_LAYER);

const createImport = (specifier) => `export { a } from '${specifier}';`;
const createExport = (expression) => `export const a = ${expression};`;

const layerCases = Object.entries(DEPENDENCIES_BY_LAYER).flatMap(([layer, dependencies]) =>
  LAYERS.filter((target) => target !== layer).flatMap((target) => {
    const rule = dependencies.split(' ').includes(target) ? undefined : IMPORT_RULE;
    return [
      [`src/${layer}`, createImport(`../${target}/module.ts`), rule],
      [`src/${layer}/nested`, createImport(`../../${target}/module.ts`), rule],
    ];
  }),
);

const CASES = [
  ...layerCases,
  ['src/sim', createImport('node:fs'), IMPORT_RULE],
  ['src/app', createImport('node:fs'), IMPORT_RULE],
  ['src/cli', createImport('node:fs'), undefined],
  ['src/sim/physics', createImport('../field.ts'), undefined],
  ['src/storage', createImport('../formats/replay/replay.ts'), undefined],
  ['scripts', createImport('../test/support/game.ts'), IMPORT_RULE],
  ...[...LAYERS, 'sim/physics'].map((layer) => [`src/${layer}`, createImport('planck'), IMPORT_RULE]),
  ...DETERMINISTIC_LAYERS.map((layer) => `src/${layer}`).flatMap((directory) => [
    ...['document.title', 'window', 'Date.now()', 'performance.now()'].map((code) => [
      directory,
      createExport(code),
      GLOBAL_RULE,
    ]),
    ...INEXACT_MATH_FUNCTIONS.map((name) => [directory, createExport(`Math.${name}`), MATH_RULE]),
    [directory, createExport('Math.PI ** 2'), 'plugin'],
    [directory, 'export let a = 3; a **= 2;', 'plugin'],
    [directory, createExport('Math.sqrt(3)'), undefined],
  ]),
  ['src/render', createExport('Math.random() ** performance.now()'), undefined],
  ['src/sim', `${createImport('./cycle-b.ts')} export const b = 1;`, CYCLE_RULE, 'cycle-a'],
  ['src/sim', "export { b as a } from './cycle-a.ts';", CYCLE_RULE, 'cycle-b'],
  ['src/app', "import type { B } from './cycle-b.ts'; export type A = B[];", CYCLE_RULE, 'cycle-a'],
  ['src/app', "import type { A } from './cycle-a.ts'; export type B = { a: A };", CYCLE_RULE, 'cycle-b'],
].map(([directory, code, rule, name], index) => ({ directory, code, rule, path: `${directory}/${name ?? index}.ts` }));

let diagnostics = [];

beforeAll(() => {
  using project = mkdtempDisposableSync(join(tmpdir(), 'architecture-'));
  for (const name of ['biome.json', 'scripts/lint']) cpSync(name, join(project.path, name), { recursive: true });
  for (const { path, code } of CASES) {
    mkdirSync(dirname(join(project.path, path)), { recursive: true });
    writeFileSync(join(project.path, path), code);
  }
  const flags = ['--vcs-enabled=false', '--reporter=json', '--max-diagnostics=none'];
  const command = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', ...flags, 'src', 'scripts'];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, command, { cwd: project.path }).stdout));
});

test.each(CASES)('in $directory, $code violates $rule', ({ path, rule }) => {
  const violatedRules = diagnostics
    .filter(({ location }) => normalize(location.path) === normalize(path))
    .map(({ category }) => category);
  expect(violatedRules).toEqual(rule ? [rule] : []);
});

test('every directory in src is a layer with import rules, or the service worker or generated files', () => {
  const directories = readdirSync('src', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(directories.map(({ name }) => name).toSorted()).toEqual([...LAYERS, 'service-worker', 'generated'].toSorted());
});
