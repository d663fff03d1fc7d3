// Runs the bots through the game, and reports whether it meets its balance targets. See docs/balance.md.
import { Command, InvalidArgumentError } from 'commander';
import { BOT_IDS } from '../src/bots/profiles.ts';
import { createIntegerParser } from '../src/cli/option-parsers.ts';
import { MAX_SEED } from '../src/core/random.ts';
import { CITY_IDS, MODE_IDS } from '../src/sim/ids.ts';
import { formatTable } from './balance/statistics.ts';
import { type Sample, STUDIES } from './balance/studies.ts';

const STUDY_IDS = Object.keys(STUDIES) as (keyof typeof STUDIES)[];
const MAX_SEED_COUNT = 10_000;

interface BalanceOptions extends Omit<Sample, 'seeds'> {
  readonly studies: typeof STUDY_IDS;
  readonly seeds: number;
  readonly firstSeed: number;
}

function createListParser(ids: readonly string[]): (text: string) => readonly string[] {
  return (text) => {
    const items = text.split(',');
    if (items.every((item) => ids.includes(item))) return items;
    throw new InvalidArgumentError(`Expected a comma-separated list of: ${ids.join(', ')}.`);
  };
}

const program = new Command('npm run balance --')
  .option('--studies <LIST>', STUDY_IDS.join(), createListParser(STUDY_IDS), ['models'])
  .option('--cities <LIST>', 'city ids', createListParser(CITY_IDS), CITY_IDS)
  .option('--models <LIST>', 'bot ids', createListParser(BOT_IDS), BOT_IDS)
  .option('--modes <LIST>', 'mode ids', createListParser(MODE_IDS), ['tour'])
  .option('--seeds <N>', 'runs for each table row', createIntegerParser(1, MAX_SEED_COUNT), 50)
  .option('--first-seed <N>', 'seeds are consecutive', createIntegerParser(0, MAX_SEED), 1000)
  .parse();
const options = program.opts<BalanceOptions>();
if (options.firstSeed + options.seeds - 1 > MAX_SEED)
  program.error(`error: --first-seed ${options.firstSeed} with --seeds ${options.seeds} exceeds seed ${MAX_SEED}`);
const seeds = Array.from({ length: options.seeds }, (_, index) => options.firstSeed + index);
for (const study of options.studies) {
  console.log(`\nStudy of ${study}, on seeds ${seeds[0]} to ${seeds.at(-1)}\n`);
  const { rows, checks } = await STUDIES[study]({ ...options, seeds });
  console.log(`${formatTable(rows)}\n`);
  for (const { description, failures } of checks) {
    console.log(failures.length === 0 ? `met     ${description}` : `MISSED  ${description}: ${failures.join(', ')}`);
    if (failures.length > 0) process.exitCode = 1;
  }
}
