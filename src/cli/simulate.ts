import { writeFile } from 'node:fs/promises';
import { type Bot, createBot } from '../bots/bot.ts';
import type { BotId } from '../bots/profiles.ts';
import { runBot } from '../bots/run-bot.ts';
import { createPlainConfig } from '../content/run-config.ts';
import { MAX_SEED } from '../core/random.ts';
import { serializeReplay } from '../formats/replay/replay-file.ts';
import { Recorder } from '../replay/recorder.ts';
import type { Session } from '../session/session.ts';
import type { RunConfig } from '../sim/config.ts';
import { CliError, describeSystemError, EXIT_CODES } from './errors.ts';
import { printLine } from './output.ts';
import { formatRunJson, formatRunText } from './run-summary.ts';

interface SimulateOptions extends Pick<RunConfig, 'city' | 'mode' | 'seed'> {
  readonly player: BotId;
  readonly runs: number;
  readonly record?: string;
  readonly json?: boolean;
}

async function recordRun(config: RunConfig, bot: Bot, path: string): Promise<Session> {
  const recorder = new Recorder(config);
  const session = runBot(config, bot, [recorder.onTick]);
  const replay = recorder.getReplay();
  if (!replay) throw new Error(`recordRun: the recorder has no replay at tick ${session.tick}`);
  await writeFile(path, serializeReplay(replay)).catch((error) => {
    throw new CliError(`Can't write "${path}": ${describeSystemError(error)}.`);
  });
  return session;
}

export async function simulateRuns(options: SimulateOptions): Promise<void> {
  const { city, mode, player, seed: firstSeed, runs: runCount, record: replayPath } = options;
  const lastSeed = firstSeed + runCount - 1;
  if (lastSeed > MAX_SEED)
    throw new CliError(
      `--runs ${runCount} would reach seed ${lastSeed}. The maximum is ${MAX_SEED}.`,
      EXIT_CODES.usage,
    );
  if (replayPath && runCount > 1) throw new CliError('--record saves one run. Leave out --runs.', EXIT_CODES.usage);

  for (let seed = firstSeed; seed <= lastSeed; seed++) {
    const config = createPlainConfig(city, mode, seed);
    const bot = createBot(player, config);
    const session = replayPath ? await recordRun(config, bot, replayPath) : runBot(config, bot);
    const run = { config, result: session.getResult(), hash: session.getHash() };
    await printLine(options.json ? formatRunJson(run, player) : formatRunText(run));
  }
}
