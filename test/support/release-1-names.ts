// Maps decoded objects to release 1's field names, which the fixtures use.
// Each key on the left is frozen. Each value on the right is a typed property read, so a symbol rename updates it.
// Spreads and shorthand properties are avoided because they would let a renamed field change a key.

import { mapValues } from '../../src/core/schema.ts';
import type { Challenge } from '../../src/formats/challenge.ts';
import type { Replay, ReplayChunk, ReplayMark } from '../../src/formats/replay/replay.ts';
import type { OptionChoice, OptionChoices, Options } from '../../src/formats/save/options.ts';
import type { BestScore, DailyTry, Save } from '../../src/formats/save/save.ts';
import type { TimedCommand } from '../../src/sim/commands.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import type { DeliveredDog, GameEvent } from '../../src/sim/events.ts';
import type {
  AimSnapshot,
  DogSnapshot,
  HandSnapshot,
  HazardSnapshot,
  PersonSnapshot,
  RunResult,
  Snapshot,
} from '../../src/sim/snapshot.ts';

/** Returns `value`. Throws if it is or contains `undefined`, which means that a mapping reads a missing property. */
function requireDefined<Value>(value: Value, path: string): Value {
  if (value === undefined) throw new Error(`requireDefined: ${path} is undefined`);
  if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Object.entries(value)) requireDefined(child, `${path}.${key}`);
  }
  return value;
}

function mapConfig(config: RunConfig) {
  return {
    city: config.city,
    mode: config.mode,
    seed: config.seed,
    twists: config.twists,
    assists: config.assists,
    lesson: config.lesson,
  };
}

function mapResult(result: RunResult) {
  return {
    score: result.score,
    ticks: result.tickCount,
    reason: result.endReason,
    appeared: result.spawnedCount,
    landed: result.landedCount,
    delivered: result.deliveredCount,
    longShots: result.longShotCount,
    rescues: result.rescueCount,
    tallestTower: result.tallestTower,
    // The keys are loss cause ids, not field names.
    losses: result.lossCounts,
  };
}

function mapMark(mark: ReplayMark) {
  return { tick: mark.tick, kind: mark.kind, value: mark.value };
}

function mapChunk(chunk: ReplayChunk) {
  return { size: chunk.size, checksum: chunk.checksum };
}

/** Every field of `replay` except the chunks' compressed data. */
export function toRelease1Header(replay: Replay) {
  const header = {
    rulesId: replay.rulesId,
    config: mapConfig(replay.config),
    startedAt: replay.startedAt,
    day: replay.day,
    slowed: replay.isSlowed,
    altered: replay.isUncounted,
    result: mapResult(replay.result),
    hash: replay.hash,
    truncated: replay.isTruncated,
    marks: replay.marks.map(mapMark),
    scores: replay.scores,
    hashes: replay.hashes,
    chunks: replay.chunks.map(mapChunk),
  };
  return requireDefined(header, 'header');
}

function mapCommandDetails(command: TimedCommand) {
  switch (command.type) {
    case 'grab':
    case 'move':
      return { hand: command.hand, x: command.x, y: command.y };
    case 'release':
      return { hand: command.hand, vx: command.vx, vy: command.vy };
    case 'finish':
      return {};
  }
}

export function toRelease1Command(command: TimedCommand) {
  const details = requireDefined(mapCommandDetails(command), command.type);
  return requireDefined({ type: command.type, tick: command.tick, ...details }, 'command');
}

function mapDeliveredDog(dog: DeliveredDog) {
  return {
    dog: dog.dogId,
    food: dog.food,
    special: dog.isSpecial,
    place: dog.towerLevel,
    ridden: dog.distanceRidden,
    longShot: dog.isLongShot,
  };
}

function mapEventDetails(event: GameEvent) {
  switch (event.type) {
    case 'appeared':
      return { dog: event.dogId, food: event.food, special: event.isSpecial };
    case 'grabbed':
      return { dog: event.dogId, secondsLeft: event.secondsLeft, hands: event.heldCount };
    case 'released':
      return { dog: event.dogId, thrown: event.isThrown, speed: event.speed };
    case 'bounced':
      return { dog: event.dogId, speed: event.speed };
    case 'landed':
      return {
        dog: event.dogId,
        person: event.personId,
        kind: event.kind,
        place: event.towerLevel,
        first: event.isFirstLanding,
        special: event.isSpecial,
        longShot: event.isLongShot,
        speed: event.speed,
      };
    case 'slipped':
      return { dog: event.dogId, person: event.personId, kind: event.kind, riders: event.riderCount };
    case 'countdown':
      return { dog: event.dogId, count: event.count };
    case 'rode':
      return { dog: event.dogId, special: event.isSpecial };
    case 'delivered':
      return {
        person: event.personId,
        kind: event.kind,
        rate: event.deliveryMultiplier,
        dogs: event.dogs.map(mapDeliveredDog),
      };
    case 'lost':
      return { dog: event.dogId, food: event.food, cause: event.cause, bonus: event.isBonus };
    case 'tidied':
      return { dog: event.dogId };
    case 'arrived':
      return { person: event.personId, kind: event.kind };
    case 'warned':
      return { move: event.action, person: event.personId };
    case 'acted':
      return { move: event.action, person: event.personId };
    case 'foiled':
      return { move: event.action, person: event.personId };
    case 'rubbed':
      return { person: event.personId, progress: event.progress };
    case 'tickled':
      return { person: event.personId };
    case 'scored':
      return { points: event.points, reason: event.reason };
    case 'life-lost':
      return { cause: event.cause, lives: event.lives };
    case 'life-gained':
      return { lives: event.lives };
    case 'multiplied':
      return { multiplier: event.multiplier };
    case 'downpour':
      return { dogs: event.dogCount };
    case 'clock-ticked':
      return { secondsLeft: event.secondsLeft };
    case 'ended':
      return { reason: event.reason };
  }
}

export function toRelease1Event(event: GameEvent) {
  const details = requireDefined(mapEventDetails(event), event.type);
  return requireDefined({ type: event.type, x: event.x, y: event.y, ...details }, 'event');
}

function mapDog(dog: DogSnapshot) {
  return {
    id: dog.id,
    food: dog.food,
    state: dog.state,
    x: dog.x,
    y: dog.y,
    vx: dog.vx,
    vy: dog.vy,
    angle: dog.angle,
    lane: dog.lane,
    scale: dog.scale,
    carrier: dog.carrierId,
    place: dog.towerLevel,
    hand: dog.handId,
    timer: dog.timerSeconds,
    timerLength: dog.timerDurationSeconds,
    bonus: dog.isBonus,
  };
}

function mapAim(aim: AimSnapshot) {
  return { angle: aim.angle, target: aim.targetDogId, lock: aim.lockProgress };
}

function mapPerson(person: PersonSnapshot) {
  return {
    id: person.id,
    kind: person.kind,
    x: person.x,
    y: person.y,
    vx: person.vx,
    facing: person.facing,
    lane: person.lane,
    shelfY: person.shelfY,
    shelfWidth: person.shelfWidth,
    pose: person.pose,
    poseTicks: person.poseTicks,
    walked: person.distanceWalked,
    signal: person.signal,
    riders: person.riderCount,
    topY: person.topY,
    topX: person.topX,
    worth: person.towerScore,
    aim: person.aim && mapAim(person.aim),
  };
}

function mapHazard(hazard: HazardSnapshot) {
  return {
    kind: hazard.kind,
    phase: hazard.phase,
    x: hazard.x,
    y: hazard.y,
    width: hazard.width,
    level: hazard.level,
    next: hazard.targetLevel,
  };
}

function mapHand(hand: HandSnapshot) {
  return { id: hand.id, x: hand.x, y: hand.y };
}

export function toRelease1Snapshot(snapshot: Snapshot) {
  const frame = {
    phase: snapshot.phase,
    tick: snapshot.tick,
    score: snapshot.score,
    lives: snapshot.lives,
    multiplier: snapshot.multiplier,
    secondsLeft: snapshot.secondsLeft,
    pace: snapshot.pace,
    teaching: snapshot.isLessonActive,
    gravity: snapshot.gravity,
    cameraY: snapshot.cameraY,
    dogs: snapshot.dogs.map(mapDog),
    people: snapshot.people.map(mapPerson),
    hazards: snapshot.hazards.map(mapHazard),
    hands: snapshot.hands.map(mapHand),
  };
  return requireDefined(frame, 'snapshot');
}

export function toRelease1Challenge(challenge: Challenge) {
  const fields = {
    config: mapConfig(challenge.config),
    score: challenge.score,
    ticks: challenge.tickCount,
    name: challenge.name,
    day: challenge.day,
    rulesId: challenge.rulesId,
    assisted: challenge.isAssisted,
    gains: challenge.scoreGains,
    strideTicks: challenge.strideTicks,
  };
  return requireDefined(fields, 'challenge');
}

function mapBest(best: BestScore) {
  return { score: best.score, trophy: best.trophy };
}

function mapDailyTry(dailyTry: DailyTry) {
  return {
    startedAt: dailyTry.startedAt,
    score: dailyTry.score,
    trophy: dailyTry.trophy,
    delivered: dailyTry.deliveredCount,
    tallestTower: dailyTry.tallestTower,
    assisted: dailyTry.isAssisted,
  };
}

function mapChoice(choice: OptionChoice | undefined) {
  return choice && { value: choice.value, at: choice.changedAt };
}

function mapChoices(choices: OptionChoices) {
  return {
    musicVolume: mapChoice(choices.musicVolume),
    effectsVolume: mapChoice(choices.effectsVolume),
    muted: mapChoice(choices.muted),
    motion: mapChoice(choices.motion),
    vibration: mapChoice(choices.vibration),
    xray: mapChoice(choices.xray),
    bigHeads: mapChoice(choices.bigHeads),
    tapToPlace: mapChoice(choices.tapToPlace),
    speed: mapChoice(choices.speed),
    assists: mapChoice(choices.assists),
    name: mapChoice(choices.name),
    keys: mapChoice(choices.keys),
    buttons: mapChoice(choices.buttons),
  };
}

/** Throws unless `save` has a stored value for every option. */
export function toRelease1Save(save: Save) {
  const fields = {
    erasedAt: save.erasedAt,
    device: save.deviceId,
    cities: save.unlockedCities,
    bests: mapValues(save.bests, mapBest),
    assistedBests: mapValues(save.assistedBests, mapBest),
    achievements: save.achievements,
    totals: save.totals,
    peaks: save.peaks,
    lessonDone: save.isLessonDone,
    cues: save.seenHints,
    codes: save.foundCodes,
    options: mapChoices(save.options),
    days: mapValues(save.dailyTries, mapDailyTry),
  };
  return requireDefined(fields, 'save');
}

export function toRelease1Options(options: Options) {
  const values = {
    musicVolume: options.musicVolume,
    effectsVolume: options.effectsVolume,
    muted: options.muted,
    motion: options.motion,
    vibration: options.vibration,
    xray: options.xray,
    bigHeads: options.bigHeads,
    tapToPlace: options.tapToPlace,
    speed: options.speed,
    assists: options.assists,
    name: options.name,
    keys: options.keys,
    buttons: options.buttons,
  };
  return requireDefined(values, 'options');
}
