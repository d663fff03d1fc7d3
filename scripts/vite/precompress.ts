import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes Brotli and gzip copies of each text file, for servers that send precompressed files. */
export function createPrecompressPlugin(): Plugin {
  return {
    name: 'precompress',
    closeBundle: {
      // The service worker has to be written first.
      order: 'post',
      handler(error) {
        if (error) return;
        const { root, build } = this.environment.config;
        const outputDirectory = resolve(root, build.outDir);
        for (const name of globSync('**/*.{html,js,css,json,webmanifest,txt}', { cwd: outputDirectory })) {
          const file = resolve(outputDirectory, name);
          const bytes = readFileSync(file);
          writeFileSync(`${file}.br`, brotliCompressSync(bytes));
          writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
        }
      },
    },
  };
}
