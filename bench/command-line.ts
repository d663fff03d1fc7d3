import { execFileSync } from 'node:child_process';
import type { BotId } from '../src/bots/profiles.ts';
import { recordRun } from './long-run.ts';
import { formatFixed, getMedian, type ReportRow } from './report.ts';

const SAMPLE_COUNT = 3;

function timeCommand(...args: string[]): number {
  const durations = Array.from({ length: SAMPLE_COUNT }, () => {
    const startMs = performance.now();
    execFileSync(process.execPath, ['bin/heads-up-hot-dogs.js', ...args]);
    return (performance.now() - startMs) / 1000;
  });
  return getMedian(durations);
}

function createScalingRow(label: string, shortSeconds: number, longSeconds: number): ReportRow {
  const measured = `${formatFixed(shortSeconds)} s and ${formatFixed(longSeconds)} s; ratio ${formatFixed(longSeconds / shortSeconds, 1)}`;
  return { label: label, measured, target: 'at most 10', isMet: longSeconds / shortSeconds <= 10 };
}

export function* measureCommandLine(): Generator<ReportRow> {
  const timeSimulate = (runCount: number): number =>
    timeCommand('simulate', '--city', 'beijing', '--player', 'regular', '--seed', '400', '--runs', `${runCount}`);
  yield createScalingRow('`simulate`: 1 run and 10', timeSimulate(1), timeSimulate(10));
  const timeVerify = (minutes: number, botId: BotId): number => timeCommand('verify', recordRun(minutes, botId));
  yield createScalingRow('`verify`: 2 minutes and 20', timeVerify(2, 'regular'), timeVerify(20, 'regular'));
  // The spawn rate rises with landings, so only an idle run has a constant cost per tick.
  yield createScalingRow('The same, on an untouched street', timeVerify(2, 'idle'), timeVerify(20, 'idle'));
}
