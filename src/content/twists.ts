import type { CityId, TwistId } from '../sim/ids.ts';
import type { FoodSpec } from '../sim/rules.ts';
import type { RunSettings, SettingsModifier } from './run-settings.ts';

interface Twist extends SettingsModifier {
  /** Cities and twists that would make a run with this twist too hard or too easy. No Daily Special combines them. */
  readonly conflicts?: readonly (CityId | TwistId)[];
}

/** Applies `getFoodOverrides` to both of the run's foods. */
function modifyFoods(
  { plainFood, specialFood }: RunSettings,
  getFoodOverrides: (food: FoodSpec) => Partial<FoodSpec>,
): Partial<RunSettings> {
  return {
    plainFood: { ...plainFood, ...getFoodOverrides(plainFood) },
    specialFood: { ...specialFood, ...getFoodOverrides(specialFood) },
  };
}

/** Units per second squared. */
const MOON_GRAVITY = 200;
const COCKTAIL_SCALE = 0.7;

export const TWISTS: Readonly<Record<TwistId, Twist>> = {
  'moon-gravity': {
    name: 'Moon gravity',
    description: 'Everything falls slowly, and tips easily.',
    getOverrides: () => ({ gravity: MOON_GRAVITY }),
  },
  'all-joggers': {
    name: 'Fun run',
    description: 'Everyone is a jogger.',
    getOverrides: () => ({ spawnWeights: [{ kind: 'jogger', weight: 1 }] }),
    conflicts: ['dawdlers', 'gourmet'],
  },
  'rubber-dogs': {
    name: 'Rubber dogs',
    description: 'They bounce. Set them down gently.',
    getOverrides: (settings) => modifyFoods(settings, () => ({ restitution: 0.6 })),
    conflicts: ['buttered-heads', 'yamanashi'],
  },
  'buttered-heads': {
    name: 'Buttered heads',
    description: 'Half the grip.',
    getOverrides: ({ frictionScale }) => ({ frictionScale: frictionScale / 2 }),
    conflicts: ['new-york', 'yamanashi'],
  },
  gourmet: {
    name: 'Gourmet',
    description: 'Every third order is the local special.',
    getOverrides: () => ({ specialPeriod: 3 }),
  },
  'cocktail-franks': {
    name: 'Cocktail franks',
    description: 'Tiny dogs, tiny towers.',
    getOverrides: (settings) =>
      modifyFoods(settings, ({ length, thickness }) => ({
        scale: COCKTAIL_SCALE,
        length: length * COCKTAIL_SCALE,
        thickness: thickness * COCKTAIL_SCALE,
      })),
  },
  'family-packs': {
    name: 'Family packs',
    description: 'Dogs always come in threes.',
    getOverrides: () => ({ packProbability: 1 }),
  },
  'one-way-street': {
    name: 'One-way street',
    description: 'Everyone walks to the right.',
    getOverrides: () => ({ facing: 1 }),
  },
  dawdlers: {
    name: 'Dawdlers',
    description: 'A slow crowd. Build high.',
    getOverrides: ({ walkSpeedScale }) => ({ walkSpeedScale: walkSpeedScale * 0.6 }),
  },
  'sudden-death': {
    name: 'Last orders',
    description: 'Two lives, but twice the time on the ground.',
    getOverrides: ({ timerScale }) => ({ lives: 2, timerScale: timerScale * 2 }),
    conflicts: ['yamanashi'],
  },
  'big-heads': {
    name: 'Big heads',
    description: 'Half as wide again, and twice as pleased with themselves.',
    getOverrides: () => ({ headScale: 1.5 }),
  },
};

/** Whether none of `twists` conflicts with another of them, or with `city` if it is given. */
export function areCompatible(twists: readonly TwistId[], city?: CityId): boolean {
  const conflicts = twists.flatMap((twist) => TWISTS[twist].conflicts ?? []);
  return !conflicts.some((conflictId) => conflictId === city || twists.some((twist) => twist === conflictId));
}
