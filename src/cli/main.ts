#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { BOT_IDS } from '../bots/profiles.ts';
import { MAX_SEED } from '../core/random.ts';
import { CITY_IDS, MODE_IDS } from '../sim/ids.ts';
import { CliError, EXIT_CODES } from './errors.ts';
import { createIntegerParser, parseText } from './option-parsers.ts';
import { printLine } from './output.ts';

const DEFAULT_HOST = '127.0.0.1';
/** A browser stores saves and the offline cache by origin, so the port is fixed, and is not a common default. */
const DEFAULT_PORT = 2012;
const MAX_PORT = 65_535;

/** Each command's module is imported on demand, so that `serve` doesn't load the physics engine. */
function createProgram(isServeDefault: boolean, onOutput: (text: string) => void): Command {
  const program = new Command(manifest.name)
    .description(manifest.description)
    .version(manifest.version, '--version')
    .helpCommand(false)
    .showSuggestionAfterError(false)
    .configureOutput({ writeOut: onOutput, outputError: () => undefined })
    .exitOverride();
  program
    .command('serve', { isDefault: isServeDefault })
    .description('serve the game, and print its URL (the default command)')
    .option('--port <N>', '0 takes any free port', createIntegerParser(0, MAX_PORT), DEFAULT_PORT)
    .option('--host <H>', '0.0.0.0 lets other devices connect', parseText, DEFAULT_HOST)
    .action(async (options) => (await import('./serve.ts')).serveSite(options));
  program
    .command('simulate')
    .description('let a simulated player play, and print a line for each run')
    .addOption(new Option('--city <ID>', 'the city').choices(CITY_IDS).makeOptionMandatory())
    .addOption(new Option('--player <MODEL>', 'the simulated player').choices(BOT_IDS).makeOptionMandatory())
    .requiredOption('--seed <N>', `0 to ${MAX_SEED}`, createIntegerParser(0, MAX_SEED))
    .addOption(new Option('--mode <ID>', 'the mode').choices(MODE_IDS).default('tour'))
    .option('--runs <N>', 'play N runs, on consecutive seeds', createIntegerParser(1, MAX_SEED + 1), 1)
    .option('--record <FILE>', 'save a single run as a replay', parseText)
    .option('--json', 'print each run as a JSON object')
    .action(async (options) => (await import('./simulate.ts')).simulateRuns(options));
  program
    .command('verify')
    .description('simulate a replay again, and exit with 0 only if it gives the recorded result')
    .argument('<FILE>', 'a replay file', parseText)
    .action(async (path) => (await import('./verify.ts')).verifyFile(path));
  return program.addHelpText('after', () =>
    program.commands.map((command) => `\n${command.helpInformation()}`).join(''),
  );
}

async function runProgram(): Promise<void> {
  // Help and version text is buffered for `printLine`, because commander ignores a failed write.
  const outputChunks: string[] = [];
  // If `serve` were always the default, a misspelt command would be reported as an excess argument of `serve`.
  const isServeDefault = process.argv[2]?.startsWith('-') ?? true;
  try {
    await createProgram(isServeDefault, (text) => outputChunks.push(text)).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new CliError(error.message.replace(/^error: /, ''), EXIT_CODES.usage);
    await printLine(outputChunks.join('').trimEnd());
  }
}

function reportError({ message, exitCode }: CliError): void {
  // The message can quote an argument that contains a line break.
  console.error(`${manifest.name}: ${message.replaceAll('\n', String.raw`\n`)}`);
  process.exitCode = exitCode;
}

// `printLine` reports a failed write. Without a listener, the stream's error event would also crash the process.
process.stdout.on('error', () => undefined);

runProgram().catch((error) => {
  if (!(error instanceof CliError)) throw error;
  reportError(error);
});
