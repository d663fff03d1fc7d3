import { dirname } from 'node:path/posix';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';

const STYLESHEET_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g;

/** `as` and `crossorigin` must match the later request, or the browser downloads the file twice. */
function createPreloadTag(fileName: string): HtmlTagDescriptor {
  const as = fileName.endsWith('.woff2') ? 'font' : 'fetch';
  return { tag: 'link', attrs: { rel: 'preload', href: `./${fileName}`, as, crossorigin: true }, injectTo: 'head' };
}

/** Removes round trips: it inlines the stylesheet, and preloads `preloadNames` in parallel with the script. */
export function createFirstLoadPlugin(preloadNames: readonly string[]): Plugin {
  return {
    name: 'first-load',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(sourceHtml, { bundle = {} }) {
        const assets = Object.values(bundle).filter((file) => file.type === 'asset');
        function findAsset(name: string): Rolldown.OutputAsset {
          const asset = assets.find(({ fileName, names }) => fileName === name || names.includes(name));
          if (!asset) throw new Error(`findAsset: the bundle has no asset named "${name}"`);
          return asset;
        }
        const html = sourceHtml.replace(STYLESHEET_LINK, (_, fileName) => {
          delete bundle[fileName];
          const styles = String(findAsset(fileName).source).replaceAll('url(./', `url(./${dirname(fileName)}/`);
          return `<style>${styles}</style>`;
        });
        return { html, tags: preloadNames.map((name) => createPreloadTag(findAsset(name).fileName)) };
      },
    },
  };
}
