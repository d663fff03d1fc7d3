// Builds snapshots directly, to reach states that a run seldom does.

import { CHARACTERS } from '../../src/content/characters/index.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { WorldRenderer } from '../../src/render/world-renderer.ts';

export function createSnapshot(overrides = {}) {
  const status = { phase: 'playing', tick: 0, score: 0, lives: 3, multiplier: 1, secondsLeft: null, pace: 0 };
  const entities = { dogs: [], people: [], hazards: [], hands: [] };
  return { ...status, isLessonActive: false, gravity: 700, cameraY: 0, ...entities, ...overrides };
}

export function createPerson(kind, overrides = {}) {
  const motion = { x: 320, y: 20, vx: 0, facing: 1, lane: 1, pose: 'stand', poseTicks: 0, distanceWalked: 0 };
  const tower = { shelfY: 180, shelfWidth: CHARACTERS[kind].shelfWidth, topX: 320, topY: 180 };
  return { id: 0, kind, ...motion, ...tower, riderCount: 0, towerScore: 0, signal: null, aim: null, ...overrides };
}

export function createDog(overrides = {}) {
  const motion = { x: 320, y: 250, vx: 0, vy: 0, angle: 0, lane: 1, scale: 1 };
  const owner = { carrierId: null, towerLevel: 0, handId: null };
  const timer = { timerSeconds: null, timerDurationSeconds: 3, isBonus: false };
  return { id: 1, food: 'hot-dog', state: 'loose', ...motion, ...owner, ...timer, ...overrides };
}

/** Draws a snapshot with `overrides` every `strideTicks`, for `tickCount` ticks after `events`. */
export function drawFrames(renderer, overrides, options = {}) {
  const { city = 'philadelphia', mode = 'tour', events = [], tickCount = 1, strideTicks = 1, ...frame } = options;
  const snapshot = createSnapshot(overrides);
  const worldRenderer = new WorldRenderer(renderer, createPlainConfig(city, mode, 1));
  worldRenderer.resetTo(snapshot);
  worldRenderer.handleEvents(
    events.map((event) => ({ x: 320, y: 20, ...event })),
    snapshot,
  );
  for (let tick = 0; tick < tickCount; tick += strideTicks) {
    worldRenderer.draw({ previous: snapshot, next: snapshot, alpha: 1, ...frame }, false);
    worldRenderer.advance(strideTicks, snapshot.score);
  }
}
