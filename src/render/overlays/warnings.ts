// Warnings that a dog is about to be lost: its timer, and the cop's aim.

import { GUN_ARM } from '../../content/characters/cop.ts';
import { lerp } from '../../core/math.ts';
import { FIELD_HEIGHT } from '../../sim/field.ts';
import type { AimSnapshot, DogSnapshot, PersonSnapshot } from '../../sim/snapshot.ts';
import { getPulse } from '../animation.ts';
import { COLOURS } from '../canvas/palette.ts';
import { drawText } from '../canvas/text.ts';
import type { RenderContext } from '../render-context.ts';
import { CRITICAL_TIMER_SECONDS } from '../world/dogs.ts';
import { getArmPoint } from '../world/people.ts';

const TIMER_BAR_UNITS = 40;
const LASER_UNITS = 130;
/** Below this angle the arm is lowered, and has no laser. */
const MIN_LASER_RADIANS = -0.7;

function drawTimerBar(
  { renderer }: RenderContext,
  { x, y, timerDurationSeconds }: DogSnapshot,
  secondsLeft: number,
): void {
  const left = x - TIMER_BAR_UNITS / 2;
  const cssColour = secondsLeft < CRITICAL_TIMER_SECONDS ? COLOURS.ketchup : COLOURS.white;
  renderer.fillRect(left - 2, y + 14, TIMER_BAR_UNITS + 4, 8, COLOURS.ink);
  renderer.fillRect(left, y + 16, (TIMER_BAR_UNITS * secondsLeft) / timerDurationSeconds, 4, cssColour);
  drawText(renderer, `${Math.ceil(secondsLeft)}`, x, y + 32);
}

/** Only the urgent dog has this larger timer, so that it stands out from the others. */
function drawTimerPin(context: RenderContext, { x, y }: DogSnapshot, secondsLeft: number): void {
  const { renderer, snapshot } = context;
  const colour = secondsLeft < CRITICAL_TIMER_SECONDS ? 'ketchup' : 'orange';
  const tipY = Math.min(y + 12, snapshot.cameraY + FIELD_HEIGHT - 60) + 4 * getPulse(context);
  const centreY = tipY + 34;
  renderer.fillEllipse(x, centreY, 24, 24, COLOURS.white);
  renderer.fillEllipse(x, centreY, 22, 22, COLOURS.ink);
  renderer.drawSprite('mark', x, tipY, { tint: colour, scaleX: 2, scaleY: 2 });
  renderer.fillEllipse(x, centreY, 18, 18, COLOURS[colour]);
  drawText(renderer, `${Math.ceil(secondsLeft)}`, x, centreY, { font: 'big' });
}

function drawAim({ renderer, snapshot }: RenderContext, person: PersonSnapshot, aim: AimSnapshot): void {
  const { angle, targetDogId, lockProgress } = aim;
  const muzzle = getArmPoint(person, angle, GUN_ARM.length);
  const target = snapshot.dogs.find(({ id }) => id === targetDogId);
  if (target) {
    renderer.drawDottedLine(muzzle, target, lerp(12, 3, lockProgress), 4, COLOURS.ketchup);
    const scale = lerp(2.2, 1, Math.min(1, lockProgress * 1.3));
    renderer.drawSprite('crosshair', target.x, target.y, { scaleX: scale, scaleY: scale });
  } else if (angle > MIN_LASER_RADIANS) {
    renderer.drawDottedLine(muzzle, getArmPoint(person, angle, LASER_UNITS), 8, 2, COLOURS.ketchup, 0.8);
  }
}

export function drawWarnings(context: RenderContext): void {
  const { snapshot, urgentDog } = context;
  for (const person of snapshot.people) if (person.aim) drawAim(context, person, person.aim);
  for (const dog of snapshot.dogs) {
    if (dog.timerSeconds !== null && !dog.isBonus && dog !== urgentDog) drawTimerBar(context, dog, dog.timerSeconds);
  }
  if (urgentDog) drawTimerPin(context, urgentDog, urgentDog.timerSeconds ?? 0);
}
