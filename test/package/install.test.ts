// Installs the package outside the checkout, from each supported source and in each scope.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exec } from 'tinyexec';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createTemporaryDirectory, PROJECT_DIRECTORY, runCli, startServer } from '../support/cli.ts';

const PACKAGE_NAME = 'heads-up-hot-dogs';
const INSTALL_TIMEOUT_MS = 600_000;
const SIMULATE_ARGUMENTS = 'simulate --city london --player novice --seed 1 --json'.split(' ');

const IS_WINDOWS = process.platform === 'win32';
/** The directories of modules and of commands, in the install directory. */
const SCOPE_LAYOUTS = {
  project: ['node_modules', 'node_modules/.bin'],
  global: IS_WINDOWS ? ['node_modules', '.'] : ['lib/node_modules', 'bin'],
};

const directory = createTemporaryDirectory();
const sourceArguments = {};
afterAll(() => directory.remove());

async function runCommand(cwd, command, ...args) {
  // `npm test` exports this project's directory as `npm_config_local_prefix`, which a user's shell would not have.
  const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_prefer_offline: 'true' };
  // Unlike `execFile`, this can run the `.cmd` files that npm and installed commands are on Windows.
  return (await exec(command, args, { nodeOptions: { cwd, env }, nodePath: false, throwOnError: true })).stdout;
}

/** Commits the working tree, including uncommitted files, to a new repository, and returns its directory. */
async function createRepositoryCopy() {
  const repositoryDirectory = join(directory.path, 'repository');
  const files = await runCommand(
    PROJECT_DIRECTORY,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(join(PROJECT_DIRECTORY, file)))
      cpSync(join(PROJECT_DIRECTORY, file), join(repositoryDirectory, file));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await runCommand(repositoryDirectory, 'git', 'init');
  await runCommand(repositoryDirectory, 'git', 'add', '.');
  await runCommand(
    repositoryDirectory,
    'git',
    ...settings.flatMap((setting) => ['-c', setting]),
    'commit',
    '--quiet',
    '-m',
    'Copy',
  );
  return repositoryDirectory;
}

beforeAll(async () => {
  const tarball = await runCommand(PROJECT_DIRECTORY, 'npm', 'pack', '--silent', '--pack-destination', directory.path);
  sourceArguments.tarball = [join(directory.path, tarball.trim())];
  sourceArguments.git = ['--allow-git=all', `git+${pathToFileURL(await createRepositoryCopy())}`];
});

test.each([
  ['tarball', 'project', 12],
  ['tarball', 'global', 11],
  ['git', 'project', 12],
  ['git', 'global', 11],
  ['git', 'global', 12],
])(
  'a %s install in %s scope by npm %i serves and simulates, with no dependencies',
  async (source, scope, npmVersion) => {
    const installDirectory = join(directory.path, `${source}-${scope}-${npmVersion}`);
    const isGlobal = scope === 'global';
    mkdirSync(installDirectory);
    if (!isGlobal) writeFileSync(join(installDirectory, 'package.json'), '{}');
    await runCommand(
      installDirectory,
      'npx',
      '--yes',
      `npm@${npmVersion}`,
      'install',
      ...sourceArguments[source],
      ...(isGlobal ? ['--global', '--prefix', installDirectory] : []),
    );

    const [modulesDirectory, commandDirectory] = SCOPE_LAYOUTS[scope].map((path) => join(installDirectory, path));
    expect(readdirSync(modulesDirectory).filter((name) => !name.startsWith('.'))).toEqual([PACKAGE_NAME]);
    expect(readdirSync(join(modulesDirectory, PACKAGE_NAME))).not.toContain('node_modules');

    // On Windows, stopping the `.cmd` file would leave the server running.
    const scriptPath = join(modulesDirectory, PACKAGE_NAME, `bin/${PACKAGE_NAME}.js`);
    await using server = await startServer(process.execPath, [scriptPath, '--port', '0'], { cwd: directory.path });
    const indexHtml = await (await fetch(server.url)).text();
    expect(indexHtml).toBe(readFileSync(join(PROJECT_DIRECTORY, 'dist/index.html'), 'utf8'));
    for (const path of [...indexHtml.match(/assets\/[\w.-]+/g), 'worker.js']) {
      expect((await fetch(server.url + path)).status, path).toBe(200);
    }
    expect(await runCommand(directory.path, join(commandDirectory, PACKAGE_NAME), ...SIMULATE_ARGUMENTS)).toBe(
      runCli(...SIMULATE_ARGUMENTS).stdout,
    );
    const licences = readFileSync(join(modulesDirectory, PACKAGE_NAME, 'bin/licences.txt'), 'utf8');
    for (const library of ['commander', 'hono']) expect(licences).toContain(library);
  },
  INSTALL_TIMEOUT_MS,
);
