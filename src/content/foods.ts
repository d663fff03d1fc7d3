import { DOG_LENGTH, DOG_THICKNESS_UNITS } from '../sim/field.ts';
import type { FoodId } from '../sim/ids.ts';
import type { FoodSpec } from '../sim/rules.ts';

/** `length` and `thickness` must be even, so that the drawing, which follows them, lies on the art grid. */
interface Food extends FoodSpec {
  readonly name: string;
}

// Keep `curvature` at 0, or from 0.6 to 1. Between those, adjacent edges are nearly parallel, so planck can clip a
// contact against the wrong one and find no contact point, and one dog then sinks into another.
const HOT_DOG: Food = {
  id: 'hot-dog',
  name: 'Hot dog',
  length: DOG_LENGTH,
  thickness: DOG_THICKNESS_UNITS,
  scale: 1,
  flatBottomRatio: 0.75,
  flatTopRatio: 0.75,
  curvature: 0.6,
  density: 1,
  friction: 0.9,
  restitution: 0.1,
  gravityScale: 1,
  isSpecial: false,
  timerSeconds: 3,
};

function createSpecial(id: FoodId, name: string, length: number, thickness: number, overrides: Partial<Food>): Food {
  return { ...HOT_DOG, id, name, length, thickness, isSpecial: true, timerSeconds: 1.5, ...overrides };
}

export const FOODS: Readonly<Record<FoodId, Food>> = {
  'hot-dog': HOT_DOG,
  // Long, heavy and flat: the most stable base for a tower.
  cheesesteak: createSpecial('cheesesteak', 'Cheesesteak', 68, 18, {
    flatBottomRatio: 0.85,
    flatTopRatio: 0.8,
    curvature: 0,
    density: 1.5,
    restitution: 0,
  }),
  // Short and bouncy.
  bagel: createSpecial('bagel', 'Bagel', 40, 20, { flatBottomRatio: 0.65, flatTopRatio: 0.65, restitution: 0.35 }),
  // Stable itself, but its domed top is a poor support.
  pasty: createSpecial('pasty', 'Pasty', 52, 22, {
    flatBottomRatio: 0.9,
    flatTopRatio: 0.5,
    curvature: 1,
    density: 1.3,
  }),
  // A wide top on a narrow base.
  'chicago-dog': createSpecial('chicago-dog', 'Chicago dog', 60, 20, {
    flatBottomRatio: 0.55,
    flatTopRatio: 0.85,
    friction: 1.1,
  }),
  // Sticky and nearly round: best as the top of a tower.
  baozi: createSpecial('baozi', 'Baozi', 36, 26, { flatTopRatio: 0.4, friction: 1.5, restitution: 0 }),
  // Light, and slow to fall.
  chips: createSpecial('chips', 'Bag of chips', 44, 28, {
    flatBottomRatio: 0.85,
    flatTopRatio: 0.85,
    curvature: 1,
    density: 0.4,
    gravityScale: 0.6,
  }),
  // Long and slippery.
  'yakisoba-roll': createSpecial('yakisoba-roll', 'Yakisoba roll', 64, 16, {
    flatBottomRatio: 0.8,
    flatTopRatio: 0.7,
    friction: 0.6,
  }),
};
