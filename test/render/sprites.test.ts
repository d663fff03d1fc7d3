// Draws everything that the renderer can draw. Each test also asserts which baked sprites it left undrawn, to show
// that it would detect the absence of any other.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { CITIES } from '../../src/content/cities/index.ts';
import { MODES } from '../../src/content/modes/index.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { getTrophyScores } from '../../src/content/trophies.ts';
import { getCharacterSheet, MENU_SHEET } from '../../src/render/assets.ts';
import { FACES, getLookName } from '../../src/render/atlas-format.ts';
import { drawText } from '../../src/render/canvas/text.ts';
import { renderTowerPicture } from '../../src/render/tower-picture.ts';
import { Session } from '../../src/session/session.ts';
import {
  CITY_IDS,
  FOOD_IDS,
  HAZARD_IDS,
  LOSS_CAUSES,
  MODE_IDS,
  PERSON_IDS,
  QUIRK_IDS,
  TROPHY_IDS,
} from '../../src/sim/ids.ts';
import { DOG_STATE_IDS, HAZARD_PHASES } from '../../src/sim/snapshot.ts';
import { createDog, createPerson, createSnapshot, drawFrames } from './frames.ts';
import { createTestGraphics } from './recording-canvas.ts';

const ALL_DIGITS = 1234567890;
const AIM = { angle: 0, targetDogId: 1, lockProgress: 0.5 };

afterEach(() => vi.unstubAllGlobals());

function drawEveryPoseFrame(renderer, person, { poses, stride }) {
  for (const [pose, { frames, ticksPerFrame }] of Object.entries(poses)) {
    // Two cycles, to include the loop.
    const people = Array.from({ length: 2 * frames.length }, (_, index) => ({
      ...person,
      pose,
      poseTicks: index * ticksPerFrame,
      distanceWalked: ((index + 0.5) * 2 * stride) / frames.length,
    }));
    drawFrames(renderer, { people });
  }
}

function drawEveryFace(renderer, person) {
  const people = [person];
  drawFrames(renderer, { people }, { tickCount: 190 });
  for (const x of [240, 320, 400]) drawFrames(renderer, { people, dogs: [createDog({ x })] });
  for (const riderCount of [1, 3]) drawFrames(renderer, { people: [{ ...person, riderCount }] });
  for (const type of ['landed', 'slipped']) {
    drawFrames(renderer, { people }, { events: [{ type, personId: person.id, towerLevel: 1, speed: 0 }] });
  }
}

describe.each(CITY_IDS)('in %s', (city) => {
  test('every character draws in every look, pose and face', async () => {
    const { graphics, listMissing, listUndrawn } = createTestGraphics();
    const renderer = await graphics.loadRenderer(city, PERSON_IDS);
    for (const kind of PERSON_IDS) {
      const sheet = getCharacterSheet(renderer.assets, kind);
      const puppet = sheet.puppets[kind];
      expect(Object.keys(puppet.poses), kind).toEqual(expect.arrayContaining(['walk', 'stand']));
      for (let id = 0; id < puppet.looks; id++) {
        const person = createPerson(kind, { id, aim: kind === 'cop' ? AIM : null });
        drawEveryPoseFrame(renderer, person, puppet);
        drawEveryFace(renderer, person);
        // Menus show these faces too.
        expect(
          FACES.filter((face) => !sheet.frames[`${getLookName(kind, id)}/head/${face}`]),
          kind,
        ).toEqual([]);
      }
      expect(listUndrawn(sheet, new RegExp(`^${kind}\\d*/`))).toEqual([]);
    }
    expect(listMissing()).toEqual([]);
  });

  test('the scenery draws, with the hazard in every phase and at every level', async () => {
    const { graphics, listMissing, listUndrawn } = createTestGraphics();
    const renderer = await graphics.loadRenderer(city);
    const session = new Session(createPlainConfig(city, 'tour', 1));
    session.step([]);
    const entities = { people: [createPerson('jogger')], dogs: [createDog({ state: 'fresh' })] };
    for (const phase of HAZARD_PHASES) {
      for (let level = -1; level <= 1; level += 0.25) {
        const state = { phase, level, targetLevel: -level, x: 320, width: 200 };
        const hazards = session.snapshot.hazards.map((hazard) => ({ ...hazard, ...state }));
        drawFrames(renderer, { ...entities, hazards }, { tickCount: 1100, strideTicks: 7 });
      }
    }
    for (const cameraY of [100, 1000]) drawFrames(renderer, { cameraY });
    expect(listMissing()).toEqual([]);
    expect(listUndrawn(renderer.assets.city, new RegExp(`^(scenery|${HAZARD_IDS.join('|')})/`))).toEqual([]);
  });

  test('the tower picture draws with every trophy and caption', async () => {
    const { graphics, listMissing } = createTestGraphics();
    const assets = await graphics.loadAssets(city);
    const config = createPlainConfig(city, 'tour', 1);
    const snapshot = createSnapshot({ dogs: [createDog({ y: 900, towerLevel: 50 })] });
    const modeNames = MODE_IDS.map((mode) => MODES[mode].name);
    const captions = [CITIES[city].name, ...modeNames, 'Altered', 'Assisted', 'dogs high', `A tower of ${ALL_DIGITS}`];
    for (const trophy of [null, ...TROPHY_IDS]) {
      expect(MENU_SHEET.frames).toHaveProperty([`trophy/${trophy ?? 'none'}`]);
      await renderTowerPicture({ assets, config, snapshot, score: ALL_DIGITS, trophy, captions });
    }
    expect(listMissing()).toEqual([]);
  });
});

describe('the props sheet', () => {
  /** Calls `draw` with a renderer, and asserts that it draws every sprite that matches `pattern`, with none missing. */
  async function expectToDrawAll(pattern, draw) {
    const { graphics, listMissing, listUndrawn } = createTestGraphics();
    const renderer = await graphics.loadRenderer('philadelphia');
    draw(renderer);
    expect(listMissing()).toEqual([]);
    expect(listUndrawn(renderer.assets.props, pattern)).toEqual([]);
  }

  test('has every food in every state, and the glyphs of its timer and X-ray label', () =>
    expectToDrawAll(/^(food\/|mark$)/, (renderer) => {
      for (const food of FOOD_IDS) {
        for (const state of DOG_STATE_IDS) {
          const dogs = [{ timerSeconds: 0.5 }, { timerSeconds: 3, handId: 0 }, { carrierId: ALL_DIGITS }].map(
            (overrides, id) => createDog({ id, food, state, vx: 900, ...overrides }),
          );
          drawFrames(renderer, { dogs }, { outlines: [], highlightedDogId: 1 });
        }
      }
    }));

  test('has the bubble of every quirk, in both directions', () =>
    expectToDrawAll(/^bubble\//, (renderer) => {
      const people = QUIRK_IDS.flatMap((signal) => [1, -1].map((facing) => createPerson('cop', { signal, facing })));
      drawFrames(renderer, { people });
    }));

  test('has the cursors of the lesson, and the crosshair', () =>
    expectToDrawAll(/^(hand\/|crosshair$)/, (renderer) => {
      const people = [createPerson('cop', { aim: AIM })];
      drawFrames(renderer, { people, dogs: [createDog()], isLessonActive: true }, { tickCount: 130 });
    }));

  test('has every trophy, icon and glyph of the HUD', () =>
    expectToDrawAll(/^hud\//, (renderer) => {
      for (const mode of MODE_IDS) {
        for (const score of [0, ...getTrophyScores('philadelphia', mode), ALL_DIGITS]) {
          for (const rivalScore of [0, score, ALL_DIGITS]) {
            drawFrames(renderer, { score, lives: 1, secondsLeft: 75 }, { mode, showHud: true, rivalScore });
          }
        }
      }
    }));

  // The hazards draw `fx/alert` and `fx/arrow`.
  test('has the sprites and glyphs of every effect', () =>
    expectToDrawAll(/^fx\/(?!alert|arrow)/, (renderer) => {
      const events = [
        { type: 'appeared', isSpecial: true },
        { type: 'grabbed', secondsLeft: 0.1 },
        { type: 'landed', towerLevel: 1, speed: 500, isLongShot: true },
        { type: 'life-lost', lives: 0 },
        { type: 'rubbed', progress: 0.5 },
        { type: 'multiplied', multiplier: 1 },
        { type: 'clock-ticked', secondsLeft: ALL_DIGITS },
        { type: 'ended', reason: 'time' },
        ...['bounced', 'slipped', 'rode', 'tidied', 'life-gained', 'tickled', 'foiled', 'downpour'].map((type) => ({
          type,
        })),
        ...[1, 2, 3, 4, 5, 6, 7, 8].map((dogCount) => ({ type: 'delivered', dogs: Array(dogCount).fill({}) })),
        ...['landing', 'ride', 'delivery', 'height'].map((reason) => ({ type: 'scored', reason, points: ALL_DIGITS })),
        ...LOSS_CAUSES.map((cause) => ({ type: 'lost', cause, isBonus: false })),
        ...[...QUIRK_IDS, ...HAZARD_IDS].map((action) => ({ type: 'acted', action, personId: 0 })),
      ];
      const people = [createPerson('cop', { aim: AIM, riderCount: 3, towerScore: ALL_DIGITS })];
      for (const event of events) drawFrames(renderer, { people }, { events: [event], tickCount: 140 });
    }));

  test('has every capital and digit', () =>
    expectToDrawAll(/^(big\/|font\/[A-Z\d])/, (renderer) => {
      drawText(renderer, `ABCDEFGHIJKLMNOPQRSTUVWXYZ ${ALL_DIGITS}`, 0, 0);
      drawText(renderer, `${ALL_DIGITS}+x!:`, 0, 0, { font: 'big' });
    }));
});

describe('a missing asset is reported, and does not throw', () => {
  function drawSample(renderer) {
    drawFrames(
      renderer,
      { people: [createPerson('cop', { pose: 'aim' }), createPerson('jogger')], dogs: [createDog()] },
      { showHud: true, rivalScore: 0 },
    );
  }

  test.each([
    ['props', 'food/hot-dog'],
    ['props', 'font/V'],
    ['city', 'scenery/0/0'],
    ['city', 'cop/aim/0'],
    ['city', 'jogger/head/look-up'],
  ])('%s sprite %s', async (sheetName, name) => {
    const { graphics, listMissing } = createTestGraphics();
    const renderer = await graphics.loadRenderer('philadelphia');
    delete renderer.assets[sheetName].frames[name];
    drawSample(renderer);
    expect(listMissing()).toEqual([name]);
  });

  test('a pose, which is drawn as the standing pose', async () => {
    const { graphics, isDrawn, listMissing } = createTestGraphics();
    const renderer = await graphics.loadRenderer('philadelphia');
    delete renderer.assets.city.puppets.cop.poses.aim;
    drawSample(renderer);
    expect(listMissing()).toEqual(['cop/aim']);
    expect(isDrawn(renderer.assets.city, 'cop/stand/0')).toBe(true);
  });
});
