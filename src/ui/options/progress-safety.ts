// Asks the browser to keep progress, and tells the player truthfully how safe it is.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Services } from '../../app/context.ts';
import type { StateMachine } from '../../app/state-machine.ts';
import { checkDurability, type Durability } from '../../storage/durability.ts';

/** Saves store this among the hints that have been shown. */
const REMINDER_HINT_ID = 'export';

const DURABILITY_TEXTS: Readonly<Record<Durability | 'unsaved', string>> = {
  persistent: 'This browser has agreed to keep your progress until you clear its data.',
  'best-effort': 'A browser can clear progress: Safari does after a week away. Export it, or install the game.',
  embedded: 'Inside another site, a browser can clear progress when it quits. Export it to keep it.',
  unsaved: "This browser isn't storing your progress. Export it to keep it.",
};

/** Chromium's `beforeinstallprompt` event. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface ProgressSafety {
  readonly description: ReadonlySignal<string>;
  /** Defined while the browser can install the game, which would make its storage persistent. */
  readonly installGame: ReadonlySignal<(() => void) | undefined>;
}

export function watchProgressSafety({ store, notices }: Services, machine: StateMachine): ProgressSafety {
  const durability = signal<Durability | undefined>(undefined);
  const installPrompt = signal<InstallPrompt | undefined>(undefined);
  let hasRequested = false;

  async function updateDurability(shouldRequest: boolean): Promise<void> {
    durability.value = await checkDurability(shouldRequest);
  }

  /** Once, when the player has a second city to lose. */
  function showReminder(): void {
    const { unlockedCities, seenHints } = store.save.peek();
    const isAtRisk = durability.peek() !== undefined && durability.peek() !== 'persistent';
    if (!isAtRisk || unlockedCities.length === 0 || seenHints.includes(REMINDER_HINT_ID)) return;
    store.markHintSeen(REMINDER_HINT_ID);
    notices.show('This browser may clear your progress one day. Options can export it.');
  }

  function installGame(): void {
    installPrompt
      .peek()
      ?.prompt()
      .catch(() => undefined);
    installPrompt.value = undefined;
  }

  void updateDurability(false);
  window.addEventListener('beforeinstallprompt', (event) => {
    installPrompt.value = event as InstallPrompt;
  });
  window.addEventListener('appinstalled', () => void updateDurability(true));
  machine.state.subscribe((state) => {
    if (state.name === 'title' && hasRequested) showReminder();
    // Firefox prompts for this, so it waits until there is a record to keep and no run to interrupt.
    if (state.name !== 'ended' || !state.report.outcome.isRecord || hasRequested) return;
    hasRequested = true;
    void updateDurability(true);
  });
  return {
    description: computed(
      () => DURABILITY_TEXTS[store.isUnsaved.value ? 'unsaved' : (durability.value ?? 'best-effort')],
    ),
    installGame: computed(() => (installPrompt.value && durability.value !== 'persistent' ? installGame : undefined)),
  };
}
