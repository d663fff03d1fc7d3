// Statistics over trial results, and their formatting.
import { getTrophy } from '../../src/content/trophies.ts';
import { LOSS_CAUSES, TROPHY_IDS } from '../../src/sim/ids.ts';
import type { TrialResult } from './trial.ts';

export type TrialResults = readonly TrialResult[];
export type TableRow = Readonly<Record<string, string | number>>;
type Metric = { [Key in keyof TrialResult]-?: TrialResult[Key] extends number ? Key : never }[keyof TrialResult];

/** Returns the value that `ratio` of `runs` are below, by linear interpolation. */
export function getQuantile(runs: TrialResults, metric: Metric, ratio: number): number {
  const sorted = runs.map((run) => run[metric]).toSorted((a, b) => a - b);
  const position = ratio * (sorted.length - 1);
  const [low = NaN, high = NaN] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return low + (high - low) * (position % 1);
}

export function getMedian(runs: TrialResults, metric: Metric): number {
  return getQuantile(runs, metric, 0.5);
}

export function getSum(runs: TrialResults, metric: Metric): number {
  return runs.reduce((sum, run) => sum + run[metric], 0);
}

export function formatPercent(numerator: number, denominator: number): string {
  return denominator === 0 ? '-' : `${Math.round((100 * numerator) / denominator)}%`;
}

/** The median, with the tenth and ninetieth percentiles. */
export function formatSpread(runs: TrialResults, metric: Metric): string {
  const [low, median, high] = [0.1, 0.5, 0.9].map((ratio) => Math.round(getQuantile(runs, metric, ratio)));
  return `${median} (${low}-${high})`;
}

export function formatTrophyCounts(runs: TrialResults): string {
  const trophies = runs.map(({ config, score }) => getTrophy(config.city, config.mode, score));
  return TROPHY_IDS.map((trophy) => trophies.filter((earned) => earned === trophy).length).join('/');
}

export function formatLossCauses(runs: TrialResults): string {
  const causes = runs.flatMap((run) => run.lifeLossCauses);
  return LOSS_CAUSES.filter((cause) => causes.includes(cause))
    .map((cause) => `${cause} ${formatPercent(causes.filter((actual) => actual === cause).length, causes.length)}`)
    .join(', ');
}

/** Returns a Markdown table, with columns aligned for a terminal. */
export function formatTable(rows: readonly TableRow[]): string {
  const columns = Object.keys(rows[0] ?? {});
  const cells = rows.map((row) => columns.map((column) => String(row[column])));
  const widths = columns.map((column, index) =>
    Math.max(column.length, ...cells.map((row) => row[index]?.length ?? 0)),
  );
  return [columns, widths.map((width) => '-'.repeat(width)), ...cells]
    .map((row) => `| ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(' | ')} |`)
    .join('\n');
}
