import { describe, expect, test, vi } from 'vitest';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { createRecordedSource, Session } from '../../src/session/session.ts';

const CONFIG = createPlainConfig('philadelphia', 'tour', 1);
const GRAB = { type: 'grab', hand: 0, x: 10, y: 20 };
const FINISH = { type: 'finish' };

describe('Session', () => {
  test("calls its listeners in order, after each step, with that tick's commands", () => {
    const calls = [];
    const createListener = (name) => (result) => calls.push([name, result.run.tick, result.commands.length]);
    const source = createRecordedSource([0, 1].map((hand) => ({ ...GRAB, hand, tick: 1 })));
    new Session(CONFIG, [createListener('a'), createListener('b')]).run(source, 2);
    expect(calls).toEqual([
      ['a', 1, 0],
      ['b', 1, 0],
      ['a', 2, 2],
      ['b', 2, 2],
    ]);
  });

  test('passes a listener the commands, the events and the state after the step', () => {
    const results = [];
    const session = new Session(CONFIG, [
      ({ commands, events, run }) => results.push({ commands, events, snapshot: run.snapshot }),
    ]);
    // Caches the snapshot of tick 0, which the step must invalidate before it calls the listener.
    expect(session.snapshot).toMatchObject({ tick: 0, hands: [] });
    const events = session.step([GRAB]);
    expect(events).toMatchObject([{ type: 'arrived' }, { type: 'arrived' }]);
    expect(results).toMatchObject([
      { commands: [GRAB], events, snapshot: { tick: 1, hands: [{ id: 0, x: 10, y: 20 }] } },
    ]);
  });

  test('builds a snapshot only when it is read, and at most once per tick', () => {
    const session = new Session(CONFIG);
    const getSnapshot = vi.spyOn(session.simulation, 'getSnapshot');
    session.run(createRecordedSource([]), 10);
    expect(getSnapshot).not.toHaveBeenCalled();
    expect([session.snapshot.tick, session.snapshot.tick]).toEqual([10, 10]);
    expect(getSnapshot).toHaveBeenCalledOnce();
  });

  test('run polls the source once before each step, stops at endTick, and can be resumed', () => {
    const polledTicks = [];
    const source = {
      getCommands({ tick }) {
        polledTicks.push(tick);
        return [];
      },
    };
    const session = new Session(CONFIG);
    expect(session.run(source, 2).tick).toBe(2);
    expect(session.run(source, 4).tick).toBe(4);
    expect(polledTicks).toEqual([0, 1, 2, 3]);
  });

  test('reports the last tick, and then neither steps, polls nor calls listeners', () => {
    const listener = vi.fn();
    const session = new Session(CONFIG, [listener]).run(createRecordedSource([{ ...FINISH, tick: 2 }]));
    expect(listener.mock.lastCall[0].events).toMatchObject([{ type: 'ended', reason: 'finished' }]);
    const finalHash = session.getHash();
    const getCommands = vi.fn();
    expect(session.step([GRAB])).toEqual([]);
    session.run({ getCommands });
    expect(getCommands).not.toHaveBeenCalled();
    expect(listener).toHaveBeenCalledTimes(3);
    expect(session.getHash()).toBe(finalHash);
    expect(session.getResult()).toMatchObject({ tickCount: 3, endReason: 'finished' });
  });
});

describe('createRecordedSource', () => {
  const COMMANDS = [
    { ...GRAB, tick: 0 },
    { type: 'move', hand: 0, x: 30, y: 40, tick: 2 },
    { type: 'release', hand: 0, vx: 0, vy: 0, tick: 2 },
  ];
  const [grab, move, release] = COMMANDS;

  test('returns each command in its tick, in order, and nothing after the last', () => {
    const source = createRecordedSource(COMMANDS);
    expect([0, 1, 2, 3].map((tick) => source.getCommands({ tick }))).toEqual([[grab], [], [move, release], []]);
  });

  test('returns the commands of skipped ticks, and no command twice', () => {
    const source = createRecordedSource(COMMANDS);
    expect([5, 5].map((tick) => source.getCommands({ tick }))).toEqual([[grab, move, release], []]);
  });
});
