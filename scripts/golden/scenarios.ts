// The runs that guard the rules id. Together they reach every city, mode, twist, assist, quirk and loss cause.
import { createBot } from '../../src/bots/bot.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { Random } from '../../src/core/random.ts';
import { secondsToTicks } from '../../src/core/time.ts';
import type { RunView } from '../../src/session/session.ts';
import type { Command } from '../../src/sim/commands.ts';
import type { RunConfig } from '../../src/sim/config.ts';
import type { GameEvent } from '../../src/sim/events.ts';
import { type ActionId, ASSIST_IDS, CITY_IDS, type CityId, type ModeId, TWIST_IDS } from '../../src/sim/ids.ts';
import { createRandomPlayer } from '../soak/random-player.ts';
import { generateBellyCommands, generateFaceCommands, generateTeleportCommands } from './edge-case-hands.ts';
import { generateHandCommands } from './scripted-hand.ts';

const FIRST_SEED = 2012;
const CITY_SECONDS = 45;
/** Includes the downpour and the end of the clock. */
const RUSH_HOUR_RUN_SECONDS = 100;
const MODIFIER_SECONDS = { played: 16, total: 32 };
/** Past the last point of the difficulty curve, and past the first extra increase of the dog limit. */
const LATE_GAME_LANDING_COUNT = 215;
/** Without input for this long, loose dogs accumulate up to the limit. */
const LATE_GAME_IDLE_SECONDS = 20;

/** The points of the difficulty curve between its ends at which the dog limit rises. */
const DOG_LIMIT_LANDING_COUNTS = [18, 40, 75, 120];
const DOG_LIMIT_IDLE_SECONDS = 14;

/** Returns the commands for the next tick. */
type Controller = () => readonly Command[];

export interface Scenario {
  /** `config.seed` is the first seed to try. */
  readonly config: RunConfig;
  readonly maxSeconds: number;
  createController(run: RunView, config: RunConfig): Controller;
  /** Seeds are tried in order until the run's events satisfy this. */
  isReached?(events: readonly GameEvent[]): boolean;
}

export function createScriptedController(run: RunView, { seed }: RunConfig, handCount = 1): Controller {
  const hands = Array.from({ length: handCount }, (_, handId) =>
    generateHandCommands(handId, () => run.snapshot, new Random(seed, `hand ${handId}`)),
  );
  return () => hands.flatMap((hand) => hand.next().value);
}

function createLateGameController(run: RunView, config: RunConfig): Controller {
  const getScriptedCommands = createScriptedController(run, config, 2);
  let idleTicksLeft = secondsToTicks(LATE_GAME_IDLE_SECONDS);
  return () => {
    if (run.getResult().landedCount < LATE_GAME_LANDING_COUNT) return getScriptedCommands();
    return idleTicksLeft-- > 0 ? [] : [{ type: 'finish' }];
  };
}

/** Idles at each of `DOG_LIMIT_LANDING_COUNTS`, so that loose dogs accumulate up to that point's limit. */
function* generateDogLimitCommands(run: RunView, config: RunConfig): Generator<readonly Command[], never> {
  const getScriptedCommands = createScriptedController(run, config, 2);
  for (const landingCount of DOG_LIMIT_LANDING_COUNTS) {
    while (run.getResult().landedCount < landingCount) yield getScriptedCommands();
    for (let tick = 0; tick < secondsToTicks(DOG_LIMIT_IDLE_SECONDS); tick++) yield [];
  }
  for (;;) yield [{ type: 'finish' }];
}

function toControllerFactory(
  generateCommands: (run: RunView, config: RunConfig) => Generator<readonly Command[], never>,
): Scenario['createController'] {
  return (run, config) => {
    const generator = generateCommands(run, config);
    return () => generator.next().value;
  };
}

function createBotController(run: RunView, config: RunConfig): Controller {
  const bot = createBot('novice', config);
  return () => bot.getCommands(run);
}

function createScenario(city: CityId, mode: ModeId, maxSeconds: number, overrides: Partial<RunConfig> = {}): Scenario {
  const config = { ...createPlainConfig(city, mode, FIRST_SEED), ...overrides };
  return { config, maxSeconds, createController: createScriptedController };
}

function createActionScenario(city: CityId, type: 'acted' | 'foiled', action: ActionId): Scenario {
  return {
    ...createScenario(city, 'tour', CITY_SECONDS),
    isReached: (events) => events.some((event) => event.type === type && event.action === action),
  };
}

function createModifierScenario(overrides: Partial<RunConfig>): Scenario {
  return {
    ...createScenario('philadelphia', 'tour', MODIFIER_SECONDS.total, overrides),
    createController(run, config) {
      const getCommands = createScriptedController(run, config);
      // Input stops part-way, so that timers expire and lives are lost under the modifier too.
      return () => (run.tick < secondsToTicks(MODIFIER_SECONDS.played) ? getCommands() : []);
    },
  };
}

/** Without input, every dog is exposed to the city's hazard until the lives run out. */
function createIdleScenario(city: CityId): Scenario {
  return { ...createScenario(city, 'tour', CITY_SECONDS), createController: () => () => [] };
}

/** Imprecise grabs among many dogs exercise target selection, which the scripted hand's exact grabs never do. */
function createRandomScenario(city: CityId, seed: number): Scenario {
  return {
    ...createScenario(city, 'tour', CITY_SECONDS, {
      seed,
      twists: ['gourmet'],
      assists: ['long-timer', 'endless-lives'],
    }),
    createController(run, config) {
      const getCommands = createRandomPlayer(config.seed);
      return () => getCommands(run.snapshot);
    },
    isReached: (events) => events.some((event) => event.type === 'foiled' && event.action === 'shoot'),
  };
}

export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  ...Object.fromEntries(CITY_IDS.map((city) => [city, createScenario(city, 'tour', CITY_SECONDS)])),
  'rush-hour': createScenario('new-york', 'rush-hour', RUSH_HOUR_RUN_SECONDS),
  daily: createScenario('chicago', 'daily', CITY_SECONDS),
  picnic: createScenario('philadelphia', 'picnic', CITY_SECONDS),
  ...Object.fromEntries(TWIST_IDS.map((id) => [id, createModifierScenario({ twists: [id] })])),
  ...Object.fromEntries(ASSIST_IDS.map((id) => [id, createModifierScenario({ assists: [id] })])),
  ...Object.fromEntries(CITY_IDS.map((city) => [`${city}-idle`, createIdleScenario(city)])),
  lesson: createModifierScenario({ lesson: true }),
  cough: createActionScenario('philadelphia', 'acted', 'cough'),
  'shoot-foiled': createActionScenario('london', 'foiled', 'shoot'),
  eat: createActionScenario('chicago', 'acted', 'eat'),
  'eat-foiled': createActionScenario('chicago', 'foiled', 'eat'),
  'long-shot': {
    ...createScenario('space-station', 'tour', CITY_SECONDS),
    isReached: (events) =>
      events.some((event) => event.type === 'delivered' && event.dogs.some((dog) => dog.isLongShot)),
  },
  tickle: {
    ...createScenario('new-york', 'tour', CITY_SECONDS),
    createController: createBotController,
    isReached: (events) => events.some(({ type }) => type === 'life-gained'),
  },
  hoarding: {
    ...createModifierScenario({ twists: ['family-packs'] }),
    createController: (run, config) => createScriptedController(run, config, 6),
    isReached: (events) => events.some((event) => event.type === 'grabbed' && event.heldCount > 2),
  },
  'late-game': {
    ...createScenario('philadelphia', 'tour', 15 * 60, { assists: ['long-timer', 'endless-lives'] }),
    createController: createLateGameController,
  },
  'dog-limits': {
    ...createScenario('philadelphia', 'tour', 10 * 60, {
      twists: ['family-packs'],
      assists: ['long-timer', 'endless-lives'],
    }),
    createController: toControllerFactory(generateDogLimitCommands),
  },
  'london-random': createRandomScenario('london', FIRST_SEED),
  'chicago-random': createRandomScenario('chicago', FIRST_SEED + 100),
  'belly-edge': {
    ...createScenario('new-york', 'tour', CITY_SECONDS, { assists: ['endless-lives'] }),
    createController: toControllerFactory(generateBellyCommands),
    isReached: (events) => events.some(({ type }) => type === 'tickled'),
  },
  'face-edge': {
    ...createScenario('philadelphia', 'tour', 20),
    createController: toControllerFactory(generateFaceCommands),
  },
  teleport: {
    ...createScenario('philadelphia', 'tour', 10, { twists: ['family-packs'] }),
    createController: toControllerFactory(generateTeleportCommands),
  },
  'idle-lesson': {
    ...createScenario('philadelphia', 'tour', 60, { seed: 45, lesson: true }),
    createController: () => () => [],
  },
};
