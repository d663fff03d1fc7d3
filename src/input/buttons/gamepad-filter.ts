// Wheels, pedals and joysticks can rest with an axis at its end or a switch closed, which is not input.

import type { Point } from '../../core/point.ts';

/** Worn sticks rest up to this far from the centre. */
const DEAD_ZONE_RATIO = 0.25;

export interface GamepadReading {
  readonly buttons: readonly number[];
  /** Undefined inside the dead zone. The y axis points up. */
  readonly stick: Point | undefined;
}

function listPressedButtons({ buttons }: Gamepad): number[] {
  return buttons.flatMap(({ pressed }, index) => (pressed ? index : []));
}

function scaleStick(x: number, y: number): Point | undefined {
  const length = Math.hypot(x, y);
  const gain = (Math.min(1, length) - DEAD_ZONE_RATIO) / (1 - DEAD_ZONE_RATIO) / length;
  return length > DEAD_ZONE_RATIO ? { x: x * gain, y: -y * gain } : undefined;
}

/** Reads one gamepad, from when it connects, and ignores each control until it has been seen at rest. */
export class GamepadFilter {
  readonly #hasCentred = [false, false];
  #stuckButtons: readonly number[];
  /** The first two axes of a device with no standard layout can be pedals, so they count only once a button has moved. */
  #isInUse: boolean;

  constructor(gamepad: Gamepad) {
    this.#isInUse = gamepad.mapping !== '';
    // A browser reveals a pad when a button is pressed, so on a standard pad that press is real.
    this.#stuckButtons = this.#isInUse ? [] : listPressedButtons(gamepad);
  }

  readGamepad(gamepad: Gamepad): GamepadReading {
    const pressedButtons = listPressedButtons(gamepad);
    this.#isInUse ||= pressedButtons.join() !== this.#stuckButtons.join();
    this.#stuckButtons = this.#stuckButtons.filter((button) => pressedButtons.includes(button));
    const buttons = pressedButtons.filter((button) => !this.#stuckButtons.includes(button));
    const [x = 0, y = 0] = gamepad.axes.slice(0, 2).map((value, index) => {
      this.#hasCentred[index] ||= Math.abs(value) <= DEAD_ZONE_RATIO;
      return this.#isInUse && this.#hasCentred[index] ? value : 0;
    });
    return { buttons, stick: scaleStick(x, y) };
  }
}
