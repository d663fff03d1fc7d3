// Makes the site an installable app with a link preview. Every URL is relative, so it runs from any directory.
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { INK } from '../../art/lib/colour.ts';
import { createAppIcons, createLinkPreview, LINK_PREVIEW_SCALE } from '../../art/pipeline/app-images.ts';
import manifest from '../../package.json' with { type: 'json' };
import { ART_HEIGHT, ART_WIDTH } from '../../src/render/atlas-format.ts';

const APP_NAME = 'Heads Up! Hot Dogs';
const PREVIEW_FILE = 'preview.png';

/** The public URL of the site's directory, which only the publisher knows. */
export function getSiteUrl(): string | undefined {
  const { SITE_URL: text } = process.env;
  if (!text) return undefined;
  const url = URL.parse(text.replace(/\/?(index\.html)?$/, '/'));
  if (!url?.protocol.startsWith('http')) throw new Error(`SITE_URL is "${text}", which is not an HTTP or HTTPS URL.`);
  return url.href;
}

function createHeadTags(iconFile: string): HtmlTagDescriptor[] {
  const openGraph = {
    type: 'website',
    title: APP_NAME,
    description: manifest.description,
    // Most chat apps require an absolute URL.
    image: (getSiteUrl() ?? '') + PREVIEW_FILE,
    'image:width': `${ART_WIDTH * LINK_PREVIEW_SCALE}`,
    'image:height': `${ART_HEIGHT * LINK_PREVIEW_SCALE}`,
    'image:alt': 'People walk down a street with towers of hot dogs on their heads.',
  };
  const tags = [
    ...['icon', 'apple-touch-icon'].map((rel) => ({ tag: 'link', attrs: { rel, href: iconFile } })),
    ...Object.entries(openGraph).map(([key, content]) => ({ tag: 'meta', attrs: { property: `og:${key}`, content } })),
    { tag: 'meta', attrs: { name: 'twitter:card', content: 'summary_large_image' } },
  ];
  return tags.map((tag) => ({ ...tag, injectTo: 'head' }));
}

export async function createWebAppPlugins(): Promise<Plugin[]> {
  const icons = await createAppIcons();
  const imagesPlugin: Plugin = {
    name: 'app-images',
    transformIndexHtml: () => createHeadTags(icons[0].name),
    async generateBundle() {
      for (const { name, image } of icons) this.emitFile({ type: 'asset', fileName: name, source: image });
      this.emitFile({ type: 'asset', fileName: PREVIEW_FILE, source: await createLinkPreview() });
    },
  };
  const pwaPlugins = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/service-worker',
    filename: 'worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**'],
      // The plugin lists the manifest itself.
      globIgnores: [PREVIEW_FILE, '*.webmanifest'],
    },
    manifest: {
      name: APP_NAME,
      short_name: 'Hot Dogs',
      // Some hosts answer a directory URL with 403.
      start_url: 'index.html',
      scope: './',
      display: 'fullscreen',
      orientation: 'landscape',
      background_color: INK,
      theme_color: INK,
      categories: ['games'],
      icons: icons.map(({ name, size, purpose }) => ({
        src: name,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    },
  });
  return [imagesPlugin, ...pwaPlugins];
}
