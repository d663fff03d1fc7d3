// `?debug` exposes this as `window.hotdogs`. It returns copies, so it can't change the run in progress.
import * as v from 'valibot';
import type { Point } from '../core/point.ts';
import { secondsToTicks } from '../core/time.ts';
import { DEBUG_SNAPSHOT_CODEC, TimedCommandsSchema } from '../formats/debug-hook.ts';
import { MAX_REPLAY_TICKS } from '../formats/replay/replay.ts';
import { RUN_CONFIG_CODEC } from '../formats/run-codecs.ts';
import { toClient } from '../render/viewport.ts';
import { createRecordedSource, Session } from '../session/session.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import type { StateMachine } from './state-machine.ts';

/** A headless run that doesn't end by itself stops this long after its last command. */
const MAX_IDLE_TICKS = secondsToTicks(180);

export interface DebugHook {
  snapshot(): Record<string, unknown> | undefined;
  toClient(x: number, y: number): Point;
  simulate(config: unknown, commands?: unknown): string;
}

export function createDebugHook(machine: StateMachine, canvas: HTMLCanvasElement): DebugHook {
  const getSnapshot = (): Snapshot | undefined => machine.getPlayScene()?.run.session.snapshot;
  return {
    snapshot() {
      const snapshot = getSnapshot();
      return (
        snapshot && {
          ...DEBUG_SNAPSHOT_CODEC.encode(snapshot),
          ...(machine.state.peek().name === 'paused' && { phase: 'paused' }),
        }
      );
    },
    toClient: (x, y) => toClient(canvas.getBoundingClientRect(), { x, y }, getSnapshot()?.cameraY ?? 0),
    simulate(config, commands = []) {
      const session = new Session(v.parse(RUN_CONFIG_CODEC.schema, config));
      const timedCommands = v.parse(TimedCommandsSchema, commands);
      const endTick = Math.min(MAX_REPLAY_TICKS, (timedCommands.at(-1)?.tick ?? 0) + MAX_IDLE_TICKS);
      return session.run(createRecordedSource(timedCommands), endTick).getHash();
    },
  };
}
