import { afterEach, expect, test, vi } from 'vitest';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { interpolateSnapshot } from '../../src/render/frame-state.ts';
import { renderTowerPicture } from '../../src/render/tower-picture.ts';
import { createDog, createPerson, createSnapshot, drawFrames } from './frames.ts';
import { createTestGraphics } from './recording-canvas.ts';

afterEach(() => vi.unstubAllGlobals());

test('interpolation covers every continuous field of a person', () => {
  const createState = (value) => {
    const fields = { x: value, y: value, shelfY: value, topX: value, topY: value, distanceWalked: value };
    return createSnapshot({ people: [createPerson('cop', fields)] });
  };
  expect(interpolateSnapshot({ previous: createState(100), next: createState(200), alpha: 0.25 })).toEqual(
    createState(125),
  );
});

test.each([
  [0.49, true],
  [0.5, false],
  [null, false],
])('a grab with secondsLeft=%s draws "PHEW!": %s', async (secondsLeft, expected) => {
  const { graphics, isDrawn } = createTestGraphics();
  const renderer = await graphics.loadRenderer('philadelphia');
  drawFrames(renderer, {}, { events: [{ type: 'grabbed', dogId: 1, secondsLeft }] });
  expect(isDrawn(renderer.assets.props, 'font/P')).toBe(expected);
});

test.each([
  ['picnic', true],
  ['tour', false],
])('the HUD of %s draws "NOW 0 HIGH": %s', async (mode, expected) => {
  const { graphics, isDrawn } = createTestGraphics();
  const renderer = await graphics.loadRenderer('philadelphia');
  drawFrames(renderer, {}, { mode, showHud: true });
  expect(isDrawn(renderer.assets.props, 'font/W')).toBe(expected);
});

test('the tower picture omits timers and tower scores', async () => {
  const { graphics, isDrawn } = createTestGraphics();
  const assets = await graphics.loadAssets('philadelphia');
  const people = [createPerson('cop', { riderCount: 1, towerScore: 7 })];
  const snapshot = createSnapshot({ people, dogs: [createDog({ timerSeconds: 2 })] });
  const config = createPlainConfig('philadelphia', 'tour', 1);
  await renderTowerPicture({ assets, config, snapshot, score: 1, trophy: null, captions: [] });
  expect(['big/1', 'big/2', 'font/7'].filter((name) => isDrawn(assets.props, name))).toEqual(['big/1']);
});
