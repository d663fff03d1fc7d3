// Runs the real renderer in Node, with the baked atlases and a canvas that records the sprites drawn on it.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { vi } from 'vitest';
import { createGraphics } from '../../src/render/graphics.ts';

const UNRECORDED_METHODS = `arc beginPath clip closePath fill fillRect lineTo rect resetTransform restore save scale
  setTransform stroke`.split(/\s+/);

/** Replaces the browser APIs that the renderer uses. Undo it with `vi.unstubAllGlobals()`. */
export function createTestGraphics() {
  const requestedFiles = [];
  /** Requests for these file names return status 503. */
  const failingFiles = new Set();
  const missingNames = new Set();
  const drawnFrames = new Set();

  class RecordingCanvas extends EventTarget {
    /** A recoloured sheet is recorded as its original, which is the only image that is drawn whole. */
    fileName;

    getContext() {
      return {
        ...Object.fromEntries(UNRECORDED_METHODS.map((name) => [name, () => {}])),
        canvas: this,
        drawImage: (image, x, y, width) => {
          if (width === undefined) this.fileName = image.fileName;
          if (image.fileName) drawnFrames.add(`${image.fileName} ${x} ${y}`);
        },
      };
    }

    toBlob(callback) {
      callback(new Blob());
    }
  }

  vi.stubGlobal('document', { createElement: () => new RecordingCanvas() });
  vi.stubGlobal(
    'Image',
    class {
      async decode() {}
    },
  );
  vi.stubGlobal('createImageBitmap', async (blob) => ({ fileName: await blob.text() }));
  vi.stubGlobal('fetch', async (url) => {
    const fileName = basename(new URL(url).pathname);
    requestedFiles.push(fileName);
    if (failingFiles.has(fileName)) return new Response(null, { status: 503 });
    // The body of an image is its file name, because no test reads pixels.
    const contents = readFileSync(new URL(url));
    return new Response(fileName.endsWith('.json') ? contents : fileName);
  });

  const isDrawn = ({ image, frames }, name) =>
    drawnFrames.has(`${image.fileName} ${frames[name][0]} ${frames[name][1]}`);

  return {
    graphics: createGraphics(new RecordingCanvas(), (name) => missingNames.add(name)),
    requestedFiles,
    failingFiles,
    isDrawn,
    listMissing: () => [...missingNames],
    /** Returns the names of the sprites in `sheet` that match `pattern` and have not been drawn. */
    listUndrawn: (sheet, pattern) =>
      Object.keys(sheet.frames).filter((name) => pattern.test(name) && !isDrawn(sheet, name)),
  };
}
