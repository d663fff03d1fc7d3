import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { runBot } from '../../src/bots/run-bot.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { Random } from '../../src/core/random.ts';
import { MAX_REPLAY_FILE_BYTES, MAX_REPLAY_TICKS } from '../../src/formats/replay/replay.ts';
import { parseReplay, serializeReplay } from '../../src/formats/replay/replay-file.ts';
import { Playback } from '../../src/replay/playback.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { verifyReplay } from '../../src/replay/verification.ts';
import { Session } from '../../src/session/session.ts';
import { recordScriptedRun } from '../support/recording.ts';

const CONFIG = createPlainConfig('beijing', 'tour', 3);

test('there is no replay before the first tick', () => {
  expect(new Recorder(CONFIG).getReplay()).toBeNull();
});

test('a run can be quit at any tick, and getReplay has no side effect', () => {
  const config = createPlainConfig('beijing', 'rush-hour', 3);
  const [polledRecorder, referenceRecorder] = [new Recorder(config), new Recorder(config)];
  const partialReplays = [];
  runBot(config, createBot('regular', config), [
    polledRecorder.onTick,
    referenceRecorder.onTick,
    ({ run }) => {
      if ([1, 2, 3, 60, 599, 600, 601, 620].includes(run.tick)) partialReplays.push(polledRecorder.getReplay());
    },
  ]);
  expect(polledRecorder.getReplay({ startedAt: 0 })).toEqual(referenceRecorder.getReplay({ startedAt: 0 }));
  expect(partialReplays).toHaveLength(8);
  for (const replay of partialReplays) {
    expect(replay.result.endReason).toBeNull();
    expect(verifyReplay(parseReplay(serializeReplay(replay)).value).ok).toBe(true);
  }
});

test('a step after the end is not recorded', () => {
  const recorder = new Recorder(CONFIG);
  const session = runBot(CONFIG, createBot('idle', CONFIG), [recorder.onTick]);
  const finalReplay = recorder.getReplay();
  session.step([{ type: 'finish' }]);
  expect(recorder.getReplay()).toEqual(finalReplay);
});

test('an expert with a continuously moving pointer takes at most 64 KB a minute', () => {
  const [expert, random, recorder] = [createBot('expert', CONFIG), new Random(1, 'drift'), new Recorder(CONFIG)];
  const drift = { x: 320, y: 2000, vx: 0, vy: 0 };
  const getCommands = ({ snapshot }) => {
    const commands = expert.getCommands({ snapshot });
    if (commands.some(({ type }) => type === 'move')) return commands;
    drift.x += drift.vx = 0.9 * drift.vx + random.nextFloat(-4, 4);
    drift.y += drift.vy = 0.9 * drift.vy + random.nextFloat(-4, 4);
    const type = snapshot.hands.some(({ id }) => id === 9) ? 'move' : 'grab';
    return [...commands, { type, hand: 9, x: Math.round(drift.x), y: Math.round(drift.y) }];
  };
  const { tick } = runBot(CONFIG, { getCommands }, [recorder.onTick]);
  expect(tick).toBeGreaterThan(3600);
  expect(serializeReplay(recorder.getReplay()).length / (tick / 3600)).toBeLessThanOrEqual(64_000);
});

test('each mark is at the tick of its event', () => {
  const { replay, events } = recordScriptedRun('new-york', 100, 'rush-hour');
  expect(replay.marks.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['tower', 'delivery', 'downpour']));
  const eventTypeByKind = { tower: 'towered', 'long-shot': 'landed', delivery: 'delivered', downpour: 'downpour' };
  for (const { tick, kind } of replay.marks)
    expect(events[tick].map(({ type }) => type)).toContain(eventTypeByKind[kind]);
});

/** Simulating two hours would take minutes, so these pass the recorder a constant snapshot. */
function recordStaticSnapshot(tickCount, getCommandsAt) {
  const { simulation } = new Session(CONFIG);
  const [snapshot, recorder] = [simulation.getSnapshot(), new Recorder(CONFIG)];
  for (let tick = 1; tick <= tickCount; tick++) {
    const run = {
      isOver: false,
      snapshot: { ...snapshot, tick },
      getHash: () => '00000000',
      getResult: () => ({ ...simulation.getResult(), tickCount: tick }),
    };
    recorder.onTick({ commands: getCommandsAt(tick), events: [], run });
  }
  return serializeReplay(recorder.getReplay());
}

test('recording stops at two hours, and the file still opens', () => {
  const { value: replay } = parseReplay(recordStaticSnapshot(MAX_REPLAY_TICKS + 700, () => []));
  expect(replay).toMatchObject({ isTruncated: true, result: { tickCount: MAX_REPLAY_TICKS } });
  expect(new Playback(replay).getFrame(Infinity).next.tick).toBe(MAX_REPLAY_TICKS);
});

test('recording stops before the file grows too big to open', () => {
  const random = new Random(1, 'noise');
  const noise = Array.from({ length: 9973 }, () => ({
    type: 'move',
    hand: 0,
    x: random.nextInt(1e6),
    y: random.nextInt(1e6),
  }));
  const text = recordStaticSnapshot(70_000, (tick) => noise.slice((tick * 30) % 9900, ((tick * 30) % 9900) + 30));
  expect(text.length).toBeLessThan(MAX_REPLAY_FILE_BYTES);
  expect(parseReplay(text).value.isTruncated).toBe(true);
});
