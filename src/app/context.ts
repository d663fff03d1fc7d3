import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Sound } from '../audio/sound.ts';
import type { Achievement } from '../content/achievements.ts';
import type { Options } from '../formats/save/options.ts';
import type { InputSystem } from '../input/input-system.ts';
import type { ProgressStore } from '../progress/store.ts';
import type { Graphics } from '../render/graphics.ts';
import type { UnfinishedRunStore } from '../storage/unfinished-run-store.ts';
import type { NoticeQueue } from './notices.ts';

/** The long-lived objects that scenes and screens depend on. `main.tsx` constructs them once. */
export interface Services {
  readonly store: ProgressStore;
  readonly unfinishedRuns: UnfinishedRunStore;
  readonly sound: Sound;
  readonly notices: NoticeQueue;
  readonly graphics: Graphics;
  readonly input: InputSystem;
  readonly reducedMotion: ReadonlySignal<boolean>;
}

/** Follows the `motion` option, and the system preference while that option is `system`. */
export function watchReducedMotion(options: ReadonlySignal<Options>): ReadonlySignal<boolean> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const isPreferred = signal(query.matches);
  query.addEventListener('change', ({ matches }) => {
    isPreferred.value = matches;
  });
  return computed(() => {
    const { motion } = options.value;
    return motion === 'system' ? isPreferred.value : motion === 'reduced';
  });
}

export function announceAchievement({ notices, sound }: Services, { name, icon }: Achievement): void {
  notices.show(name, icon);
  sound.playCue('achievement');
}
