import { ART_HEIGHT, ART_WIDTH, type Frame } from '../atlas-format.ts';
import { createCanvasContext } from './create-context.ts';

/** A sprite and the position of its top left corner, in integer art pixels with y down. */
export interface BackdropLayer {
  readonly frame: Frame;
  readonly left: number;
  readonly top: number;
}

function hasLayer(layers: readonly BackdropLayer[], { frame, left, top }: BackdropLayer): boolean {
  return layers.some((layer) => layer.frame === frame && layer.left === left && layer.top === top);
}

/**
 * Composites background layers at art resolution, and redraws only the dirty rectangle.
 * Without a GPU, rasterizing these large layers would dominate frame time.
 */
export class BackdropCache {
  readonly #context = createCanvasContext(ART_WIDTH, ART_HEIGHT, { alpha: false });
  readonly canvas = this.#context.canvas;
  #drawnLayers: readonly BackdropLayer[] = [];

  constructor() {
    this.canvas.addEventListener('contextrestored', () => {
      this.#drawnLayers = [];
    });
  }

  /** `layers` are ordered back to front, and must cover the canvas, which is never cleared. */
  update(image: ImageBitmap, layers: readonly BackdropLayer[]): void {
    const changedLayers = [
      ...layers.filter((layer) => !hasLayer(this.#drawnLayers, layer)),
      ...this.#drawnLayers.filter((layer) => !hasLayer(layers, layer)),
    ];
    this.#drawnLayers = layers;
    if (changedLayers.length === 0) return;
    const minX = Math.min(...changedLayers.map(({ left }) => left));
    const minY = Math.min(...changedLayers.map(({ top }) => top));
    const maxX = Math.max(...changedLayers.map(({ left, frame }) => left + frame[2]));
    const maxY = Math.max(...changedLayers.map(({ top, frame }) => top + frame[3]));
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(minX, minY, maxX - minX, maxY - minY);
    context.clip();
    for (const { frame, left, top } of layers) {
      context.drawImage(image, frame[0], frame[1], frame[2], frame[3], left, top, frame[2], frame[3]);
    }
    context.restore();
  }
}
