import * as v from 'valibot';
import { createBot } from '../../../src/bots/bot.ts';
import { createPlainConfig } from '../../../src/content/run-config.ts';
import { DEBUG_SNAPSHOT_CODEC } from '../../../src/formats/debug-hook.ts';

/**
 * Runs in the page. Dispatches `commands` as pointer events, steps one frame, and returns the snapshot. The events are
 * synthetic because a trusted mouse move waits for a native frame, and the bot moves on most ticks.
 */
async function stepWithCommands(commands) {
  const EVENT_TYPES = { grab: 'pointerdown', move: 'pointermove', release: 'pointerup' };
  for (const { type, x, y } of commands) {
    // A release has no position, so it uses that of the previous command.
    if (type !== 'release') window.pointerPosition = window.hotdogs.toClient(x, y);
    const { x: clientX, y: clientY } = window.pointerPosition;
    const event = new PointerEvent(EVENT_TYPES[type], { bubbles: true, buttons: 1, clientX, clientY });
    document.querySelector('canvas').dispatchEvent(event);
  }
  await window.frameClock.step();
  return window.hotdogs.snapshot();
}

/** Lets the expert bot play a World Tour run in Philadelphia until the score reaches `minScore` or the run ends. */
export async function playWithBot(game, minScore) {
  const bot = createBot('expert', createPlainConfig('philadelphia', 'tour', 1));
  await game.waitForRun();
  let snapshot = await game.getSnapshot();
  while (snapshot.score < minScore && snapshot.phase !== 'over') {
    snapshot = await game.page.evaluate(
      stepWithCommands,
      bot.getCommands({ snapshot: v.parse(DEBUG_SNAPSHOT_CODEC.schema, snapshot) }),
    );
  }
}
