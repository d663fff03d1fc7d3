// Instructions that name the controls of the device in use.
import type { Options } from '../formats/save/options.ts';
import { GAMEPAD_SCHEME, getBoundInputNames, type InputAction, KEYBOARD_SCHEME } from './buttons/bindings.ts';
import type { InputSystem } from './input-system.ts';

type InputState = Pick<InputSystem, 'lastDevice' | 'keyNames'>;

function getControlName(
  options: Options,
  { lastDevice, keyNames }: InputState,
  action: InputAction,
): string | undefined {
  if (lastDevice.peek() === 'pad') return getBoundInputNames(GAMEPAD_SCHEME, options, action, {})[0];
  return getBoundInputNames(KEYBOARD_SCHEME, options, action, keyNames.peek())[0];
}

/** Returns undefined for a pointer, for which the muncher's own hint applies. */
export function getTickleHint(options: Options, input: InputState): string | undefined {
  if (input.lastDevice.peek() === 'pointer') return undefined;
  return `Hold ${getControlName(options, input, 'tickle')} to tickle him for a life.`;
}

/** The lesson's next step. */
export function getLessonHint(options: Options, input: InputState, isHolding: boolean): string {
  if (input.lastDevice.peek() === 'pointer') {
    if (!options.tapToPlace) return 'Drag the dog onto a head!';
    return isHolding ? 'Now tap a head!' : 'Tap the dog!';
  }
  const getName = (action: InputAction): string | undefined => getControlName(options, input, action);
  if (!isHolding) return `Press ${getName('grab')} to grab the dog!`;
  return `${getName('left')}/${getName('right')} to a head, ${getName('grab')} to drop!`;
}
