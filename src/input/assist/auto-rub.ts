// Rubs a belly automatically, for devices that can't make a rubbing motion.

import { CHARACTERS } from '../../content/characters/index.ts';
import type { Circle, Point } from '../../core/point.ts';
import { FIELD_WIDTH, getBellyArea } from '../../sim/field.ts';
import type { PersonSnapshot, Snapshot } from '../../sim/snapshot.ts';
import type { InputHand } from '../command-buffer.ts';
import type { InputContext } from '../device.ts';

/** With these, a full tickle takes about one second, as it does with a pointer. */
const STROKE = { units: 16, radiansPerTick: 0.7 };
/** The hand is pressed here, out of reach of any dog, so that it stays empty. */
const OFFSCREEN_POINT: Point = { x: -FIELD_WIDTH, y: 0 };

function getBelly(person: PersonSnapshot): Circle | undefined {
  const { belly } = CHARACTERS[person.kind];
  return belly && getBellyArea(person, belly);
}

export function findVisibleBelly({ people }: Snapshot): Circle | undefined {
  return people.map(getBelly).find((belly) => belly && belly.x > 0 && belly.x < FIELD_WIDTH);
}

export class AutoRubController {
  #hand: InputHand | undefined;
  #ticksLeft = 0;

  startRubbing(tickCount: number): void {
    this.#ticksLeft = tickCount;
  }

  update({ commandBuffer, snapshot }: InputContext): void {
    const belly = this.#ticksLeft-- > 0 && this.#hand?.isDown !== false ? findVisibleBelly(snapshot) : undefined;
    if (!belly) {
      this.#hand?.release();
      this.#hand = undefined;
      this.#ticksLeft = 0;
      return;
    }
    this.#hand ??= commandBuffer.pressHand(OFFSCREEN_POINT);
    this.#hand?.move({ x: belly.x + STROKE.units * Math.sin(snapshot.tick * STROKE.radiansPerTick), y: belly.y });
  }
}
