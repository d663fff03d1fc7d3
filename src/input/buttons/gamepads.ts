import type { Signal } from '@preact/signals';
import type { Point } from '../../core/point.ts';
import type { DeviceKind } from '../device.ts';
import { DIRECTIONS, type Direction, GAMEPAD_BUTTONS } from './bindings.ts';
import { GamepadFilter, type GamepadReading } from './gamepad-filter.ts';

/** A stick counts as a direction from `on` until it falls back to `off`. The hysteresis prevents chatter. */
const TILT_RATIO = { on: 0.6, off: 0.4 };
const REPEAT_MS = { first: 400, later: 110 };

export interface GamepadPress {
  /** Undefined for a tilt of the stick. */
  readonly button?: number;
  /** Defined for the d-pad and the stick. */
  readonly direction?: Direction;
  /** A held direction repeats, as a key does. */
  readonly isRepeat?: boolean;
}

/** Returns true to consume the press, so that listeners that were added earlier don't receive it. */
export type GamepadPressListener = (press: GamepadPress) => boolean;

function listConnectedGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((gamepad): gamepad is Gamepad => gamepad?.connected === true);
  } catch {
    // A permissions policy on the embedding frame can forbid gamepads.
    return [];
  }
}

function getTilt({ x, y }: Point, previous: Direction | undefined): Direction | undefined {
  const extent = { left: -x, right: x, up: y, down: -y };
  if (previous && extent[previous] > TILT_RATIO.off) return previous;
  const maxExtent = Math.max(Math.abs(x), Math.abs(y));
  return DIRECTIONS.find((direction) => extent[direction] > TILT_RATIO.on && extent[direction] === maxExtent);
}

/** Reads all connected gamepads as one. It has its own frame loop, because the game's loop stops in menus. */
export class GamepadPoller {
  readonly #lastDevice: Signal<DeviceKind>;
  readonly #listeners: GamepadPressListener[] = [];
  #filtersByIndex = new Map<number, GamepadFilter>();
  #buttons: ReadonlySet<number> = new Set();
  #stick: Point = { x: 0, y: 0 };
  #tilt: Direction | undefined;
  #repeat: { readonly direction: Direction; readonly dueMs: number } | undefined;
  #isPolling = false;

  constructor(lastDevice: Signal<DeviceKind>) {
    this.#lastDevice = lastDevice;
  }

  get buttons(): ReadonlySet<number> {
    return this.#buttons;
  }

  get stick(): Point {
    return this.#stick;
  }

  /** Polls whenever a gamepad is connected. */
  start(): void {
    const resumePolling = (): void => {
      if (!this.#isPolling) this.#pollGamepads(performance.now());
    };
    window.addEventListener('gamepadconnected', resumePolling);
    resumePolling();
  }

  /** Returns a function that unsubscribes. */
  onPress(listener: GamepadPressListener): () => void {
    this.#listeners.unshift(listener);
    return () => void this.#listeners.splice(this.#listeners.indexOf(listener), 1);
  }

  #emitPress(press: GamepadPress, nowMs: number): void {
    const { direction, isRepeat } = press;
    if (direction) this.#repeat = { direction, dueMs: nowMs + (isRepeat ? REPEAT_MS.later : REPEAT_MS.first) };
    this.#lastDevice.value = 'pad';
    [...this.#listeners].some((listener) => listener(press));
  }

  #readGamepads(gamepads: readonly Gamepad[]): GamepadReading[] {
    const previousFilters = this.#filtersByIndex;
    this.#filtersByIndex = new Map();
    return gamepads.map((gamepad) => {
      const filter = previousFilters.get(gamepad.index) ?? new GamepadFilter(gamepad);
      this.#filtersByIndex.set(gamepad.index, filter);
      return filter.readGamepad(gamepad);
    });
  }

  #pollGamepads(nowMs: number): void {
    const gamepads = listConnectedGamepads();
    this.#isPolling = gamepads.length > 0;
    if (this.#isPolling) requestAnimationFrame((frameMs) => this.#pollGamepads(frameMs));

    const [previousButtons, previousTilt] = [this.#buttons, this.#tilt];
    const readings = this.#readGamepads(gamepads);
    this.#buttons = new Set(readings.flatMap(({ buttons }) => buttons));
    this.#stick = readings.find(({ stick }) => stick)?.stick ?? { x: 0, y: 0 };
    this.#tilt = getTilt(this.#stick, previousTilt);

    for (const button of [...this.#buttons].filter((candidate) => !previousButtons.has(candidate))) {
      this.#emitPress(
        { button, direction: DIRECTIONS.find((direction) => GAMEPAD_BUTTONS[direction] === button) },
        nowMs,
      );
    }
    if (this.#tilt && this.#tilt !== previousTilt) this.#emitPress({ direction: this.#tilt }, nowMs);
    if (!this.#repeat) return;
    const { direction, dueMs } = this.#repeat;
    if (this.#tilt !== direction && !this.#buttons.has(GAMEPAD_BUTTONS[direction])) this.#repeat = undefined;
    else if (nowMs >= dueMs) this.#emitPress({ direction, isRepeat: true }, nowMs);
  }
}
