// Connects the state machine to the browser's own events, which can take the player away from a run at any moment.
import { computed } from '@preact/signals';
import type { StateMachine } from './state-machine.ts';

export function connectAutoPause(machine: StateMachine): void {
  const interruptScene = (): void => machine.interruptScene();
  window.addEventListener('blur', interruptScene);
  window.addEventListener('pagehide', interruptScene);
  document.addEventListener('visibilitychange', () => document.hidden && interruptScene());
  // The browser takes the Escape that leaves full screen, so the page receives no key event.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || interruptScene());
}

/** A replay, or a run that is played with a gamepad, has no touches to keep the screen on. */
export function connectWakeLock(machine: StateMachine): void {
  // Plain HTTP and Firefox before 126 have no wake lock. Power saving, or a frame's permissions, can refuse one.
  const { wakeLock } = navigator as Partial<Navigator>;
  let request: Promise<WakeLockSentinel | undefined> | undefined;
  const isNeeded = computed(() => machine.isLoopRunning.value && machine.state.value.name !== 'title');
  isNeeded.subscribe((value) => {
    void request?.then((sentinel) => sentinel?.release());
    request = value ? wakeLock?.request('screen').catch(() => undefined) : undefined;
  });
}
