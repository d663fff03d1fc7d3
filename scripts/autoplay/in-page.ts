// Injected into the built game's page. It replaces the frame clock, and lets a bot play through pointer events.

import type { DebugHook } from '../../src/app/debug-hook.ts';
import { type Bot, createBot } from '../../src/bots/bot.ts';
import type { BotId } from '../../src/bots/profiles.ts';
import type { Point } from '../../src/core/point.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import type { Command } from '../../src/sim/commands.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import type { Snapshot } from '../../src/sim/snapshot.ts';
import { decodeHookSnapshot } from './snapshot-decoder.ts';

declare global {
  const hotdogs: DebugHook;
  const autoplay: typeof AUTOPLAY;
}

const FRAME_MS = 1000 / TICKS_PER_SECOND;
/** The difference between the `timeStamp`s of consecutive pointer events. */
const POINTER_INTERVAL_MS = 100;

const requestNativeFrame = requestAnimationFrame.bind(window);
const frameCallbacks = new Map<number, FrameRequestCallback>();
let lastCallbackId = 0;
let clockMs = 0;
let lastNativeFrameMs: number | undefined;
let isRealTime = true;
let isNativeFramePending = false;
let bot: Bot | undefined;
let nextBotTick = 0;
let pointerClockMs = 0;
const pointer = { x: 0, y: 0, buttons: 0 };

function getSnapshot(): Snapshot | undefined {
  return decodeHookSnapshot(hotdogs.snapshot());
}

function dispatchPointerEvent(type: string, fieldPosition: Point, buttons: number): void {
  const { x, y } = hotdogs.toClient(fieldPosition.x, fieldPosition.y);
  const event = new PointerEvent(type, { clientX: x, clientY: y, buttons, pointerType: 'mouse', bubbles: true });
  pointerClockMs += POINTER_INTERVAL_MS;
  document.querySelector('canvas')?.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: pointerClockMs }));
}

function dispatchCommand(command: Command): void {
  if (command.type === 'finish') return;
  if (command.type === 'release') {
    // The game derives the release velocity from the last two pointer events, so the first is placed to match.
    const seconds = POINTER_INTERVAL_MS / 1000;
    dispatchPointerEvent(
      'pointermove',
      { x: pointer.x - command.vx * seconds, y: pointer.y - command.vy * seconds },
      1,
    );
    dispatchPointerEvent('pointerup', pointer, 0);
    pointer.buttons = 0;
    return;
  }
  Object.assign(pointer, { x: command.x, y: command.y, buttons: command.type === 'grab' ? 1 : pointer.buttons });
  dispatchPointerEvent(command.type === 'grab' ? 'pointerdown' : 'pointermove', pointer, pointer.buttons);
}

function collectBotCommands(): Command[] {
  const snapshot = bot && getSnapshot();
  const commands: Command[] = [];
  if (!bot || snapshot?.phase !== 'playing') return commands;
  for (; nextBotTick <= snapshot.tick; nextBotTick++) commands.push(...bot.getCommands({ snapshot }));
  return commands;
}

function runFrame(elapsedMs: number): void {
  clockMs += elapsedMs;
  // bench/trace.ts subtracts the time between these two marks from the frame.
  console.timeStamp('bot-start');
  const commands = collectBotCommands();
  console.timeStamp('bot-end');
  commands.forEach(dispatchCommand);
  const callbacks = [...frameCallbacks.values()];
  frameCallbacks.clear();
  for (const callback of callbacks) callback(clockMs);
}

function scheduleNativeFrame(): void {
  if (isNativeFramePending || !isRealTime) return;
  isNativeFramePending = true;
  requestNativeFrame((nowMs) => {
    isNativeFramePending = false;
    if (isRealTime) runFrame(nowMs - (lastNativeFrameMs ?? nowMs));
    lastNativeFrameMs = isRealTime && frameCallbacks.size > 0 ? nowMs : undefined;
  });
}

window.requestAnimationFrame = (callback) => {
  frameCallbacks.set(++lastCallbackId, callback);
  scheduleNativeFrame();
  return lastCallbackId;
};
window.cancelAnimationFrame = (id) => void frameCallbacks.delete(id);

const AUTOPLAY = {
  /** The debug hook's snapshot, decoded from its wire names. */
  getSnapshot,

  startBot(botId: BotId, config: RunConfig): void {
    bot = createBot(botId, config);
    nextBotTick = getSnapshot()?.tick ?? 0;
  },

  /** While `isEnabled` is false, frames come only from `stepFrames` and `skipFrames`. */
  setRealTime(isEnabled: boolean): void {
    isRealTime = isEnabled;
    lastNativeFrameMs = undefined;
    scheduleNativeFrame();
  },

  stepFrames(frameCount: number, frameMs = FRAME_MS): void {
    for (let index = 0; index < frameCount; index++) runFrame(frameMs);
  },

  /** Like `stepFrames`, but resets the canvas after each frame, so that nothing is rasterized. */
  skipFrames(frameCount: number): void {
    for (let index = 0; index < frameCount; index++) {
      runFrame(FRAME_MS);
      document.querySelector('canvas')?.getContext('2d')?.reset();
    }
  },
};

Object.assign(window, { autoplay: AUTOPLAY });
