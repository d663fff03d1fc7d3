// The observable state of a run at one tick, as plain data. Lengths are in field units, and speeds in units per second.
import type { EndReason } from './events.ts';
import type { FoodId, HazardId, LossCause, PersonId, QuirkId } from './ids.ts';

export const DOG_STATE_IDS = ['fresh', 'held', 'loose', 'riding'] as const;
export type DogStateId = (typeof DOG_STATE_IDS)[number];

export interface DogSnapshot {
  readonly id: number;
  readonly food: FoodId;
  readonly state: DogStateId;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  /** Radians, anticlockwise. */
  readonly angle: number;
  readonly lane: number;
  /** The ratio of its size to its food's default size. */
  readonly scale: number;
  readonly carrierId: number | null;
  /** A rider's level in its tower, from 1; otherwise 0. */
  readonly towerLevel: number;
  readonly handId: number | null;
  /** The time left, or null until the timer starts. */
  readonly timerSeconds: number | null;
  readonly timerDurationSeconds: number;
  /** Losing a bonus dog has no penalty. */
  readonly isBonus: boolean;
}

export interface AimSnapshot {
  /** The arm's angle above straight ahead, in radians. */
  readonly angle: number;
  readonly targetDogId: number | null;
  /** Rises from 0, when the crosshair locks on, to 1 at the shot. */
  readonly lockProgress: number;
}

export interface PersonSnapshot {
  readonly id: number;
  readonly kind: PersonId;
  readonly x: number;
  /** The height of the soles, which leave the floor in a jump. */
  readonly y: number;
  readonly vx: number;
  readonly facing: 1 | -1;
  readonly lane: number;
  readonly shelfY: number;
  /** 0 while there is nothing to land on. */
  readonly shelfWidth: number;
  readonly pose: string;
  readonly poseTicks: number;
  /** Drives the walk animation. */
  readonly distanceWalked: number;
  /** The quirk that is being signalled. */
  readonly signal: QuirkId | null;
  readonly riderCount: number;
  /** The top of the highest rider, or the shelf. */
  readonly topY: number;
  /** The centre of the highest rider, or of the shelf. */
  readonly topX: number;
  /** The score that the riders will earn if they are delivered in their current arrangement. */
  readonly towerScore: number;
  readonly aim: AimSnapshot | null;
}

export const HAZARD_PHASES = ['idle', 'warning', 'active'] as const;
export type HazardPhase = (typeof HAZARD_PHASES)[number];

export interface HazardSnapshot {
  readonly kind: HazardId;
  readonly phase: HazardPhase;
  /** The centre of its base, and its horizontal extent. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Its current strength, from -1 to 1: leftward to rightward, or lightest to heaviest. */
  readonly level: number;
  /** The level that a warning announces. */
  readonly targetLevel: number;
}

export interface HandSnapshot {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface Snapshot {
  readonly phase: 'playing' | 'over';
  readonly tick: number;
  readonly score: number;
  /** Null if lives are unlimited. */
  readonly lives: number | null;
  readonly multiplier: number;
  /** Null in an untimed run. */
  readonly secondsLeft: number | null;
  /** The run's intensity, from 0 to 1, which drives the music. */
  readonly pace: number;
  /** True until the lesson's first landing. */
  readonly isLessonActive: boolean;
  /** Downward, in units per second squared. */
  readonly gravity: number;
  /** The height of the bottom edge of the view. */
  readonly cameraY: number;
  readonly dogs: readonly DogSnapshot[];
  readonly people: readonly PersonSnapshot[];
  readonly hazards: readonly HazardSnapshot[];
  readonly hands: readonly HandSnapshot[];
}

/** The last two snapshots, for drawing between ticks. */
export interface SnapshotPair {
  readonly previous: Snapshot;
  readonly next: Snapshot;
  /** The interpolation ratio: 0 at `previous`, 1 at `next`. */
  readonly alpha: number;
}

/** A run's statistics so far. Every screen and lifetime total takes its figures from here. */
export interface RunResult {
  readonly score: number;
  readonly tickCount: number;
  /** The ticks of `tickCount` that the lesson took. */
  readonly lessonTickCount: number;
  /** Null until the run ends. */
  readonly endReason: EndReason | null;
  readonly spawnedCount: number;
  readonly landedCount: number;
  readonly deliveredCount: number;
  readonly longShotCount: number;
  readonly rescueCount: number;
  /** The most levels that were delivered on one head, or that stood for a second. */
  readonly tallestTower: number;
  /** Includes the losses that cost no life. */
  readonly lossCounts: Readonly<Record<LossCause, number>>;
  readonly lifeLossCount: number;
}

export function countLostDogs({ lossCounts }: RunResult): number {
  return Object.values(lossCounts).reduce((total, count) => total + count, 0);
}

/** The run's duration without its lesson, which has no time limit. */
export function countPlayedTicks({ tickCount, lessonTickCount }: RunResult): number {
  return Math.max(0, tickCount - lessonTickCount);
}
