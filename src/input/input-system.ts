import { type ReadonlySignal, signal } from '@preact/signals';
import type { Dictionary } from '../core/schema.ts';
import { createButtonDevice } from './buttons/button-device.ts';
import { GamepadPoller, type GamepadPressListener } from './buttons/gamepads.ts';
import { watchKeyNames } from './buttons/key-names.ts';
import type { DeviceKind, DeviceOptions, InputDevice } from './device.ts';
import { createPointerDevice } from './pointer/pointer-device.ts';

interface InputSystemOptions extends DeviceOptions {
  /** The element that receives pointer events. It can be larger than `canvas`. */
  readonly surface: HTMLElement;
  readonly canvas: Element;
}

export interface InputSystem {
  readonly devices: readonly InputDevice[];
  /** The kind of device that the player used last. Hints and focus rings follow it. */
  readonly lastDevice: ReadonlySignal<DeviceKind>;
  /** The characters on the player's own keys, by `KeyboardEvent.code`. */
  readonly keyNames: ReadonlySignal<Dictionary<string>>;
  /** Returns a function that unsubscribes. */
  onGamepadPress(listener: GamepadPressListener): () => void;
}

/** Attaches the DOM listeners of every input device. */
export function createInputSystem({ surface, canvas, ...options }: InputSystemOptions): InputSystem {
  const lastDevice = signal<DeviceKind>('pointer');
  const gamepads = new GamepadPoller(lastDevice);
  const devices = [createButtonDevice(gamepads, lastDevice, options), createPointerDevice(surface, canvas, options)];
  gamepads.start();
  return { devices, lastDevice, keyNames: watchKeyNames(), onGamepadPress: (listener) => gamepads.onPress(listener) };
}
