import type { Options } from '../formats/save/options.ts';
import type { Snapshot } from '../sim/snapshot.ts';
import type { CommandBuffer } from './command-buffer.ts';

export type DeviceKind = 'pointer' | 'keys' | 'pad';

/** What a device reads and writes during a run. */
export interface InputContext {
  readonly commandBuffer: CommandBuffer;
  readonly snapshot: Snapshot;
}

export interface DeviceOptions {
  /** Returns undefined while no run is accepting input. */
  getContext(): InputContext | undefined;
  getOptions(): Options;
}

export interface InputDevice {
  /** Called before each tick, for a device that moves hands over time. */
  update?(context: InputContext): void;
  /** The dog that this device would grab now. */
  getHighlightedDogId(context: InputContext): number | undefined;
}
