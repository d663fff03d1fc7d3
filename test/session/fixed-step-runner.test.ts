import { expect, test, vi } from 'vitest';
import { loadGoldenRuns } from '../../scripts/golden/runs.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { FixedStepRunner } from '../../src/session/fixed-step-runner.ts';
import { createRecordedSource, Session } from '../../src/session/session.ts';

const GOLDEN_RUN = loadGoldenRuns().runs.lesson;

function createRunner(commands = [], config = createPlainConfig('philadelphia', 'tour', 1)) {
  const listener = vi.fn();
  const session = new Session(config, [listener]);
  const source = createRecordedSource(commands);
  const getCommands = vi.spyOn(source, 'getCommands');
  return { runner: new FixedStepRunner(session, source), session, listener, getCommands };
}

test.each([
  { name: '7 Hz', frameTicks: [60 / 7] },
  { name: '24 Hz', frameTicks: [2.5] },
  { name: '30 Hz', frameTicks: [2] },
  { name: '59.94 Hz', frameTicks: [60 / 59.94] },
  { name: '60 Hz', frameTicks: [1] },
  { name: '144 Hz', frameTicks: [60 / 144] },
  { name: 'an irregular rate', frameTicks: [0, 0.3, 17.5, 1, 0.01] },
])('frames at $name give the recorded hash', ({ frameTicks }) => {
  const { runner, session } = createRunner(GOLDEN_RUN.commands, GOLDEN_RUN.config);
  for (let index = 0; !session.isOver; index++) runner.advance(frameTicks[index % frameTicks.length]);
  expect(session.getHash()).toBe(GOLDEN_RUN.hash);
});

test('advance carries a fraction of a tick over, and reports it as alpha between the last two snapshots', () => {
  const { runner } = createRunner();
  runner.advance(0.75);
  expect(runner.frame).toMatchObject({ previous: { tick: 0 }, next: { tick: 0 }, alpha: 0.75 });
  runner.advance(0.25);
  expect(runner.frame).toMatchObject({ previous: { tick: 0 }, next: { tick: 1 }, alpha: 0 });
  runner.advance(3.5);
  expect(runner.frame).toMatchObject({ previous: { tick: 3 }, next: { tick: 4 }, alpha: 0.5 });
  expect(runner.previous.tick).toBe(3);
});

test("step applies extraCommands after the source's commands", () => {
  const { runner, session, listener } = createRunner([{ type: 'grab', hand: 0, x: 10, y: 20, tick: 0 }]);
  runner.step([{ type: 'finish' }]);
  expect(listener.mock.lastCall[0].commands).toMatchObject([{ type: 'grab' }, { type: 'finish' }]);
  expect(session.isOver).toBe(true);
});

test('advance stops at the end of the run, and frame then stays on the final state', () => {
  const { runner, listener, getCommands } = createRunner([{ type: 'finish', tick: 2 }]);
  runner.advance(10.5);
  runner.advance(10);
  expect(getCommands).toHaveBeenCalledTimes(3);
  expect(listener).toHaveBeenCalledTimes(3);
  expect(runner.frame).toMatchObject({ previous: { tick: 2 }, next: { tick: 3, phase: 'over' }, alpha: 1 });
});
