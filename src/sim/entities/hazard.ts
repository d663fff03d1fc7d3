import type { HazardId } from '../ids.ts';
import type { HazardPhase, HazardSnapshot } from '../snapshot.ts';

/** The centre of a hazard's base, and its horizontal extent. */
export type HazardSite = Pick<HazardSnapshot, 'x' | 'y' | 'width'>;

/** The visible state of a city's hazard. It has no physics body: its behaviour acts on dogs directly. */
export class Hazard implements HazardSnapshot {
  readonly kind: HazardId;
  readonly phase: HazardPhase = 'idle';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly level: number = 0;
  readonly targetLevel: number = 0;

  constructor(kind: HazardId, { x, y, width }: HazardSite) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    this.width = width;
  }

  update(changes: Partial<Omit<HazardSnapshot, 'kind'>>): void {
    Object.assign(this, changes);
  }

  toSnapshot(): HazardSnapshot {
    const { kind, phase, x, y, width, level, targetLevel } = this;
    return { kind, phase, x, y, width, level, targetLevel };
  }
}
