import { type ReadonlySignal, signal } from '@preact/signals';
import { CHARACTERS } from '../../content/characters/index.ts';
import { CITIES } from '../../content/cities/index.ts';
import { FOODS } from '../../content/foods.ts';
import { MODES } from '../../content/modes/index.ts';
import { secondsToTicks } from '../../core/time.ts';
import { getLessonHint, getTickleHint } from '../../input/control-hints.ts';
import type { TickListener } from '../../session/session.ts';
import type { RunConfig } from '../../sim/config.ts';
import type { GameEvent } from '../../sim/events.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import type { CityId, PersonId } from '../../sim/ids.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import type { Services } from '../context.ts';

const HINT_TICKS = secondsToTicks(3.4);
const CHARACTER_CHECK_TICKS = secondsToTicks(0.5);
/** A character is introduced only while at least this far inside the field. */
const EDGE_MARGIN_UNITS = 40;

interface Hint {
  /** Saves store the ids of the hints that have been shown. */
  readonly id: string;
  readonly text: string;
  readonly character?: PersonId;
}

function getEventHint(event: GameEvent, city: CityId): Hint | undefined {
  const { hazard } = CITIES[city];
  if (event.type === 'warned' && event.action === hazard?.kind) return { id: hazard.kind, text: hazard.hint };
  if (event.type === 'countdown') return { id: 'timer', text: 'Pick it up before it spoils!' };
  if (event.type === 'appeared' && event.isSpecial) {
    return { id: 'special', text: `${FOODS[event.food].name}: pays triple, spoils fast!` };
  }
  if (event.type === 'delivered') return { id: 'towers', text: 'Stack them! Each level pays more.' };
  return undefined;
}

/** Shows the lesson's steps, and one hint for each character, hazard and rule, the first time that it occurs. */
export class HintPresenter {
  readonly #current = signal<Hint | undefined>(undefined);
  readonly #services: Services;
  readonly #config: RunConfig;
  #hideTick = 0;

  constructor(services: Services, config: RunConfig) {
    this.#services = services;
    this.#config = config;
  }

  get current(): ReadonlySignal<Hint | undefined> {
    return this.#current;
  }

  /** A hint that occurs while another is showing is skipped, and waits for its next occurrence. */
  readonly onTick: TickListener = ({ events, run: { snapshot } }) => {
    const { store, input } = this.#services;
    if (snapshot.isLessonActive) {
      const text = getLessonHint(store.options.peek(), input, snapshot.dogs[0]?.state === 'held');
      if (this.#current.peek()?.text !== text) this.#current.value = { id: 'lesson', text };
      return;
    }
    if (this.#current.peek()?.id === 'lesson') store.finishLesson();
    else if (snapshot.tick < this.#hideTick) return;

    const hint = this.#listCandidates(events, snapshot).find(({ id }) => !store.save.peek().seenHints.includes(id));
    this.#current.value = hint;
    if (!hint) return;
    store.markHintSeen(hint.id);
    this.#hideTick = snapshot.tick + HINT_TICKS;
  };

  /** In order of priority. */
  #listCandidates(events: readonly GameEvent[], snapshot: Snapshot): Hint[] {
    const { mode, city } = this.#config;
    const { hint, hasCrowd } = MODES[mode];
    return [
      ...(hint ? [{ id: mode, text: hint }] : []),
      ...events.flatMap((event) => getEventHint(event, city) ?? []),
      ...(hasCrowd && snapshot.tick % CHARACTER_CHECK_TICKS === 0 ? this.#listCharacterHints(snapshot) : []),
    ];
  }

  /** Rarer characters come first, since their next appearance is further away. */
  #listCharacterHints({ people }: Snapshot): Hint[] {
    const { store, input } = this.#services;
    const tickleHint = getTickleHint(store.options.peek(), input);
    return people
      .filter(({ x }) => x > EDGE_MARGIN_UNITS && x < FIELD_WIDTH - EDGE_MARGIN_UNITS)
      .map(({ kind }) => CHARACTERS[kind])
      .toSorted((a, b) => (b.minSpawnGapSeconds ?? 0) - (a.minSpawnGapSeconds ?? 0))
      .map(({ kind, hint, belly }) => ({ id: kind, text: (belly && tickleHint) ?? hint, character: kind }));
  }
}
