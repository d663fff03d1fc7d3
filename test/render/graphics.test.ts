import { afterEach, expect, test, vi } from 'vitest';
import { getCharacterSheet } from '../../src/render/assets.ts';
import { createPerson, drawFrames } from './frames.ts';
import { createTestGraphics } from './recording-canvas.ts';

const PHILADELPHIA_FILES = ['props.webp', 'props.json', 'philadelphia.webp', 'philadelphia.json'];
const SPACE_STATION_FILES = ['space-station.webp', 'space-station.json'];

afterEach(() => vi.unstubAllGlobals());

test('a city with its own characters fetches only its atlas and the props, once', async () => {
  const { graphics, requestedFiles } = createTestGraphics();
  const [a, b] = await Promise.all([
    graphics.loadRenderer('philadelphia'),
    graphics.loadRenderer('philadelphia', ['cop']),
  ]);
  await graphics.loadAssets('philadelphia');
  drawFrames(a, { people: [createPerson('cop')] });
  expect(a).toBe(b);
  expect(requestedFiles).toEqual(PHILADELPHIA_FILES);
});

test.each([
  ['philadelphia.json', []],
  ['space-station.webp', ['astronaut']],
])('a failed request for %s rejects the load, and the next load retries it', async (fileName, kinds) => {
  const { graphics, failingFiles } = createTestGraphics();
  failingFiles.add(fileName);
  await expect(graphics.loadRenderer('philadelphia', kinds)).rejects.toThrow('status 503');
  failingFiles.clear();
  await expect(graphics.loadRenderer('philadelphia', kinds)).resolves.toBeDefined();
});

test("a character uses the city's own sheet if possible, and otherwise the first city's that has it", async () => {
  const { graphics } = createTestGraphics();
  const kinds = ['astronaut', 'shiba', 'cop'];
  const listFiles = ({ assets }) => kinds.map((kind) => getCharacterSheet(assets, kind).image.fileName);
  expect(listFiles(await graphics.loadRenderer('philadelphia', kinds))).toEqual([
    'space-station.webp',
    'chicago.webp',
    'philadelphia.webp',
  ]);
  expect(listFiles(await graphics.loadRenderer('space-station'))).toEqual(Array(3).fill('space-station.webp'));
});

test('drawing a character that was not requested loads its sheet once, and then draws it', async () => {
  const { graphics, requestedFiles, isDrawn, listMissing } = createTestGraphics();
  const renderer = await graphics.loadRenderer('philadelphia');
  const people = [createPerson('astronaut')];
  drawFrames(renderer, { people }, { tickCount: 5 });
  expect(listMissing()).toEqual(['astronaut']);
  const sheet = await vi.waitUntil(() => renderer.assets.fallbackSheets.get('astronaut'), { timeout: 60_000 });
  drawFrames(renderer, { people });
  expect(isDrawn(sheet, 'astronaut/stand/0')).toBe(true);
  expect(requestedFiles).toEqual([...PHILADELPHIA_FILES, ...SPACE_STATION_FILES]);
});

test('drawing does not retry a character whose sheet failed to load', async () => {
  const { graphics, requestedFiles, failingFiles } = createTestGraphics();
  const renderer = await graphics.loadRenderer('philadelphia');
  const people = [createPerson('astronaut')];
  failingFiles.add('space-station.json');
  drawFrames(renderer, { people });
  // This load shares the request in progress, so it settles when that request fails.
  await expect(graphics.loadAssets('space-station')).rejects.toThrow('status 503');
  drawFrames(renderer, { people }, { tickCount: 5 });
  expect(requestedFiles).toEqual([...PHILADELPHIA_FILES, ...SPACE_STATION_FILES]);
});
