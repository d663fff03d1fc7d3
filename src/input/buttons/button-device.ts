import type { Signal } from '@preact/signals';
import { clamp } from '../../core/math.ts';
import type { CommandBuffer } from '../command-buffer.ts';
import type { DeviceKind, DeviceOptions, InputDevice } from '../device.ts';
import {
  DIRECTIONS,
  findBoundAction,
  GAMEPAD_SCHEME,
  type InputAction,
  isActivationKey,
  isBrowserShortcut,
  KEYBOARD_SCHEME,
} from './bindings.ts';
import { ButtonController, type ButtonState, DIRECTION_VECTORS } from './button-controller.ts';
import type { GamepadPoller } from './gamepads.ts';

/** In a frame, these would scroll the host page. */
const SCROLL_KEY_PATTERN = /^(Arrow|Page|Home$|End$| $)/;

/** The keyboard and all gamepads, which share one hand. */
export function createButtonDevice(
  gamepads: GamepadPoller,
  lastDevice: Signal<DeviceKind>,
  { getContext, getOptions }: DeviceOptions,
): InputDevice {
  const keysDown = new Set<string>();
  const pressedActions: InputAction[] = [];
  /** Each run has its own command buffer, and gets a new controller. */
  let current: { readonly commandBuffer: CommandBuffer; readonly controller: ButtonController } | undefined;

  /** For when release events will never arrive. */
  function cancelInput(): void {
    keysDown.clear();
    pressedActions.length = 0;
    current?.controller.releaseDog();
  }

  function readButtonState(): ButtonState {
    const actions = [
      ...Array.from(keysDown, (code) => findBoundAction(KEYBOARD_SCHEME, getOptions(), code)),
      ...Array.from(gamepads.buttons, (button) => findBoundAction(GAMEPAD_SCHEME, getOptions(), button)),
    ];
    const held = new Set(actions.filter((action) => action !== undefined));
    // A tap that is shorter than a tick still steers for one tick.
    const directions = DIRECTIONS.filter((direction) => held.has(direction) || pressedActions.includes(direction));
    const readAxis = (axis: 'x' | 'y'): number => {
      const total = directions.reduce(
        (sum, direction) => sum + DIRECTION_VECTORS[direction][axis],
        gamepads.stick[axis],
      );
      return clamp(total, -1, 1);
    };
    return { pressed: pressedActions.splice(0), held, stick: { x: readAxis('x'), y: readAxis('y') } };
  }

  window.addEventListener('keydown', (event) => {
    // macOS sends no keyup for any key while Meta is down.
    if (event.metaKey && keysDown.size > 0) cancelInput();
    if (isBrowserShortcut(event)) return;
    lastDevice.value = 'keys';
    // During a run, a button has focus only if the player has tabbed to it.
    if (!getContext() || (isActivationKey(event) && event.target instanceof HTMLButtonElement)) return;
    const action = findBoundAction(KEYBOARD_SCHEME, getOptions(), event.code);
    if (action || SCROLL_KEY_PATTERN.test(event.key)) event.preventDefault();
    if (!action) return;
    if (!event.repeat) pressedActions.push(action);
    keysDown.add(event.code);
  });
  window.addEventListener('keyup', (event) => {
    // Firefox activates a focused button on the keyup of Space.
    if (keysDown.delete(event.code)) event.preventDefault();
  });
  for (const type of ['blur', 'contextmenu']) window.addEventListener(type, cancelInput);
  window.addEventListener('gamepaddisconnected', () => lastDevice.peek() === 'pad' && cancelInput());
  window.addEventListener('pointerdown', () => {
    lastDevice.value = 'pointer';
  });
  gamepads.onPress(({ button, direction, isRepeat }) => {
    const action = button === undefined ? direction : findBoundAction(GAMEPAD_SCHEME, getOptions(), button);
    if (action && !isRepeat && getContext()) pressedActions.push(action);
    return false;
  });

  return {
    update(context) {
      if (context.commandBuffer !== current?.commandBuffer) {
        current = { commandBuffer: context.commandBuffer, controller: new ButtonController() };
        pressedActions.length = 0;
      }
      current.controller.update(context, readButtonState());
    },
    getHighlightedDogId: () => (lastDevice.peek() === 'pointer' ? undefined : current?.controller.selectedDogId),
  };
}
