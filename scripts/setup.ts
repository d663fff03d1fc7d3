// Brings a checkout up to date, doing only the steps whose inputs have changed: tools, then art, then the build.
// It runs before anything is installed, so it imports only Node. Its argument names the last step; `build` by default.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP_DIRECTORY = 'out/stamps';
const SOURCES = [
  '{art,src,scripts/vite}/**',
  'scripts/compat/targets.ts',
  'index.html',
  'LICENSE',
  '*.json',
  'vite*.config.ts',
];
const ART_SOURCES = ['{art,src/content,src/core,src/sim}/**', 'src/render/atlas-format.ts', 'package-lock.json'];
const VITE_BUILD = 'node node_modules/vite/bin/vite.js build --logLevel warn';

function exitWithError(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Output goes to stderr, which leaves stdout to the command that needed the set-up. */
function runCommand(command: string): void {
  // Vite would take any other NODE_ENV from the user's shell to mean a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  const { status } = spawnSync(command, { shell: true, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) exitWithError(`Set-up stopped, because "${command}" failed.`);
}

function hasLockedPackages(): boolean {
  const lockedPackages: Record<string, { version: string; optional?: boolean }> = JSON.parse(
    readFileSync('package-lock.json', 'utf8'),
  ).packages;
  return Object.entries(lockedPackages).every(([directory, { version, optional }]) => {
    if (optional || directory === '') return true;
    const file = join(directory, 'package.json');
    return existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).version === version;
  });
}

function installTools(): void {
  if (hasLockedPackages()) return;
  console.error('Installing the build tools...');
  // The flags undo settings inherited from an outer npm, such as a global install from git or a dry run.
  runCommand('npm ci --include=dev --ignore-scripts --no-global --location=project --no-dry-run --no-audit --no-fund');
}

function hashFiles(patterns: string[]): string {
  const hash = createHash('sha256');
  for (const path of globSync(patterns).toSorted()) {
    if (statSync(path).isFile()) hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Runs the commands, unless the inputs and outputs are as the last run left them. */
function runIfStale(stepName: string, inputs: string, outputs: string[], commands: string[]): void {
  const stampPath = join(STAMP_DIRECTORY, stepName);
  const getStamp = (): string => `${inputs} ${hashFiles(outputs)}`;
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === getStamp()) return;
  console.error(`Building the ${stepName}...`);
  rmSync(stampPath, { force: true });
  for (const command of commands) runCommand(command);
  mkdirSync(STAMP_DIRECTORY, { recursive: true });
  writeFileSync(stampPath, getStamp());
}

function bakeArt(): void {
  runIfStale('art', hashFiles(ART_SOURCES), ['src/generated/**'], ['node art/bake.ts']);
}

function buildSite(): void {
  const inputs = `${hashFiles(SOURCES)} ${process.env.SITE_URL ?? ''}`;
  runIfStale('site', inputs, ['{bin,dist}/**'], [VITE_BUILD, `${VITE_BUILD} --config vite.cli.config.ts`]);
}

const steps = new Map([
  ['tools', [installTools]],
  ['art', [installTools, bakeArt]],
  ['build', [installTools, bakeArt, buildSite]],
]);
const [, , lastStep = 'build'] = process.argv;
process.chdir(join(import.meta.dirname, '..'));
for (const runStep of steps.get(lastStep) ??
  exitWithError(`"${lastStep}" is not a set-up step. Choose from: ${[...steps.keys()].join(', ')}.`)) {
  runStep();
}
