import { FOODS } from '../../content/foods.ts';
import { minBy } from '../../core/math.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { MIN_THROW_SPEED } from '../../sim/commands.ts';
import { getFloorY } from '../../sim/field.ts';
import type { DogSnapshot } from '../../sim/snapshot.ts';
import { easeOutBack, getOscillation, getPulse } from '../animation.ts';
import { COLOURS, type Colour } from '../canvas/palette.ts';
import type { SpriteStyle } from '../canvas/sprite-renderer.ts';
import type { RenderContext } from '../render-context.ts';

/** With less time than this left, a dog shakes and its timer turns red. */
export const CRITICAL_TIMER_SECONDS = 1;
const SPAWN_TICKS = 10;
const SQUASH_TICKS = 16;
const TRAIL_COPY_COUNT = 4;
/** Smaller tilts are drawn level, so that a resting dog's pixels stay square. */
const ANGLE_SNAP_RADIANS = 0.02;

/** Returns the dog that will cost a life first. */
export function findUrgentDog(dogs: readonly DogSnapshot[]): DogSnapshot | undefined {
  const candidates = dogs.filter(({ isBonus, state }) => !isBonus && state !== 'held');
  return minBy(candidates, ({ timerSeconds }) => timerSeconds ?? Infinity);
}

/** Returns the rotation and scale of `dog`, including squash and stretch. */
function getDogTransform({ effects }: RenderContext, dog: DogSnapshot): SpriteStyle {
  const squashProgress = Math.min(1, effects.getTicksSince('squash', dog.id) / SQUASH_TICKS);
  const squash = 0.35 * (1 - squashProgress) * Math.cos(squashProgress * 3 * Math.PI);
  // Lengthens the dog along its velocity, and narrows it across.
  const stretch =
    dog.state === 'riding' ? 0 : Math.min(0.2, Math.abs(dog.vx) / 3500) - Math.min(0.1, Math.abs(dog.vy) / 6000);
  const scale = dog.scale * easeOutBack(effects.getTicksSince('spawn', dog.id), SPAWN_TICKS);
  const isLevel = Math.abs(Math.sin(dog.angle)) < ANGLE_SNAP_RADIANS;
  return {
    angle: isLevel ? Math.PI * Math.round(dog.angle / Math.PI) : dog.angle,
    scaleX: scale * (1 + squash / 2 + stretch),
    scaleY: scale * (1 - squash - stretch),
  };
}

/** Returns the colours of the outlines around `dog`, outermost first. */
function getHaloColours({ frame, urgentDog }: RenderContext, dog: DogSnapshot): Colour[] {
  if (dog === urgentDog) return ['white', 'ink'];
  if (dog.state === 'held' || frame.highlightedDogId === dog.id) return ['white'];
  // The red overlay of a running timer covers the sprite's own outline.
  if (dog.timerSeconds !== null && !dog.isBonus) return ['ink'];
  return FOODS[dog.food].isSpecial && dog.state !== 'riding' ? ['mustard'] : [];
}

export function drawDogShadow({ renderer }: RenderContext, { x, y, lane, state }: DogSnapshot): void {
  if (state === 'riding' || state === 'held') return;
  const floorY = getFloorY(lane);
  renderer.fillEllipse(x, floorY, Math.max(10, 28 - (y - floorY) / 14), 3, COLOURS.ink, 0.22);
}

/** `dropUnits` lowers a rider together with its carrier's head. */
export function drawDog(context: RenderContext, dog: DogSnapshot, dropUnits = 0): void {
  const { renderer } = context;
  const name = dog.state === 'fresh' ? `food/${dog.food}/fresh` : `food/${dog.food}`;
  const transform = getDogTransform(context, dog);
  const isCritical = dog.timerSeconds !== null && dog.timerSeconds < CRITICAL_TIMER_SECONDS && dog.state !== 'held';
  const x = dog.x + (isCritical ? 2 * getOscillation(context, 5) : 0);
  const y = dog.y - dropUnits + (dog.state === 'fresh' && dog.vy === 0 ? 2 * getOscillation(context, 50) : 0);

  if (dog.state === 'loose' && Math.abs(dog.vx) + Math.max(0, dog.vy) > MIN_THROW_SPEED) {
    for (let copyIndex = TRAIL_COPY_COUNT; copyIndex > 0; copyIndex--) {
      const lagSeconds = copyIndex * TICK_SECONDS * 1.2;
      const style: SpriteStyle = { ...transform, fill: 'mustard', alpha: 0.6 - 0.12 * copyIndex };
      renderer.drawSprite(name, x - dog.vx * lagSeconds, y - dog.vy * lagSeconds, style);
    }
  }
  getHaloColours(context, dog).forEach((fill, index, { length }) => {
    renderer.drawSprite(`${name}/halo/${length - index}`, x, y, { ...transform, fill });
  });
  renderer.drawSprite(name, x, y, transform);
  if (dog.timerSeconds !== null) {
    const elapsedRatio = 1 - dog.timerSeconds / dog.timerDurationSeconds;
    const alpha = elapsedRatio * (0.55 + 0.2 * getPulse(context));
    renderer.drawSprite(name, x, y, { ...transform, fill: 'ketchup', alpha });
  }
}
