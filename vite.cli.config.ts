import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

const ENTRY_FILE_NAME = 'heads-up-hot-dogs.js';

export default defineConfig({
  publicDir: false,
  // Bundling leaves the package without dependencies. An external planck would also load before its trigonometry is
  // patched.
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'bin',
    target: 'node26',
    license: { fileName: 'licences.txt' },
    rolldownOptions: { output: { entryFileNames: ENTRY_FILE_NAME, chunkFileNames: '[name].js' } },
  },
  plugins: [{ name: 'executable', writeBundle: () => chmod(`bin/${ENTRY_FILE_NAME}`, 0o755) }],
});
