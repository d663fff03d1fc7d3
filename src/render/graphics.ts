import type { CityId, PersonId } from '../sim/ids.ts';
import { AssetLoader, type CityAssets, type MissingAssetHandler } from './assets.ts';
import { BackdropCache } from './canvas/backdrop-cache.ts';
import { SpriteRenderer } from './canvas/sprite-renderer.ts';

/** The renderers and caches of one canvas. A load that rejects is retried by the next call. */
export interface Graphics {
  /** Resolves when `city`, its own characters and all of `kinds` can be drawn. Each city has one renderer. */
  loadRenderer(city: CityId, kinds?: readonly PersonId[]): Promise<SpriteRenderer>;
  loadAssets(city: CityId): Promise<CityAssets>;
  /** Call after a context loss, which can invalidate cached images. */
  clearImageCaches(): void;
}

/** By default a missing asset is ignored, because an old replay can name a pose that no atlas has. */
export function createGraphics(canvas: HTMLCanvasElement, onMissing: MissingAssetHandler = () => undefined): Graphics {
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const loader = new AssetLoader(onMissing);
  // The renderers share one backdrop cache, because only one city is drawn at a time.
  const backdropCache = new BackdropCache();
  const renderers = new Map<CityId, SpriteRenderer>();
  return {
    async loadRenderer(city, kinds) {
      const assets = await loader.loadCity(city, kinds);
      const renderer = renderers.get(city) ?? new SpriteRenderer(context, assets, backdropCache);
      renderers.set(city, renderer);
      return renderer;
    },
    loadAssets: (city) => loader.loadCity(city),
    clearImageCaches() {
      for (const renderer of renderers.values()) renderer.clearImageCache();
    },
  };
}
