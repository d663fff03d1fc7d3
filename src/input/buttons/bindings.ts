// The bindings of keys and gamepad buttons during a run. Menu controls are fixed.
import type { Dictionary } from '../../core/schema.ts';
import type { Options } from '../../formats/save/options.ts';

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const INPUT_ACTIONS = ['grab', 'hop', 'throw', 'tickle', ...DIRECTIONS] as const;
export type InputAction = (typeof INPUT_ACTIONS)[number];

type Bindings<Input> = Readonly<Record<InputAction, readonly Input[]>>;
type BindingOverrides<Input> = Readonly<Record<string, readonly Input[]>>;

/** Indexes in the standard gamepad layout. */
export const GAMEPAD_BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  rb: 5,
  rt: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;
const BUTTON_NAMES = 'A,B,X,Y,LB,RB,LT,RT,Select,Start,L3,R3,Up,Down,Left,Right'.split(',');

/** The bindings of one kind of device. */
export interface BindingScheme<Input> {
  readonly defaults: Bindings<Input>;
  getOverrides(options: Options): BindingOverrides<Input>;
  getInputName(input: Input, keyNames: Dictionary<string>): string;
}

/** Arrows with Z, X and C, or WASD with J, K and L. Key codes are physical positions, so both suit any layout. */
export const KEYBOARD_SCHEME: BindingScheme<string> = {
  defaults: {
    grab: ['Space', 'Enter'],
    hop: ['KeyZ', 'KeyJ'],
    throw: ['KeyX', 'KeyK'],
    tickle: ['KeyC', 'KeyL'],
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
  },
  getOverrides: ({ keys }) => keys,
  getInputName: (code, keyNames) =>
    keyNames[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' '),
};

export const GAMEPAD_SCHEME: BindingScheme<number> = {
  defaults: {
    grab: [GAMEPAD_BUTTONS.a, GAMEPAD_BUTTONS.rt],
    hop: [GAMEPAD_BUTTONS.b, GAMEPAD_BUTTONS.rb],
    throw: [GAMEPAD_BUTTONS.x],
    tickle: [GAMEPAD_BUTTONS.y],
    left: [GAMEPAD_BUTTONS.left],
    right: [GAMEPAD_BUTTONS.right],
    up: [GAMEPAD_BUTTONS.up],
    down: [GAMEPAD_BUTTONS.down],
  },
  getOverrides: ({ buttons }) => buttons,
  getInputName: (button) => BUTTON_NAMES[button] ?? `Button ${button}`,
};

export function getBoundInputs<Input>(
  scheme: BindingScheme<Input>,
  options: Options,
  action: InputAction,
): readonly Input[] {
  return scheme.getOverrides(options)[action] ?? scheme.defaults[action];
}

export function getBoundInputNames<Input>(
  scheme: BindingScheme<Input>,
  options: Options,
  action: InputAction,
  keyNames: Dictionary<string>,
): string[] {
  return getBoundInputs(scheme, options, action).map((input) => scheme.getInputName(input, keyNames));
}

export function findBoundAction<Input>(
  scheme: BindingScheme<Input>,
  options: Options,
  input: Input,
): InputAction | undefined {
  return INPUT_ACTIONS.find((action) => getBoundInputs(scheme, options, action).includes(input));
}

/** Binds `input` to `action` alone. If that leaves another action unbound, it gets the previous inputs of `action`. */
export function rebindAction<Input>(
  scheme: BindingScheme<Input>,
  options: Options,
  action: InputAction,
  input: Input,
): BindingOverrides<Input> {
  const overrides = { ...scheme.getOverrides(options) };
  const previousAction = findBoundAction(scheme, options, input);
  if (previousAction) {
    const remainingInputs = getBoundInputs(scheme, options, previousAction).filter((candidate) => candidate !== input);
    overrides[previousAction] = remainingInputs.length > 0 ? remainingInputs : getBoundInputs(scheme, options, action);
  }
  return { ...overrides, [action]: [input] };
}

/** Combinations with Ctrl, Alt or Meta are left to the browser. */
export function isBrowserShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** P pauses unless it is bound to an action. On a layout with no Latin letters, it is the key in its US position. */
export function isPauseKey({ key, code }: KeyboardEvent, options: Options): boolean {
  const isP = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'p' : code === 'KeyP';
  return isP && !findBoundAction(KEYBOARD_SCHEME, options, code);
}

/** Whether the browser would press the focused button with this key. */
export function isActivationKey({ key }: KeyboardEvent): boolean {
  return key === ' ' || key === 'Enter';
}
