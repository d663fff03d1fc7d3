export interface ReportRow {
  readonly label: string;
  readonly measured: string;
  /** Absent for a figure that is only reported. */
  readonly target?: string;
  readonly isMet?: boolean;
}

export function getQuantile(values: readonly number[], ratio: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(ratio * (values.length - 1))] ?? Number.NaN;
}

export function getMedian(values: readonly number[]): number {
  return getQuantile(values, 0.5);
}

export function formatFixed(value: number, digits = 2): string {
  return value.toFixed(digits);
}

export async function collectSamples<Result>(count: number, measure: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < count) results.push(await measure());
  return results;
}

/** Prints one row of a Markdown table. */
export function printRow({ label, measured, target = '', isMet }: ReportRow): void {
  console.log(`| ${label} | ${measured} | ${target} | ${isMet === undefined ? '' : isMet ? 'met' : '**missed**'} |`);
}
