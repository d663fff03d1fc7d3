import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { StateMachine } from '../../app/state-machine.ts';

/** The menus that are open over the current state's screen, lowest first. Every state change closes them all. */
export class MenuStack {
  readonly #items = signal<readonly VNode[]>([]);

  constructor(machine: StateMachine) {
    machine.state.subscribe(() => {
      this.#items.value = [];
    });
    this.#items.subscribe(({ length }) => {
      machine.isMenuOpen.value = length > 0;
    });
  }

  get items(): ReadonlySignal<readonly VNode[]> {
    return this.#items;
  }

  readonly open = (menu: VNode): void => {
    this.#items.value = [...this.#items.peek(), menu];
  };

  readonly close = (): void => {
    this.#items.value = this.#items.peek().slice(0, -1);
  };
}
