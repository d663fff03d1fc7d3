import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const LICENCES_FILE = 'licences.txt';

/** Vite lists the libraries in the scripts. This adds the game's own licence, and the font's. */
export function createLicencesPlugin(): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName: LICENCES_FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const asset = bundle[LICENCES_FILE];
        if (asset?.type !== 'asset') throw new Error(`Vite wrote no ${LICENCES_FILE}.`);
        const fontLicence = readFileSync('node_modules/@fontsource/jersey-10/LICENSE', 'utf8');
        asset.source = `${asset.source}\n## Jersey 10 (OFL-1.1)\n\n${fontLicence}\n## The game\n\n${readFileSync('LICENSE', 'utf8')}`;
      },
    },
  };
}
