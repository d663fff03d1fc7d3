import { defineConfig } from 'vite';
import { BUILD_TARGETS } from './scripts/compat/targets.ts';
import { createFirstLoadPlugin } from './scripts/vite/first-load.ts';
import { createLicencesPlugin } from './scripts/vite/licences.ts';
import { createPrecompressPlugin } from './scripts/vite/precompress.ts';
import { createStartCheckPlugin } from './scripts/vite/start-check.ts';
import { createWebAppPlugins, getSiteUrl } from './scripts/vite/web-app.ts';

/** The files that the title screen's attract scene needs. */
const PRELOADED_FILES = [
  'jersey-10-latin-400-normal.woff2',
  'props.json',
  'props.webp',
  'philadelphia.json',
  'philadelphia.webp',
];

export default defineConfig({
  base: './',
  define: { 'import.meta.env.SITE_URL': JSON.stringify(getSiteUrl() ?? '') },
  build: { target: BUILD_TARGETS, modulePreload: { polyfill: false } },
  plugins: [
    createFirstLoadPlugin(PRELOADED_FILES),
    createStartCheckPlugin(),
    createLicencesPlugin(),
    createWebAppPlugins(),
    createPrecompressPlugin(),
  ],
});
