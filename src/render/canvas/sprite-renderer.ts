import type { Point } from '../../core/point.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../sim/field.ts';
import type { CityAssets, SpriteSheet } from '../assets.ts';
import { type Frame, UNITS_PER_ART_PIXEL } from '../atlas-format.ts';
import { BackdropCache, type BackdropLayer } from './backdrop-cache.ts';
import { createCanvasContext } from './create-context.ts';
import { COLOURS, type Colour } from './palette.ts';

export interface SpriteStyle {
  /** Radians, anticlockwise. */
  readonly angle?: number;
  /** A negative value mirrors the sprite. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly alpha?: number;
  /** Multiplies the sprite by this colour. Applies only to the props sheet. */
  readonly tint?: Colour;
  /** Draws the sprite as a silhouette of this colour. Applies only to the props sheet. */
  readonly fill?: Colour;
}

/** A city sprite and the position of its anchor, in art pixels with y down. */
export interface ScenerySprite extends Point {
  readonly name: string;
}

const DEFAULT_STYLE: SpriteStyle = {};

/**
 * Draws on the 640 x 360 canvas in field units, with y up. Positions are rounded to canvas pixels.
 * A missing sprite is skipped, and reported to `assets.onMissing`.
 */
export class SpriteRenderer {
  readonly assets: CityAssets;
  readonly #context: CanvasRenderingContext2D;
  readonly #backdropCache: BackdropCache;
  readonly #recolouredImages = {
    tint: new Map<Colour, CanvasImageSource>(),
    fill: new Map<Colour, CanvasImageSource>(),
  };
  #origin: Point = { x: 0, y: 0 };

  constructor(context: CanvasRenderingContext2D, assets: CityAssets, backdropCache = new BackdropCache()) {
    this.assets = assets;
    this.#context = context;
    this.#backdropCache = backdropCache;
  }

  /** Sets the field position of the canvas's bottom left corner. */
  setCamera(origin: Point): void {
    this.#origin = origin;
    this.#context.imageSmoothingEnabled = false;
  }

  /** Draws a sprite of the city's sheet or the props sheet, with its anchor at (`x`, `y`). */
  drawSprite(name: string, x: number, y: number, style = DEFAULT_STYLE): void {
    const { city, props } = this.assets;
    const cityFrame = city.frames[name];
    const frame = cityFrame ?? props.frames[name];
    if (frame) this.#drawFrame(cityFrame ? city.image : this.#getPropsImage(style), frame, x, y, style);
    else this.assets.onMissing(name);
  }

  /** Draws a sprite of `sheet`, with its anchor at (`x`, `y`). */
  drawSheetSprite(sheet: SpriteSheet, name: string, x: number, y: number, style: SpriteStyle): void {
    const frame = sheet.frames[name];
    if (frame) this.#drawFrame(sheet.image, frame, x, y, style);
    else this.assets.onMissing(name);
  }

  /** `sprites` are ordered back to front, and must cover the field. */
  drawBackdrop(sprites: readonly ScenerySprite[]): void {
    const { frames, image } = this.assets.city;
    const layers: BackdropLayer[] = [];
    for (const { name, x, y } of sprites) {
      const frame = frames[name];
      if (frame) layers.push({ frame, left: Math.round(x) + frame[4], top: Math.round(y) + frame[5] });
      else this.assets.onMissing(name);
    }
    this.#backdropCache.update(image, layers);
    const [left, top] = [this.#toCanvasX(0), this.#toCanvasY(FIELD_HEIGHT)];
    this.#prepareContext(COLOURS.ink, 1).drawImage(this.#backdropCache.canvas, left, top, FIELD_WIDTH, FIELD_HEIGHT);
  }

  /** (`x`, `y`) is the bottom left corner. */
  fillRect(x: number, y: number, width: number, height: number, cssColour: string, alpha = 1): void {
    const context = this.#prepareContext(cssColour, alpha);
    context.fillRect(this.#toCanvasX(x), this.#toCanvasY(y + height), Math.round(width), Math.round(height));
  }

  /** Fills rows of art pixels, so that the edge is not antialiased. */
  fillEllipse(x: number, y: number, radiusX: number, radiusY: number, cssColour: string, alpha = 1): void {
    const context = this.#prepareContext(cssColour, alpha);
    for (let offsetY = -radiusY; offsetY < radiusY; offsetY += UNITS_PER_ART_PIXEL) {
      const halfWidth = Math.round((radiusX / 2) * Math.sqrt(1 - ((offsetY + 1) / radiusY) ** 2)) * 2;
      context.fillRect(
        this.#toCanvasX(x) - halfWidth,
        this.#toCanvasY(y) + offsetY,
        2 * halfWidth,
        UNITS_PER_ART_PIXEL,
      );
    }
  }

  /** Draws squares of side `dotSize`, with their centres `spacing` apart. */
  drawDottedLine(from: Point, to: Point, spacing: number, dotSize: number, cssColour: string, alpha = 1): void {
    const context = this.#prepareContext(cssColour, alpha);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (let distance = 0; distance < length; distance += spacing) {
      const x = from.x + ((to.x - from.x) * distance) / length - dotSize / 2;
      const y = from.y + ((to.y - from.y) * distance) / length + dotSize / 2;
      context.fillRect(this.#toCanvasX(x), this.#toCanvasY(y), dotSize, dotSize);
    }
  }

  strokePolygon(vertices: readonly Point[], cssColour: string, alpha = 1): void {
    const context = this.#prepareContext(cssColour, alpha);
    context.strokeStyle = cssColour;
    context.beginPath();
    // The half-pixel offset centres each one-pixel line on a pixel.
    for (const { x, y } of vertices) context.lineTo(this.#toCanvasX(x) + 0.5, this.#toCanvasY(y) + 0.5);
    context.closePath();
    context.stroke();
  }

  /** Darkens everything outside a circle. */
  drawSpotlight({ x, y }: Point, radius: number, alpha: number): void {
    const context = this.#prepareContext(COLOURS.ink, alpha);
    context.beginPath();
    context.rect(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
    context.arc(this.#toCanvasX(x), this.#toCanvasY(y), radius, 0, 2 * Math.PI);
    context.fill('evenodd');
  }

  /** Call after a context loss, which can invalidate the recoloured images. */
  clearImageCache(): void {
    for (const images of Object.values(this.#recolouredImages)) images.clear();
  }

  #drawFrame(image: CanvasImageSource, frame: Frame, x: number, y: number, style: SpriteStyle): void {
    const { angle = 0, scaleX = 1, scaleY = 1, alpha = 1 } = style;
    const cos = Math.cos(angle) * UNITS_PER_ART_PIXEL;
    const sin = Math.sin(angle) * UNITS_PER_ART_PIXEL;
    const context = this.#context;
    context.globalAlpha = alpha;
    context.setTransform(
      cos * scaleX,
      -sin * scaleX,
      sin * scaleY,
      cos * scaleY,
      this.#toCanvasX(x),
      this.#toCanvasY(y),
    );
    context.drawImage(image, frame[0], frame[1], frame[2], frame[3], frame[4], frame[5], frame[2], frame[3]);
  }

  #toCanvasX(x: number): number {
    return Math.round(x - this.#origin.x);
  }

  #toCanvasY(y: number): number {
    return Math.round(FIELD_HEIGHT - y + this.#origin.y);
  }

  #prepareContext(cssColour: string, alpha: number): CanvasRenderingContext2D {
    this.#context.resetTransform();
    this.#context.globalAlpha = alpha;
    this.#context.fillStyle = cssColour;
    return this.#context;
  }

  #getPropsImage({ tint, fill }: SpriteStyle): CanvasImageSource {
    const original = this.assets.props.image;
    const colour = fill ?? tint;
    if (!colour) return original;
    const images = fill ? this.#recolouredImages.fill : this.#recolouredImages.tint;
    const image = images.get(colour) ?? recolourImage(original, colour, fill ? 'source-over' : 'multiply');
    images.set(colour, image);
    return image;
  }
}

/** Blends `colour` over a copy of `image`, and keeps the alpha channel of `image`. */
function recolourImage(image: ImageBitmap, colour: Colour, blendMode: GlobalCompositeOperation): HTMLCanvasElement {
  const context = createCanvasContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = blendMode;
  context.fillStyle = COLOURS[colour];
  context.fillRect(0, 0, image.width, image.height);
  context.globalCompositeOperation = 'destination-in';
  context.drawImage(image, 0, 0);
  return context.canvas;
}
