import { afterEach, expect, test, vi } from 'vitest';
import { loadGoldenRuns } from '../../scripts/golden/runs.ts';
import { getCharacterSheet } from '../../src/render/assets.ts';
import { WorldRenderer } from '../../src/render/world-renderer.ts';
import { createRecordedSource, Session } from '../../src/session/session.ts';
import { CITY_IDS, PERSON_IDS } from '../../src/sim/ids.ts';
import { listFixtureOutlines } from '../../src/sim/physics/outlines.ts';
import { createTestGraphics } from './recording-canvas.ts';

/** Prime, so that it doesn't coincide with the period of an animation. */
const STRIDE_TICKS = 29;

afterEach(() => vi.unstubAllGlobals());

/** Draws every STRIDE_TICKS-th tick, and every tick in which a pose starts. Adds each `KIND/POSE` to `poseNames`. */
function drawRun(renderer, { config, commands }, poseNames) {
  const session = new Session(config);
  const source = createRecordedSource(commands);
  const worldRenderer = new WorldRenderer(renderer, config);
  while (!session.isOver) {
    const previous = session.snapshot;
    worldRenderer.handleEvents(session.step(source.getCommands(session)), previous);
    const next = session.snapshot;
    worldRenderer.advance(1, next.score);
    const newPoseNames = next.people
      .filter(({ id, pose }) => pose !== previous.people.find((person) => person.id === id)?.pose)
      .map(({ kind, pose }) => `${kind}/${pose}`);
    for (const name of newPoseNames) poseNames.add(name);
    if (next.tick % STRIDE_TICKS !== 0 && newPoseNames.length === 0) continue;
    const overlays = {
      showHud: true,
      showCursors: next.tick % 2 === 0,
      outlines: next.tick % 5 === 0 ? listFixtureOutlines(session.simulation.world) : undefined,
      heldDogs: next.dogs.filter(({ state }) => state === 'held').map(({ id, x, y, vx }) => ({ dogId: id, x, y, vx })),
      highlightedDogId: next.dogs[0]?.id,
      rivalScore: next.tick,
    };
    worldRenderer.draw({ previous, next, alpha: 0.5, ...overlays }, next.tick % 7 === 0);
  }
}

test('the golden runs draw with nothing missing, and their quirks set exactly the baked poses', async () => {
  const { graphics, listMissing } = createTestGraphics();
  const poseNames = new Set();
  for (const [name, run] of Object.entries(loadGoldenRuns().runs)) {
    drawRun(await graphics.loadRenderer(run.config.city), run, poseNames);
    expect(listMissing(), name).toEqual([]);
  }

  // Every character has these two poses, whether or not its quirk sets them.
  const isQuirkPose = (name) => !/\/(walk|stand)$/.test(name);
  const expected = [...poseNames].filter(isQuirkPose).sort();
  for (const city of CITY_IDS) {
    const { assets } = await graphics.loadRenderer(city, PERSON_IDS);
    const bakedPoseNames = PERSON_IDS.flatMap((kind) =>
      Object.keys(getCharacterSheet(assets, kind).puppets[kind].poses).map((pose) => `${kind}/${pose}`),
    );
    expect(bakedPoseNames.filter(isQuirkPose).sort(), city).toEqual(expected);
  }
});
