import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/bot.ts';
import { runBot } from '../../src/bots/run-bot.ts';
import { createDailyConfig } from '../../src/content/daily.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { MAX_REPLAY_FILE_BYTES } from '../../src/formats/replay/replay.ts';
import { serializeReplay } from '../../src/formats/replay/replay-file.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { createTemporaryDirectory, expectCliError, runCli } from '../support/cli.ts';

const SIMULATE_ARGUMENTS = 'simulate --city london --mode rush-hour --player novice --seed 3 --json'.split(' ');

const directory = createTemporaryDirectory();
afterAll(() => directory.remove());
const replayPath = join(directory.path, 'a run.json');
const recordOutput = runCli(...SIMULATE_ARGUMENTS, '--record', replayPath);
const replayText = readFileSync(replayPath, 'utf8');

function verifyReplayText(content) {
  const path = join(directory.path, 'changed.json');
  writeFileSync(path, content);
  return runCli('verify', path);
}

function verifyEditedReplay(editReplay) {
  const replay = JSON.parse(replayText);
  editReplay(replay);
  return verifyReplayText(JSON.stringify(replay));
}

test('--record does not affect the run, and its replay verifies', () => {
  expect(recordOutput.stdout).toBe(runCli(...SIMULATE_ARGUMENTS).stdout);
  const { score, hash } = JSON.parse(recordOutput.stdout);
  const { status, stdout } = runCli('verify', replayPath);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Verified london .* score ${score} .* hash ${hash}\n$`));
});

test('a modified final score is reported at the last second', () => {
  const lastSecond = Math.ceil(JSON.parse(recordOutput.stdout).ticks / 60);
  const output = verifyEditedReplay((replay) => replay.result.score++);
  expectCliError(output, 1, `second ${lastSecond}: the recorded score`);
});

test('a modified intermediate score is reported at its second', () => {
  const output = verifyEditedReplay((replay) => replay.scores[24]++);
  expectCliError(output, 1, 'second 25: the recorded score');
});

test('a modified command is reported at its second', () => {
  const config = createPlainConfig('london', 'rush-hour', 3);
  const recorder = new Recorder(config);
  let modifiedTick = 0;
  runBot(config, createBot('novice', config), [
    ({ commands: [first, ...rest], events, run }) => {
      const shouldModify = !modifiedTick && run.tick > 900 && first?.type === 'move';
      if (shouldModify) modifiedTick = run.tick;
      const commands = first ? [shouldModify ? { ...first, x: first.x + 1 } : first, ...rest] : [];
      recorder.onTick({ commands, events, run });
    },
  ]);
  expectCliError(
    verifyReplayText(serializeReplay(recorder.getReplay())),
    1,
    `second ${Math.ceil(modifiedTick / 60)}: the commands`,
  );
});

test('a replay with another rules id is rejected', () => {
  const output = verifyEditedReplay((replay) => Object.assign(replay, { rulesId: '00000000' }));
  expectCliError(output, 1, 'rules have changed');
});

test.each([
  ['empty', () => ''],
  ['cut short', () => replayText.slice(0, replayText.length / 2)],
  ['not a Heads Up! Hot Dogs replay', () => 'shopping list'],
  ['over 16 MB', () => replayText.padEnd(MAX_REPLAY_FILE_BYTES + 1)],
])('a file that is %s is rejected', (expectedMessage, getContent) => {
  expectCliError(verifyReplayText(getContent()), 1, expectedMessage);
});

test('an unreadable or unwritable path is reported with its system error', () => {
  const missingPath = join(directory.path, 'missing/run.json');
  expectCliError(runCli('verify', missingPath), 1, /Can't read .*run\.json": no such file/);
  expectCliError(runCli('verify', directory.path), 1, /Can't read .*directory/);
  expectCliError(runCli(...SIMULATE_ARGUMENTS, '--record', missingPath), 1, /Can't write .*run\.json": no such file/);
});

test('verify requires exactly one argument', () => {
  expectCliError(runCli('verify'), 2, "missing required argument 'FILE'");
  expectCliError(runCli('verify', replayPath, 'other'), 2, /too many arguments.*other/);
});

describe('a replay that is not of a plain run', () => {
  const DAY = '2027-03-04';
  const daily = createDailyConfig(DAY);

  function verifyRun(config, metadata) {
    const recorder = new Recorder(config);
    runBot(config, { getCommands: ({ tick }) => (tick < 90 ? [] : [{ type: 'finish' }]) }, [recorder.onTick]);
    return verifyReplayText(serializeReplay(recorder.getReplay(metadata)));
  }

  test.each([{ city: 'london' }, { seed: 1 }, { twists: ['dawdlers'] }, { mode: 'tour' }, { lesson: true }])(
    'is refused if it claims a day, with %j',
    (change) => expectCliError(verifyRun({ ...daily, ...change }, { day: DAY }), 1, `not the Daily Special of ${DAY}`),
  );

  test("is refused if it is a daily without its seed's twists", () => {
    expectCliError(verifyRun({ ...daily, twists: [] }), 1, 'its twists are not those of its seed');
  });

  test.each([
    [daily, { day: DAY }, `Daily Special of ${DAY}`],
    [daily, {}, "not any day's Daily Special"],
    [
      { assists: ['long-timer', 'grippy-heads', 'endless-lives'] },
      {},
      'assisted: long-timer, grippy-heads, endless-lives',
    ],
    [
      { twists: ['big-heads'], lesson: true },
      { isSlowed: true },
      'assisted: slowed; altered: big-heads; with the lesson',
    ],
  ])('names its conditions (%#)', (change, metadata, expectedConditions) => {
    const { status, stdout } = verifyRun({ ...createPlainConfig('beijing', 'tour', 1), ...change }, metadata);
    expect({ status, text: stdout.split(' beijing')[0] }).toEqual({
      status: 0,
      text: `Verified (${expectedConditions})`,
    });
  });
});
