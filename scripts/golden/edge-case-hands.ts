// Scripted hands that act at the boundaries of rules, which ordinary play rarely reaches.

import { BELLY } from '../../src/content/characters/muncher.ts';
import { cos, sin } from '../../src/core/math.ts';
import { roundPoint } from '../../src/core/point.ts';
import { TICK_SECONDS } from '../../src/core/time.ts';
import type { RunView } from '../../src/session/session.ts';
import { type Command, MAX_HANDS } from '../../src/sim/commands.ts';
import { getBellyArea } from '../../src/sim/field.ts';
import { isInReach } from '../../src/sim/landing-prediction.ts';

/** Equals the private constant in landing-prediction.ts. */
const FACE_HEIGHT_UNITS = 76;
const BELLY_RADIANS_PER_TICK = 0.3;
const RELEASE_GAP_TICKS = 45;
/** Long enough for a held dog to cross the field. */
const CARRY_TICKS = 12;

type CommandGenerator = Generator<readonly Command[], never>;

/** Moves an empty hand around the edge of the muncher's belly, so that rounding moves it in and out of the area. */
export function* generateBellyCommands(run: RunView): CommandGenerator {
  yield [{ type: 'grab', hand: 0, x: 0, y: 0 }];
  for (;;) {
    const muncher = run.snapshot.people.find(({ signal }) => signal === 'tickle');
    if (!muncher) {
      yield [];
      continue;
    }
    const { x, y, radius } = getBellyArea(muncher, BELLY);
    const angle = BELLY_RADIANS_PER_TICK * run.tick;
    yield [{ type: 'move', hand: 0, ...roundPoint({ x: x + radius * cos(angle), y: y + radius * sin(angle) }) }];
  }
}

/** Sets dogs down alternately at the lowest height that counts as a face, and one unit below it. */
export function* generateFaceCommands(run: RunView): CommandGenerator {
  for (let releaseCount = 0; ;) {
    const dog = run.snapshot.dogs.find(({ state }) => state === 'fresh' || state === 'loose');
    const head = run.snapshot.people.find((person) => isInReach(person));
    if (!dog || !head) {
      yield [];
      continue;
    }
    const y = head.shelfY - FACE_HEIGHT_UNITS - (releaseCount++ % 2);
    const x = head.x + head.vx * CARRY_TICKS * TICK_SECONDS;
    yield [
      { type: 'grab', hand: 0, ...roundPoint(dog) },
      { type: 'move', hand: 0, ...roundPoint({ x, y }) },
    ];
    for (let tick = 1; tick < CARRY_TICKS; tick++) yield [];
    yield [{ type: 'release', hand: 0, vx: 0, vy: 0 }];
    for (let tick = 0; tick < RELEASE_GAP_TICKS; tick++) yield [];
  }
}

/** Tries to move every free dog onto the first head in reach on every tick, with more commands than a tick allows. */
export function* generateTeleportCommands(run: RunView): CommandGenerator {
  for (;;) {
    const head = run.snapshot.people.find((person) => isInReach(person, 1) && isInReach(person));
    const dogs = run.snapshot.dogs.filter(({ state, towerLevel }) => state !== 'held' && towerLevel < 2);
    yield dogs.flatMap((dog): Command[] => [
      { type: 'grab', hand: 0, ...roundPoint(dog) },
      { type: 'move', hand: 0, ...roundPoint(head ? { x: head.topX, y: head.topY + 12 } : dog) },
      ...Array.from({ length: MAX_HANDS }, (_, hand): Command => ({ type: 'release', hand, vx: 0, vy: 0 })),
    ]);
  }
}
