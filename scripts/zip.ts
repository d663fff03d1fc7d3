// Packs the built site for itch.io: one zip with index.html at its root.
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Command } from 'commander';
import { zipSync } from 'fflate';

const SITE_DIRECTORY = join(import.meta.dirname, '../dist');
const [outputPath] = new Command('npm run zip --')
  .argument('[FILE]', 'the output path', 'out/heads-up-hot-dogs.zip')
  .parse().processedArgs as [string];

// The precompressed copies are omitted, because itch.io compresses responses itself.
const files = globSync('**', { cwd: SITE_DIRECTORY, exclude: ['**/*.{br,gz}'] })
  .filter((file) => statSync(join(SITE_DIRECTORY, file)).isFile())
  .toSorted();
const entries = files.map((file) => [file.replaceAll(sep, '/'), readFileSync(join(SITE_DIRECTORY, file))]);
const zip = zipSync(Object.fromEntries(entries), { level: 9 });
mkdirSync(dirname(outputPath), { recursive: true });
writeFileSync(outputPath, zip);
console.log(`${outputPath}: ${files.length} files, ${Math.ceil(zip.length / 1000)} KB`);
