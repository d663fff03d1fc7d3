import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runWithInvariantChecks } from '../../scripts/soak/invariants.ts';
import { createRandomPlayer } from '../../scripts/soak/random-player.ts';
import { createPlainConfig, createRules } from '../../src/content/run-config.ts';
import { MAX_SEED } from '../../src/core/random.ts';
import { secondsToTicks } from '../../src/core/time.ts';
import { createRecordedSource, Session } from '../../src/session/session.ts';
import { ASSIST_IDS, CITY_IDS, MODE_IDS, TWIST_IDS } from '../../src/sim/ids.ts';
import { Simulation } from '../../src/sim/simulation.ts';

const seedArbitrary = fc.integer({ min: 0, max: MAX_SEED });
const configArbitrary = fc.record({
  city: fc.constantFrom(...CITY_IDS),
  mode: fc.constantFrom(...MODE_IDS),
  seed: seedArbitrary,
  twists: fc.subarray([...TWIST_IDS], { maxLength: 3 }),
  assists: fc.subarray([...ASSIST_IDS]),
  lesson: fc.boolean(),
});
const handArbitrary = fc.integer({ min: -1, max: 10 });
const componentArbitrary = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -50, max: 700 }) },
  { weight: 1, arbitrary: fc.integer() },
);
const commandArbitrary = fc.oneof(
  fc.record({
    type: fc.constantFrom('grab', 'move'),
    hand: handArbitrary,
    x: componentArbitrary,
    y: componentArbitrary,
  }),
  fc.record({ type: fc.constant('release'), hand: handArbitrary, vx: componentArbitrary, vy: componentArbitrary }),
);

describe('the invariants hold', () => {
  test('for arbitrary commands', async () => {
    const ticksArbitrary = fc.array(fc.array(commandArbitrary, { maxLength: 4 }), { minLength: 100, maxLength: 200 });
    const property = fc.property(configArbitrary, ticksArbitrary, (config, commandsByTick) => {
      runWithInvariantChecks(config, ({ tick }) => commandsByTick[tick % commandsByTick.length], secondsToTicks(10));
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('for random commands near dogs and heads', async () => {
    let deliveredCount = 0;
    const property = fc.property(configArbitrary, seedArbitrary, (config, playerSeed) => {
      const simulation = runWithInvariantChecks(config, createRandomPlayer(playerSeed), secondsToTicks(30));
      deliveredCount += simulation.getResult().deliveredCount;
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
    expect(deliveredCount).toBeGreaterThan(20);
  });

  test('when a rubber dog is pushed against the ceiling', () => {
    const config = { ...createPlainConfig('yamanashi', 'rush-hour', 1501), twists: ['moon-gravity', 'rubber-dogs'] };
    expect(runWithInvariantChecks(config, createRandomPlayer(1501), 4320).tick).toBe(4320);
  });
});

test('the hash depends on the commands, and not on whether snapshots are taken', () => {
  const config = createPlainConfig('chicago', 'rush-hour', 7);
  const getRandomCommands = createRandomPlayer(7);
  const recording = [];
  const recordCommands = (snapshot) => {
    const commands = getRandomCommands(snapshot);
    recording.push(...commands.map((command) => ({ ...command, tick: snapshot.tick })));
    return commands;
  };
  const original = runWithInvariantChecks(config, recordCommands, secondsToTicks(20));
  const getReplayHash = (commands) => new Session(config).run(createRecordedSource(commands), original.tick).getHash();
  expect(getReplayHash(JSON.parse(JSON.stringify(recording)))).toBe(original.getHash());
  expect(getReplayHash(recording.slice(1))).not.toBe(original.getHash());
});

test('finish emits one ended event, and later steps change nothing', () => {
  const simulation = new Simulation(createRules(createPlainConfig('london', 'tour', 1)));
  expect(simulation.step([{ type: 'finish' }])).toMatchObject([{ type: 'ended', reason: 'finished' }]);
  const snapshot = simulation.getSnapshot();
  expect(simulation.step()).toEqual([]);
  expect(simulation.getSnapshot()).toEqual(snapshot);
});
