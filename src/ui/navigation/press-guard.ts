// Keeps a press that was meant for one screen from acting on the next.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Point } from '../../core/point.ts';

/** Presses that are closer together than this are one burst. Keys start to repeat after 500 ms. */
const BURST_GAP_MS = { play: 600, menu: 400 };

/** Where the next press of a burst can land: anywhere after play, or at the same client position after a tap in a menu. */
export type PressArea = 'anywhere' | Point;

export class PressGuard {
  readonly #blockedArea = signal<PressArea | undefined>(undefined);
  /** Defined until the latest burst ends. */
  #burstArea: PressArea | undefined;
  #timerId: ReturnType<typeof setTimeout> | undefined;

  /** Defined from a change of screen until the end of the burst that spans it. */
  get blockedArea(): ReadonlySignal<PressArea | undefined> {
    return this.#blockedArea;
  }

  /** Starts a new burst. `area` is undefined for a press that the player doesn't repeat, such as the one that pauses. */
  recordPress(area: PressArea | undefined): void {
    this.#blockedArea.value = undefined;
    this.#burstArea = area;
    this.extendBurst();
  }

  /** Records a press that was blocked. */
  extendBurst(): void {
    clearTimeout(this.#timerId);
    const gapMs = this.#burstArea === 'anywhere' ? BURST_GAP_MS.play : BURST_GAP_MS.menu;
    if (this.#burstArea) this.#timerId = setTimeout(() => this.recordPress(undefined), gapMs);
  }

  /** Call when the controls under the player's finger change. */
  blockBurst(): void {
    this.#blockedArea.value = this.#burstArea;
  }
}
