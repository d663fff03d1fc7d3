import type { Point } from '../../core/point.ts';
import type { Hazard, HazardSite } from '../../sim/entities/hazard.ts';
import type { FoodId, HazardId, PersonId } from '../../sim/ids.ts';
import type { Behaviour } from '../../sim/rules.ts';

export interface SpawnWeight {
  readonly kind: PersonId;
  /** Relative to the other weights in the list. */
  readonly weight: number;
}

/** The first entry is the steadiest carrier. That character opens every run, and is the carrier in Picnic. */
export type SpawnWeights = readonly [SpawnWeight, ...SpawnWeight[]];

/** The score for each of `TROPHY_IDS`. docs/balance.md describes how they are set. */
export type TrophyScores = readonly [cardboard: number, wood: number, bronze: number, silver: number, gold: number];

export interface HazardDefinition {
  readonly kind: HazardId;
  readonly behaviour: Behaviour<Hazard>;
  /** One instance of `behaviour` runs at each site. */
  readonly sites: readonly HazardSite[];
  /** Shown once, at the hazard's first warning. */
  readonly hint: string;
}

export interface City {
  readonly name: string;
  /** One line for the map. */
  readonly description: string;
  /** The colours of the page around the field. */
  readonly colours: readonly [dark: string, bright: string];
  /** In pixels of the `map` sprite. Pins are buttons, so they must be at least 30 pixels apart. */
  readonly mapPin: Point;
  /** Curves the route from the previous city, to keep it clear of other pins. */
  readonly routeControlPoint?: Point;
  /** Units per second squared. */
  readonly gravity: number;
  readonly specialFood: FoodId;
  readonly spawnWeights: SpawnWeights;
  /** These characters don't spawn until this many dogs have landed. */
  readonly minLandingsByKind?: Readonly<Partial<Record<PersonId, number>>>;
  readonly hazard?: HazardDefinition;
  /** These multiply walking speeds, the interval between dogs, and how long a fresh dog hangs. */
  readonly walkSpeedScale?: number;
  readonly intervalScale?: number;
  readonly hangScale?: number;
  /** In points. Bronze is slightly higher in each successive city. */
  readonly tourTrophyScores: TrophyScores;
  /** In tower levels. They are higher in low gravity, where towers are more stable. */
  readonly picnicTrophyScores: TrophyScores;
}
