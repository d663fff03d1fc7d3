import type { Services } from '../../app/context.ts';
import type { AppState, StateMachine } from '../../app/state-machine.ts';
import type { Direction } from '../../input/buttons/bindings.ts';
import {
  DIRECTIONS,
  GAMEPAD_BUTTONS,
  isActivationKey,
  isBrowserShortcut,
  isPauseKey,
} from '../../input/buttons/bindings.ts';
import type { GamepadPress } from '../../input/buttons/gamepads.ts';
import {
  activateFocusedControl,
  adjustControl,
  focusMainControl,
  getFocusedControl,
  isVertical,
  keepFocusInTopLayer,
  moveFocus,
} from './focus.ts';
import type { MenuStack } from './menu-stack.ts';
import { enableMultiTouchTaps } from './multi-touch.ts';
import type { PressGuard } from './press-guard.ts';

const TEXT_FIELD_SELECTOR =
  'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file], [type=button])';

type DirectionListener = (direction: Direction) => void;

/** Control of menus: directions move focus, A presses, and B and Escape go back. Every device's presses pass the guard. */
export class MenuInput {
  readonly #services: Services;
  readonly #machine: StateMachine;
  readonly #menus: MenuStack;
  readonly #guard: PressGuard;
  readonly #directionListeners = new Set<DirectionListener>();

  constructor(services: Services, machine: StateMachine, menus: MenuStack, guard: PressGuard) {
    this.#services = services;
    this.#machine = machine;
    this.#menus = menus;
    this.#guard = guard;
    window.addEventListener('keydown', (event) => this.#handleKey(event));
    for (const type of ['pointerdown', 'pointerup'] as const) {
      window.addEventListener(type, (event) => this.#handlePointer(event), { capture: true });
    }
    services.input.onGamepadPress((press) => this.#handleGamepadPress(press));
    enableMultiTouchTaps();
    keepFocusInTopLayer(() => !this.#isPlaying);
    this.#guardScreenChanges();
  }

  /** Reports each direction that is pressed in a menu, apart from repeats. Returns a function that unsubscribes. */
  onDirection(listener: DirectionListener): () => void {
    this.#directionListeners.add(listener);
    return () => void this.#directionListeners.delete(listener);
  }

  get #stateName(): AppState['name'] {
    return this.#machine.state.peek().name;
  }

  get #isPlaying(): boolean {
    return this.#stateName === 'playing';
  }

  get #canTogglePause(): boolean {
    return this.#isPlaying || (this.#stateName === 'paused' && !this.#machine.isMenuOpen.peek());
  }

  #guardScreenChanges(): void {
    let wasPlaying = false;
    this.#machine.state.subscribe(({ name }) => {
      // A run can end just as a press is on its way, however long ago the previous one was.
      if (wasPlaying && name === 'ended') this.#guard.recordPress('anywhere');
      wasPlaying = name === 'playing';
      this.#guard.blockBurst();
    });
    this.#menus.items.subscribe(() => this.#guard.blockBurst());
  }

  #handlePointer({ target, clientX, clientY }: PointerEvent): void {
    const element = target instanceof Element ? target : undefined;
    if (this.#guard.blockedArea.peek() === 'anywhere' || element?.matches('.press-guard-overlay'))
      this.#guard.extendBurst();
    else if (this.#isPlaying && !element?.closest('button')) this.#guard.recordPress('anywhere');
    else this.#guard.recordPress({ x: clientX, y: clientY });
  }

  /** Records a press of a key or pad button. Returns whether the player has yet to notice that play has stopped. */
  #checkLeftoverPress(): boolean {
    const isLeftover = this.#guard.blockedArea.peek() === 'anywhere';
    if (isLeftover) this.#guard.extendBurst();
    else this.#guard.recordPress(this.#isPlaying ? 'anywhere' : undefined);
    return isLeftover;
  }

  #togglePause(): void {
    this.#guard.recordPress(undefined);
    this.#machine.goBack();
  }

  #goBack(): void {
    const isMenuOpen = this.#machine.isMenuOpen.peek();
    // Menus and the viewer have a Back button, and this plays the same sound.
    if (isMenuOpen || this.#stateName === 'watching') this.#services.sound.playCue('back');
    if (isMenuOpen) this.#menus.close();
    else this.#machine.goBack();
  }

  #handleDirection(direction: Direction, isRepeat: boolean): void {
    const control = getFocusedControl();
    if (!control) focusMainControl();
    else if (adjustControl(control, direction) || moveFocus(control, direction)) this.#services.sound.playCue('focus');
    if (!isRepeat) for (const listener of [...this.#directionListeners]) listener(direction);
  }

  #handleKey(event: KeyboardEvent): void {
    // Autofill sends a keydown that has no key.
    const { key = '', repeat } = event;
    if (isBrowserShortcut(event) || event.isComposing) return;
    if (this.#canTogglePause && (key === 'Escape' || isPauseKey(event, this.#services.store.options.peek()))) {
      if (!repeat) this.#togglePause();
      return;
    }
    const isLeftover = this.#checkLeftoverPress();
    if (this.#isPlaying) {
      // A press of the Pause button is no part of a burst.
      if (isActivationKey(event) && !event.defaultPrevented) this.#guard.recordPress(undefined);
      return;
    }
    if (key === 'Escape' && !repeat && !isLeftover) this.#goBack();
    if (event.defaultPrevented) return;
    const direction = DIRECTIONS.find((candidate) => key.toLowerCase() === `arrow${candidate}`);
    // Up and down have no function in a single-line field, so they move focus out of it.
    if (getFocusedControl()?.matches(direction && isVertical(direction) ? 'textarea' : TEXT_FIELD_SELECTOR)) return;
    if (direction || (isActivationKey(event) && (repeat || isLeftover))) event.preventDefault();
    if (direction && !isLeftover) this.#handleDirection(direction, repeat);
  }

  /** Returns whether the press is consumed. The press that resumes a run must not also grab a dog. */
  #handleGamepadPress({ button, direction, isRepeat = false }: GamepadPress): boolean {
    if (button === GAMEPAD_BUTTONS.start && this.#canTogglePause) this.#togglePause();
    else if (this.#checkLeftoverPress() || this.#isPlaying) return false;
    else if (direction) this.#handleDirection(direction, isRepeat);
    else if (button === GAMEPAD_BUTTONS.b) this.#goBack();
    else if (button === GAMEPAD_BUTTONS.a || button === GAMEPAD_BUTTONS.start) activateFocusedControl();
    return true;
  }
}
