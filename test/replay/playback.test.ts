import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeChunk } from '../../src/formats/replay/chunk.ts';
import { decodeVarints, encodeVarints } from '../../src/formats/replay/varint.ts';
import { Playback } from '../../src/replay/playback.ts';
import { CITY_IDS } from '../../src/sim/ids.ts';
import { editChunk, recordCommands, recordScriptedRun } from '../support/recording.ts';

/** The maximum quantization error of each field. Other fields must be exact. */
// biome-ignore format: grouped by magnitude
const FRAME_TOLERANCE = {
  x: 0.25, y: 0.25, shelfY: 0.25, cameraY: 0.25, topX: 0.75, topY: 0.75, distanceWalked: 1,
  vx: 0.5, gravity: 0.5, width: 0.5, shelfWidth: 0.5,
  angle: 0.008, lockProgress: 0.0051, level: 0.0051, targetLevel: 0.0051, pace: 0.0051, scale: 0.0051,
  timerSeconds: 1e-9, secondsLeft: 1e-9, timerDurationSeconds: 0.009,
};
const EVENT_TOLERANCE = { x: 0.5, y: 0.5, speed: 0.5, distanceRidden: 0.5, secondsLeft: 0.0051, progress: 0.0051 };

function listMismatches(stored, actual, tolerance, path = '') {
  if (stored && actual && typeof actual === 'object') {
    const keys = [...new Set([...Object.keys(actual), ...Object.keys(stored)])];
    return keys.flatMap((key) => listMismatches(stored[key], actual[key], tolerance, `${path}.${key}`));
  }
  const areNumbers = typeof stored === 'number' && typeof actual === 'number';
  const isNear = areNumbers ? Math.abs(stored - actual) <= (tolerance[path.split('.').at(-1)] ?? 0) : stored === actual;
  return isNear ? [] : [`${path}: ${stored} for ${actual}`];
}

/** Hands have no order, and dogs' velocities have their own test. */
function toComparable({ dogs, hands, ...rest }) {
  return { ...rest, dogs: dogs.map(({ vx, vy, ...dog }) => dog), hands: hands.toSorted((a, b) => a.id - b.id) };
}

test.each([...CITY_IDS.map((city) => [city, 'tour', 32]), ['chicago', 'rush-hour', 100], ['london', 'picnic', 32]])(
  'every field of every frame, and every event, round-trips: %s, %s',
  (city, mode, seconds) => {
    const { replay, snapshots, events, commands } = recordScriptedRun(city, seconds, mode);
    const playback = new Playback(replay);
    const mismatches = snapshots.flatMap((actual, tick) => [
      ...listMismatches(playback.listEventsBetween(tick - 1, tick), events[tick], EVENT_TOLERANCE, `${tick}`),
      ...(tick > 0 && tick % 3 === 0
        ? listMismatches(toComparable(playback.getFrame(tick).next), toComparable(actual), FRAME_TOLERANCE, `${tick}`)
        : []),
    ]);
    expect(mismatches.slice(0, 5)).toEqual([]);
    const expectedCommands = commands.filter(({ tick }) => tick < replay.result.tickCount);
    expect(replay.chunks.flatMap((chunk) => decodeChunk(chunk).commands)).toEqual(expectedCommands);
  },
);

describe('a run of 25 seconds and a tick', () => {
  const fullRun = recordScriptedRun('philadelphia', 30);
  const { replay, snapshots, events } = recordCommands(fullRun.replay.config, fullRun.commands, 1501);
  const playback = new Playback(replay);
  const getFrameTicks = (tick) => {
    const { previous, next, alpha } = playback.getFrame(tick);
    return [previous.tick, next.tick, alpha];
  };

  test('a fractional tick falls between two frames, also across chunks and in the short last step', () => {
    expect(getFrameTicks(31.5)).toEqual([30, 33, 0.5]);
    expect(getFrameTicks(601.5)).toEqual([600, 603, 0.5]);
    expect(getFrameTicks(1500.25)).toEqual([1500, 1501, 0.25]);
  });

  test('a tick outside the replay is clamped', () => {
    for (const tick of [-5, 0, Number.NaN]) expect(getFrameTicks(tick)).toEqual([3, 3, 1]);
    for (const tick of [1501, Infinity]) expect(getFrameTicks(tick)).toEqual([1500, 1501, 1]);
    expect(playback.getFrame(Infinity).next.score).toBe(snapshots.at(-1).score);
  });

  test("a dog's velocity is its actual average over the frame", () => {
    const flights = snapshots.flatMap(({ tick, dogs }) =>
      tick % 3 !== 0 || tick % 600 === 3 ? [] : dogs.map((dog) => [tick, dog]).filter(([, { vy }]) => vy < -300),
    );
    expect(flights.length).toBeGreaterThan(5);
    for (const [tick, dog] of flights) {
      const previousDog = snapshots[tick - 3].dogs.find(({ id }) => id === dog.id);
      const decodedDog = playback.getFrame(tick).next.dogs.find(({ id }) => id === dog.id);
      expect(Math.abs(decodedDog.vx - (dog.x - previousDog.x) * 20)).toBeLessThanOrEqual(10);
      expect(Math.abs(decodedDog.vy - (dog.y - previousDog.y) * 20)).toBeLessThanOrEqual(10);
    }
  });

  test('at any speed each event is emitted once, in order, and a reversed range emits none', () => {
    for (const step of [0.25, 1.7, 4, 900]) {
      const emittedEvents = [];
      for (let tick = 0; tick < playback.tickCount; tick += step)
        emittedEvents.push(...playback.listEventsBetween(tick, tick + step));
      expect(emittedEvents.map(({ type }) => type)).toEqual(events.flat().map(({ type }) => type));
    }
    expect(playback.listEventsBetween(1400, 100)).toEqual([]);
  });

  test('a seek decodes only the chunk that contains its tick', () => {
    const readIndexes = new Set();
    const chunks = replay.chunks.map((chunk, index) => ({
      size: chunk.size,
      get data() {
        readIndexes.add(index);
        return chunk.data;
      },
    }));
    new Playback({ ...replay, chunks }).getFrame(900);
    expect([...readIndexes]).toEqual([1]);
  });

  test('unknown or missing columns, ids and event types are tolerated', () => {
    const editedReplay = editChunk(replay, 0, (contents) => {
      contents.words = contents.words.map((word) => ({ 'hot-dog': 'kebab', walk: 'constructor' })[word] ?? word);
      contents.tables.dogs.columns.mustard = contents.tables.dogs.columns.lane;
      delete contents.tables.dogs.columns.lane;
      contents.events.types = contents.events.types.map((type) => (type === 'arrived' ? 'teleported' : type));
    });
    const { dogs, people } = new Playback(editedReplay).getFrame(60).next;
    expect(dogs[0]).toMatchObject({ food: 'hot-dog', lane: 0, x: playback.getFrame(60).next.dogs[0].x });
    expect(people[0].pose).toBe('walk');
    const knownEvents = playback.listEventsBetween(0, 600).filter(({ type }) => type !== 'arrived');
    expect(new Playback(editedReplay).listEventsBetween(0, 600)).toEqual(knownEvents);
  });
});

test('varints round-trip any integers, and need no escaping in JSON', async () => {
  const property = fc.property(fc.array(fc.integer({ min: -(2 ** 50), max: 2 ** 50 })), (numbers) => {
    const text = encodeVarints(numbers);
    expect(decodeVarints(text)).toEqual(numbers);
    expect(JSON.stringify(text)).toBe(`"${text}"`);
  });
  await fc.assert(property, { seed: 1 });
});
