import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { describeOldestBrowsers } from '../compat/targets.ts';

/** Inlines src/start-check.js. It isn't minified, because the minifier writes syntax that is newer than ES5. */
export function createStartCheckPlugin(): Plugin {
  return {
    name: 'start-check',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { chunk }) {
        const code = readFileSync('src/start-check.js', 'utf8')
          .replace(/^\s*(\/\/.*|\/\*.*\*\/)?/gm, '')
          .replace('__OLDEST_BROWSERS__', describeOldestBrowsers())
          .replace('__SCRIPT_PATH__', chunk?.fileName ?? '');
        return html.replace('</title>', () => `</title><script>${code}</script>`);
      },
    },
  };
}
