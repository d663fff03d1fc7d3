// Replay files and challenge links that release 1 wrote are still read as release 1 read them.
import { hash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { assert, describe, expect, test } from 'vitest';
import { parseChallengeLink } from '../../src/formats/challenge-link.ts';
import { readLinkParameters } from '../../src/formats/link-parameters.ts';
import { decodeChunk } from '../../src/formats/replay/chunk.ts';
import type { Replay } from '../../src/formats/replay/replay.ts';
import { readReplayFile, serializeReplay } from '../../src/formats/replay/replay-file.ts';
import { Playback } from '../../src/replay/playback.ts';
import { verifyReplay } from '../../src/replay/verification.ts';
import type { TimedCommand } from '../../src/sim/commands.ts';
import { flattenFields, getFixturePath, readFixtureJson, readFixtureText } from '../support/release-1-fixtures.ts';
import {
  toRelease1Challenge,
  toRelease1Command,
  toRelease1Event,
  toRelease1Header,
  toRelease1Snapshot,
} from '../support/release-1-names.ts';

const REPLAY_FILE_NAMES = [
  'tour-chicago.json',
  'rush-hour-beijing.json',
  'daily-2027-01-08.json',
  'picnic-london.json',
  'lesson-space-station.json',
];
// biome-ignore format: a list of 24 short strings
const RELEASE_1_EVENT_TYPES = [
  'appeared', 'grabbed', 'released', 'bounced', 'landed', 'slipped', 'countdown', 'rode',
  'delivered', 'lost', 'tidied', 'arrived', 'warned', 'acted', 'foiled', 'rubbed',
  'tickled', 'scored', 'life-lost', 'life-gained', 'multiplied', 'downpour', 'clock-ticked', 'ended',
];
const RELEASE_1_TICKS_PER_FRAME = 3;
/** The leading gains of 0 in a link with a lesson. A race now starts where the lesson ends. */
const LESSON_STRIDE_COUNTS = { 'lesson-space-station.json': 1 };

const expectedSummaries = readFixtureJson('expected.json');
const expectedFields = readFixtureJson('expected-fields.json');
const expectedExamples = readFixtureJson('expected-examples.json');

async function openFixtureReplay(fileName: string): Promise<Replay> {
  const result = await readReplayFile(await openAsBlob(getFixturePath(fileName)));
  assert(result.ok, `readReplayFile rejected ${fileName}: ${JSON.stringify(result)}`);
  return result.value;
}

function decodeCommands(replay: Replay): TimedCommand[] {
  return replay.chunks.flatMap((chunk) => decodeChunk(chunk)?.commands ?? []);
}

/** Every event of `replay` under release 1's names, with the tick at which playback reports it. */
function decodeEvents(replay: Replay) {
  const playback = new Playback(replay);
  return Array.from({ length: replay.result.tickCount }, (_, index) =>
    playback.listEventsBetween(index, index + 1).map((event) => ({ ...toRelease1Event(event), tick: index + 1 })),
  ).flat();
}

/** Every frame of `replay` under release 1's names. */
function decodeFrames(replay: Replay) {
  const playback = new Playback(replay);
  return Array.from({ length: Math.ceil(replay.result.tickCount / RELEASE_1_TICKS_PER_FRAME) }, (_, index) =>
    toRelease1Snapshot(playback.getFrame((index + 1) * RELEASE_1_TICKS_PER_FRAME).next),
  );
}

/** Like `flattenFields`, with each record's `type` in the path, since types share field names. */
function* flattenFieldsByType(path: string, records: readonly { type: string }[]): Generator<[string, unknown]> {
  for (const { type, ...fields } of records) {
    yield [`${path}.type`, type];
    yield* flattenFields(`${path}.${type}`, fields);
  }
}

/** For each path in `fields`, the SHA-256 of the JSON array of its values, so that a mismatch names the field. */
function hashFields(fields: Iterable<[string, unknown]>): Record<string, string> {
  return Object.fromEntries(
    Array.from(
      Map.groupBy(fields, ([path]) => path),
      ([path, pairs]) => [path, hash('sha256', JSON.stringify(pairs.map(([, value]) => value)))],
    ),
  );
}

describe.each(REPLAY_FILE_NAMES)('%s', (fileName) => {
  const expectedSummary = expectedSummaries[fileName];
  const expected = expectedFields[fileName];

  test('is reported as coming from other rules, and not as a mismatch', async () => {
    expect(verifyReplay(await openFixtureReplay(fileName)).error).toEqual({
      code: 'rules-changed',
      rulesId: '442ab534',
    });
  });

  test('has the expected score, tick count and event counts', async () => {
    const replay = await openFixtureReplay(fileName);
    const eventsByType = Map.groupBy(decodeEvents(replay), (event) => event.type);
    const eventCounts = Object.fromEntries(Array.from(eventsByType, ([type, events]) => [type, events.length]));
    expect(replay.result.score).toBe(expectedSummary.score);
    expect(replay.result.tickCount).toBe(expectedSummary.ticks);
    expect(eventCounts).toEqual(expectedSummary.eventCounts);
  });

  test('decodes every header field and mark', async () => {
    expect(toRelease1Header(await openFixtureReplay(fileName))).toEqual(expected.header);
  });

  test('decodes every field of every command', async () => {
    const commands = decodeCommands(await openFixtureReplay(fileName)).map(toRelease1Command);
    expect(hashFields(flattenFieldsByType('commands', commands))).toEqual(expected.commandHashes);
  });

  test('decodes every field of every event', async () => {
    const events = decodeEvents(await openFixtureReplay(fileName));
    expect(hashFields(flattenFieldsByType('events', events))).toEqual(expected.eventHashes);
  });

  test('decodes every field of every frame', async () => {
    const frames = decodeFrames(await openFixtureReplay(fileName));
    expect(hashFields(flattenFields('frames', frames))).toEqual(expected.frameHashes);
  });

  test('exports again byte for byte', async () => {
    const replay = await openFixtureReplay(fileName);
    // Compared by line, so that the diff shows only the header field or chunk that differs.
    expect(serializeReplay(replay).split('\n')).toEqual(readFixtureText(fileName).split('\n'));
  });

  test('has a challenge link that decodes to every expected field', () => {
    const result = parseChallengeLink(readLinkParameters(expectedSummary.challengeLink));
    assert(result?.ok, `parseChallengeLink rejected the link: ${JSON.stringify(result)}`);
    const { gains, ticks, strideTicks } = expected.challenge;
    const lessonStrideCount = LESSON_STRIDE_COUNTS[fileName] ?? 0;
    expect(toRelease1Challenge(result.value)).toEqual({
      ...expected.challenge,
      gains: gains.slice(lessonStrideCount),
      ticks: ticks - lessonStrideCount * strideTicks,
    });
  });
});

describe('literal examples', () => {
  test.each(RELEASE_1_EVENT_TYPES)('decodes a %s event', async (type) => {
    const { fileName, event: expectedEvent } = expectedExamples.events[type];
    const events = decodeEvents(await openFixtureReplay(fileName));
    expect(events.find((event) => event.type === type)).toEqual(expectedEvent);
  });

  test('decodes a frame that has a row in every table', async () => {
    const { fileName, frame: expectedFrame } = expectedExamples.frame;
    const frames = decodeFrames(await openFixtureReplay(fileName));
    // The JSON round trip converts -0 to 0, as it did for the fixture.
    expect(JSON.parse(JSON.stringify(frames.find((frame) => frame.tick === expectedFrame.tick)))).toEqual(
      expectedFrame,
    );
  });
});

describe('fixture coverage', () => {
  const openAllReplays = () => Promise.all(REPLAY_FILE_NAMES.map(openFixtureReplay));

  test('includes all 24 event types', async () => {
    const types = new Set((await openAllReplays()).flatMap(decodeEvents).map((event) => event.type));
    expect(types).toEqual(new Set(RELEASE_1_EVENT_TYPES));
    expect(types.size).toBe(24);
  });

  test('includes all 4 command types', async () => {
    const types = new Set((await openAllReplays()).flatMap(decodeCommands).map((command) => command.type));
    expect(types).toEqual(new Set(['grab', 'move', 'release', 'finish']));
  });

  // A missing column decodes to a constant, so only a field that varies can reveal one.
  test('includes at least two values of every snapshot field', async () => {
    const frames = (await openAllReplays()).map(decodeFrames);
    const constantPaths = Array.from(Map.groupBy(flattenFields('frames', frames), ([path]) => path))
      .filter(([, pairs]) => pairs.every(([, value]) => value === pairs[0]?.[1]))
      .map(([path]) => path);
    // This path has a value only when `aim` is null; otherwise its fields have their own paths.
    expect(constantPaths).toEqual(['frames.people.aim']);
  });
});
