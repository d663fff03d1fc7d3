// The output formats for a finished run. docs/command-line.md specifies them.
import type { BotId } from '../bots/profiles.ts';
import { MODES } from '../content/modes/index.ts';
import { isAltered } from '../content/run-config.ts';
import { getTrophy } from '../content/trophies.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Replay } from '../formats/replay/replay.ts';
import { RUN_RESULT_CODEC } from '../formats/run-codecs.ts';
import type { RunResult } from '../sim/snapshot.ts';

type FinishedRun = Pick<Replay, 'config' | 'result' | 'hash'>;

function getDurationSeconds({ tickCount }: RunResult): number {
  return Number((tickCount / TICKS_PER_SECOND).toFixed(2));
}

/** Each key here is a wire name. */
export function formatRunJson({ config, result, hash }: FinishedRun, botId: BotId): string {
  return JSON.stringify({
    city: config.city,
    mode: config.mode,
    seed: config.seed,
    twists: config.twists,
    ...RUN_RESULT_CODEC.encode(result),
    livesLost: result.lifeLossCount,
    seconds: getDurationSeconds(result),
    trophy: getTrophy(config.city, config.mode, result.score),
    hash,
    player: botId,
  });
}

export function formatRunText({ config: { city, mode, seed }, result, hash }: FinishedRun): string {
  return [
    `${city} ${mode} seed ${seed}: score ${result.score} in ${getDurationSeconds(result).toFixed(1)} s`,
    `${getTrophy(city, mode, result.score) ?? 'no'} trophy`,
    `${result.deliveredCount} delivered`,
    `tallest tower ${result.tallestTower}`,
    `hash ${hash}`,
  ].join(', ');
}

/** Lists everything that makes a replay's score incomparable with that of a plain, complete run. */
export function listRunConditions({ config, day, isSlowed, isTruncated }: Replay): string[] {
  const assists = [...config.assists, ...(isSlowed ? ['slowed'] : [])];
  const conditions = [
    MODES[config.mode].isDaily && (day ? `Daily Special of ${day}` : "not any day's Daily Special"),
    assists.length > 0 && `assisted: ${assists.join(', ')}`,
    isAltered(config) && `altered: ${config.twists.join(', ')}`,
    config.lesson && 'with the lesson',
    isTruncated && 'the recording stops before the end',
  ];
  return conditions.filter((condition) => typeof condition === 'string');
}
