import { mkdirSync, writeFileSync } from 'node:fs';
import { createBot } from '../src/bots/bot.ts';
import type { BotId } from '../src/bots/profiles.ts';
import { runBot } from '../src/bots/run-bot.ts';
import { createPlainConfig } from '../src/content/run-config.ts';
import { secondsToTicks } from '../src/core/time.ts';
import { serializeReplay } from '../src/formats/replay/replay-file.ts';
import { Recorder } from '../src/replay/recorder.ts';
import type { RunConfig } from '../src/sim/config.ts';

const OUTPUT_DIRECTORY = 'out/bench';
const CONFIG: RunConfig = { ...createPlainConfig('london', 'tour', 77), assists: ['endless-lives'] };

/** Records `botId` for `minutes` with endless lives, and returns the replay file's path. */
export function recordRun(minutes: number, botId: BotId = 'regular'): string {
  const [recorder, bot] = [new Recorder(CONFIG), createBot(botId, CONFIG)];
  const lastTick = secondsToTicks(minutes * 60) - 1;
  runBot(CONFIG, { getCommands: (run) => (run.tick < lastTick ? bot.getCommands(run) : [{ type: 'finish' }]) }, [
    recorder.onTick,
  ]);
  const [replay, path] = [recorder.getReplay(), `${OUTPUT_DIRECTORY}/${botId}-${minutes}-minutes.json`];
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
  if (replay) writeFileSync(path, serializeReplay(replay));
  return path;
}
