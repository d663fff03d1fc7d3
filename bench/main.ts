// Measures the built game and its baselines, and prints a Markdown table. See docs/performance.md.
import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { openSite, type Site } from '../scripts/autoplay/site.ts';
import { measureCommandLine } from './command-line.ts';
import { compareRenderers, measureFrameCosts, measureFrameRate } from './frames.ts';
import { measureLatencies } from './latency.ts';
import { measureLoad } from './load.ts';
import { measureMemory } from './memory.ts';
import { printRow, type ReportRow } from './report.ts';
import { measureResponse } from './response.ts';
import { measureResume } from './resume.ts';
import { measureTickCosts } from './ticks.ts';

const SECTIONS = {
  load: measureLoad,
  ticks: measureTickCosts,
  frames: measureFrameCosts,
  'frame-rate': measureFrameRate,
  response: measureResponse,
  waits: measureLatencies,
  resume: measureResume,
  memory: measureMemory,
  'command-line': measureCommandLine,
  renderers: compareRenderers,
} satisfies Record<string, (site: Site) => Iterable<ReportRow> | AsyncIterable<ReportRow>>;

const sectionIds = Object.keys(SECTIONS);
const [selectedIds] = new Command('npm run bench --')
  .addArgument(new Argument('[SECTION...]', 'the sections to run').choices(sectionIds).default(sectionIds, 'all'))
  .parse().processedArgs as [(keyof typeof SECTIONS)[]];

await using site = await openSite();
console.log(`Node ${process.version}, Chromium ${site.browser.version()}, ${cpus().length} ${process.arch} cores\n`);
console.log('| What | Measured | Target | |\n| --- | --- | --- | --- |');
for (const id of selectedIds) for await (const row of SECTIONS[id](site)) printRow(row);
