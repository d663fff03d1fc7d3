import { lerp, minBy } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { FIELD_HEIGHT } from '../../sim/field.ts';
import { getFallSeconds, isInReach } from '../../sim/landing-prediction.ts';
import type { Snapshot } from '../../sim/snapshot.ts';

/** The unassisted range, which is enough for a long shot. */
const RANGE_UNITS = 240;
/** The apex is this far below the ceiling. A steep descent makes the dog stay on the head. */
const CLEARANCE_UNITS = 24;
/** If a head will be within `reachUnits` of the range, the range moves towards it by `ratio` of the difference. */
const AIM_ASSIST = { reachUnits: 130, ratio: 0.8 };
/** A typical shelf height, for a lob with no target. */
const DEFAULT_TARGET_Y = 165;

export interface Lob {
  readonly vx: number;
  readonly vy: number;
  readonly seconds: number;
}

/** A high throw to the left (`side` -1) or right (1). The player has to judge the range. */
export function computeLob({ people, gravity, cameraY }: Snapshot, from: Point, side: number): Lob {
  const apexY = Math.max(from.y, cameraY + FIELD_HEIGHT - CLEARANCE_UNITS);
  const riseSeconds = getFallSeconds(apexY - from.y, gravity);
  const getFlightSeconds = (y: number): number => riseSeconds + getFallSeconds(apexY - y, gravity);
  const candidates = people
    .map((person) => ({ person, seconds: getFlightSeconds(person.topY) }))
    .filter(({ person, seconds }) => person.topY < apexY && isInReach(person, seconds))
    .map(({ person, seconds }) => ({ seconds, range: side * (person.topX + person.vx * seconds - from.x) }))
    .filter(({ range }) => Math.abs(range - RANGE_UNITS) < AIM_ASSIST.reachUnits);
  const target = minBy(candidates, ({ range }) => Math.abs(range - RANGE_UNITS));
  const { range, seconds } = target ?? { range: RANGE_UNITS, seconds: getFlightSeconds(DEFAULT_TARGET_Y) };
  return { vx: (side * lerp(RANGE_UNITS, range, AIM_ASSIST.ratio)) / seconds, vy: gravity * riseSeconds, seconds };
}
