import { expect, test } from 'vitest';
import { CommandBuffer } from '../../src/input/command-buffer.ts';

const POINT = { x: 10, y: 20 };

test('commands hold integers, and only the last move of each tick is queued', () => {
  const buffer = new CommandBuffer(() => 7);
  const hand = buffer.pressHand({ x: 10.4, y: -0.2 });
  hand.move({ x: 50, y: 50 });
  hand.move({ x: 60.6, y: 70 });
  hand.release(299.5, -0.1);
  expect(buffer.drainCommands()).toEqual([
    { type: 'grab', hand: 0, x: 10, y: 0 },
    { type: 'move', hand: 0, x: 61, y: 70 },
    { type: 'release', hand: 0, vx: 300, vy: 0 },
  ]);
});

test('at most ten hands are down, and only the first to grab a dog holds it', () => {
  const buffer = new CommandBuffer(() => 7);
  const hands = Array.from({ length: 10 }, () => buffer.pressHand(POINT));
  expect(buffer.pressHand(POINT)).toBeUndefined();
  expect(hands.filter(({ dogId }) => dogId === 7)).toEqual([hands[0]]);
});

test("commands past one tick's limit wait for the next tick, in order", () => {
  const buffer = new CommandBuffer(() => 7);
  for (let x = 0; x < 20; x++) buffer.pressHand({ x, y: 0 }).release();
  const batches = [buffer.drainCommands(), buffer.drainCommands()];
  expect(batches.map(({ length }) => length)).toEqual([31, 9]);
  expect(batches.flat().flatMap(({ x }) => x ?? [])).toEqual(Array.from({ length: 20 }, (_, x) => x));
});

test('a hand ignores calls after releaseAll, even when its id is reused', () => {
  const buffer = new CommandBuffer(() => 7);
  const releasedHand = buffer.pressHand(POINT);
  buffer.releaseAll();
  buffer.pressHand(POINT);
  buffer.drainCommands();
  releasedHand.move({ x: 1, y: 1 });
  releasedHand.release(900, 0);
  expect(buffer.drainCommands()).toEqual([]);
});
