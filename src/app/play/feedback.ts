// Sound and vibration for a run's events.

import type { TickListener } from '../../session/session.ts';
import type { EventHandlers, GameEvent } from '../../sim/events.ts';
import { dispatchGameEvent } from '../../sim/events.ts';
import type { Services } from '../context.ts';

/** `pattern` alternates milliseconds on and off. */
type Vibrate = (pattern: number | number[]) => void;

const MAX_DELIVERY_PULSES = 6;

const HAPTIC_HANDLERS: EventHandlers<Vibrate> = {
  landed: (_, vibrate) => vibrate(12),
  delivered: ({ dogs }, vibrate) => vibrate(dogs.slice(0, MAX_DELIVERY_PULSES).flatMap(() => [16, 40])),
  rubbed: (_, vibrate) => vibrate(8),
  'life-lost': ({ lives }, vibrate) => vibrate(lives === 0 ? [120, 60, 240] : 90),
};

function playHaptics(events: readonly GameEvent[]): void {
  // Safari has no vibration, and Chromium logs an error for a call before the first user activation.
  const { vibrate, userActivation } = navigator as Partial<Navigator>;
  if (events.length === 0 || !vibrate || userActivation?.hasBeenActive === false) return;
  for (const event of events) dispatchGameEvent(HAPTIC_HANDLERS, event, (pattern) => navigator.vibrate(pattern));
}

export function createFeedbackListener({ sound, store }: Services): TickListener {
  return ({ events, run }) => {
    sound.playEvents(events);
    sound.setPace(run.snapshot.pace);
    if (store.options.peek().vibration) playHaptics(events);
  };
}
