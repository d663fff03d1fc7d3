import { minBy } from '../../core/math.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import type { Snapshot } from '../../sim/snapshot.ts';

/** Units per second. A top dog with a greater vertical speed hasn't settled. */
const MAX_SETTLED_SPEED = 12;
/** An unsettled tower ranks as if it were this much further from the centre: below any settled one that is in view. */
const UNSETTLED_COST_UNITS = FIELD_WIDTH / 2;

/** Keeps one snapshot for each tower height, for the shared picture: settled, and nearest the centre of the field. */
export class TowerSnapshotSelector {
  readonly #bestByHeight = new Map<number, { readonly snapshot: Snapshot; readonly cost: number }>();

  addSnapshot(snapshot: Snapshot): void {
    const topDog = minBy(snapshot.dogs, ({ towerLevel }) => -towerLevel);
    if (!topDog || topDog.towerLevel === 0) return;
    const isSettled = Math.abs(topDog.vy) <= MAX_SETTLED_SPEED;
    const cost = Math.abs(topDog.x - FIELD_WIDTH / 2) + (isSettled ? 0 : UNSETTLED_COST_UNITS);
    const minCost = this.#bestByHeight.get(topDog.towerLevel)?.cost ?? Infinity;
    if (cost < minCost) this.#bestByHeight.set(topDog.towerLevel, { snapshot, cost });
  }

  /** Ignores towers above `tallestTower`, which fell before the run counted them. */
  getSnapshot(tallestTower: number): Snapshot | null {
    const heights = [...this.#bestByHeight.keys()].filter((height) => height <= tallestTower);
    return this.#bestByHeight.get(Math.max(...heights))?.snapshot ?? null;
  }
}
