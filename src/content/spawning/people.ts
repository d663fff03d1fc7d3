// Spawns people. The nth person of a seed is always the same: a blocked spawn is delayed, and never drawn again.

import type { Coroutine } from '../../core/coroutine.ts';
import { Random } from '../../core/random.ts';
import { secondsToTicks } from '../../core/time.ts';
import { FIELD_WIDTH, LANE_COUNT } from '../../sim/field.ts';
import type { PersonId } from '../../sim/ids.ts';
import type { PersonSpawn, WorldHandle } from '../../sim/rules.ts';
import type { Character } from '../characters/character.ts';
import { CHARACTERS } from '../characters/index.ts';
import type { SpawnWeight } from '../cities/city.ts';
import type { RunSettings } from '../run-settings.ts';

const INTERVAL_SECONDS = 1.6;
const INTERVAL_JITTER_RATIO = 0.25;
/** Far enough outside the field that no spawn is visible. */
const SPAWN_MARGIN_UNITS = 90;
/** How far inside the field the two people are who are present when a run starts. */
const INITIAL_DISTANCES_UNITS = [130, 40];
/** No character with `minSpawnGapSeconds` spawns before this. */
const FIRST_RARE_SPAWN_TICK = secondsToTicks(10);
const ALTERNATE_SIDE_PROBABILITY = 0.8;

interface ScheduledSpawn extends PersonSpawn {
  readonly spec: Character;
  readonly dueTick: number;
  readonly quirkSeed: number;
}

/** An infinite sequence that depends only on `settings`, and never on the player's input. */
function* generatePersonSpawns(settings: RunSettings): Generator<ScheduledSpawn, never> {
  const { seed, spawnWeights, walkSpeedScale, headScale } = settings;
  const random = new Random(seed, 'people');
  const minTickByKind = new Map<PersonId, number>();
  let [dueTick, lane, side] = [0, random.nextInt(LANE_COUNT), random.nextSign()];
  const getWeight = ({ kind, weight }: SpawnWeight): number =>
    !CHARACTERS[kind].minSpawnGapSeconds || dueTick >= (minTickByKind.get(kind) ?? FIRST_RARE_SPAWN_TICK) ? weight : 0;

  for (let id = 0; ; id++) {
    const initialDistance = INITIAL_DISTANCES_UNITS[id];
    const { kind } = id === 0 ? spawnWeights[0] : random.pickWeighted(spawnWeights, getWeight);
    const character = CHARACTERS[kind];
    minTickByKind.set(kind, dueTick + secondsToTicks(character.minSpawnGapSeconds ?? 0));

    // The lane always differs from the previous spawn's, and the side usually does, so that people rarely overlap.
    lane = (lane + 1 + random.nextInt(LANE_COUNT - 1)) % LANE_COUNT;
    if (random.nextBoolean(ALTERNATE_SIDE_PROBABILITY) || initialDistance !== undefined) side = side > 0 ? -1 : 1;
    const facing = settings.facing ?? side;
    const x = FIELD_WIDTH / 2 - facing * (FIELD_WIDTH / 2 - (initialDistance ?? -SPAWN_MARGIN_UNITS));
    const spec = {
      ...character,
      speed: character.speed * walkSpeedScale,
      shelfWidth: character.shelfWidth * headScale,
    };
    yield { id, spec, x, lane, facing, dueTick, quirkSeed: random.nextSeed() };

    // A character with no shelf doesn't delay the next spawn, so there is always a head to aim for.
    if (id > 0 && spec.shelfWidth > 0)
      dueTick += secondsToTicks(INTERVAL_SECONDS * random.nextJitter(INTERVAL_JITTER_RATIO));
  }
}

/** `getLandingCount` is compared with `settings.minLandingsByKind`. */
export function* spawnPeople(world: WorldHandle, settings: RunSettings, getLandingCount: () => number): Coroutine {
  const schedule = generatePersonSpawns(settings);
  const lastSpawnTickByKind = new Map<PersonId, number>();
  const pendingSpawns = new Set<ScheduledSpawn>();

  function canSpawn({ kind, minSpawnGapSeconds }: Character): boolean {
    if (getLandingCount() < (settings.minLandingsByKind[kind] ?? 0)) return false;
    if (!minSpawnGapSeconds) return true;
    const minTick = (lastSpawnTickByKind.get(kind) ?? -Infinity) + secondsToTicks(minSpawnGapSeconds);
    return world.tick >= minTick && !world.people.some(({ spec }) => spec.kind === kind);
  }

  for (let next = schedule.next().value; ;) {
    for (; next.dueTick <= world.tick; next = schedule.next().value) pendingSpawns.add(next);
    for (const spawn of pendingSpawns) {
      if (!canSpawn(spawn.spec)) continue;
      pendingSpawns.delete(spawn);
      lastSpawnTickByKind.set(spawn.spec.kind, world.tick);
      world.addPerson(spawn, new Random(spawn.quirkSeed, 'quirk'));
    }
    yield;
  }
}
