// Feedback on input: hand cursors, the lesson's demonstration, the selected dog, and where a held dog would land.

import { FOODS } from '../../content/foods.ts';
import { clamp, lerp, minBy, smoothstep } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { getDistanceToExit, getDropPoint, isInReach, predictLandingHead } from '../../sim/landing-prediction.ts';
import { getOscillation } from '../animation.ts';
import { COLOURS } from '../canvas/palette.ts';
import type { SpriteRenderer, SpriteStyle } from '../canvas/sprite-renderer.ts';
import type { HeldDog } from '../frame-state.ts';
import type { RenderContext } from '../render-context.ts';

/** The ratios are the points of the loop at which the cursor grabs, arrives and releases. */
const DEMO = { periodTicks: 130, grabRatio: 0.2, arriveRatio: 0.7, releaseRatio: 0.8, dropUnits: 14 };
const MIN_DEMO_EXIT_DISTANCE_UNITS = 160;

function drawCursor(renderer: SpriteRenderer, { x, y }: Point, isGrabbing: boolean): void {
  renderer.drawSprite(isGrabbing ? 'hand/grab' : 'hand/open', x + 6, y - 2);
}

/** Loops a cursor that drags a translucent copy of the dog to a head. It is hidden while the dog is held. */
function drawLessonDemo({ renderer, snapshot, timeTicks }: RenderContext): void {
  const [dog] = snapshot.dogs;
  const candidates = snapshot.people.filter(
    (person) => isInReach(person) && getDistanceToExit(person) > MIN_DEMO_EXIT_DISTANCE_UNITS,
  );
  const carrier = minBy(candidates, ({ id }) => id);
  if (!dog || !carrier || dog.state === 'held') return;
  const progress = (timeTicks % DEMO.periodTicks) / DEMO.periodTicks;
  const dragRatio = smoothstep(clamp((progress - DEMO.grabRatio) / (DEMO.arriveRatio - DEMO.grabRatio), 0, 1));
  const target = getDropPoint(carrier, 0, DEMO.dropUnits, carrier.vx, snapshot.gravity);
  const x = lerp(dog.x, target.x, dragRatio);
  const y = lerp(dog.y, target.y, dragRatio) + 30 * Math.sin(Math.PI * dragRatio);
  const fallDistance = clamp((progress - DEMO.releaseRatio) * 10, 0, 1) * DEMO.dropUnits;
  if (progress > DEMO.grabRatio) {
    renderer.drawSprite(`food/${dog.food}/halo/1`, x, y - fallDistance, { fill: 'white' });
    renderer.drawSprite(`food/${dog.food}`, x, y - fallDistance, { alpha: 0.7 });
  }
  drawCursor(renderer, { x, y }, progress > DEMO.grabRatio && progress < DEMO.releaseRatio);
}

export function drawCursors(context: RenderContext): void {
  const { renderer, snapshot, frame } = context;
  if (frame.showCursors) for (const hand of snapshot.hands) drawCursor(renderer, hand, true);
  else if (snapshot.isLessonActive) drawLessonDemo(context);
}

/** Draws a chevron at each end of the highlighted dog. */
export function drawSelection(context: RenderContext): void {
  const dog = context.snapshot.dogs.find(({ id }) => id === context.frame.highlightedDogId);
  if (!dog) return;
  const offsetX = (FOODS[dog.food].length * dog.scale) / 2 + 6 + 2 * getOscillation(context, 30);
  for (const side of [-1, 1]) {
    const style: SpriteStyle = { angle: (-side * Math.PI) / 2, tint: 'mustard', scaleX: 1.5, scaleY: 1.5 };
    context.renderer.drawSprite('mark', dog.x + side * offsetX, dog.y, style);
  }
}

function drawLandingMarker(context: RenderContext, dog: HeldDog): void {
  const { renderer, snapshot } = context;
  const carrier = predictLandingHead(snapshot.people, dog, dog.vx, snapshot.gravity);
  if (!carrier) return;
  const { x, shelfY, shelfWidth, topX, topY } = carrier;
  const halfWidth = shelfWidth / 2;
  renderer.fillRect(x - halfWidth - 2, shelfY - 6, shelfWidth + 4, 8, COLOURS.ink);
  renderer.fillRect(x - halfWidth, shelfY - 4, shelfWidth, 4, COLOURS.relish);
  const chevronY = topY + 4 + 2 * getOscillation(context, 24);
  for (const side of [-1, 1]) renderer.drawSprite('mark', topX + side * (halfWidth + 8), chevronY, { tint: 'relish' });
  if (dog.y - 14 > topY + 28) {
    renderer.drawDottedLine({ x: dog.x, y: dog.y - 14 }, { x: topX, y: topY + 24 }, 10, 4, COLOURS.white, 0.8);
  }
}

/** Marks the head that each held dog would land on if it were released. */
export function drawLandingMarkers(context: RenderContext): void {
  for (const dog of context.frame.heldDogs ?? []) drawLandingMarker(context, dog);
}
