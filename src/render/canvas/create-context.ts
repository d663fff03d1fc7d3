/** Creates a canvas that is not in the page, for pixel art. */
export function createCanvasContext(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', settings) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  return context;
}
