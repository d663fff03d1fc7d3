// Indicators beside each person: the tower's score, signs that it may fall, and the bubble that signals a quirk.

import { FIELD_HEIGHT, FIELD_WIDTH } from '../../sim/field.ts';
import type { PersonSnapshot } from '../../sim/snapshot.ts';
import { getOscillation } from '../animation.ts';
import { COLOURS, type Colour } from '../canvas/palette.ts';
import { drawText } from '../canvas/text.ts';
import type { RenderContext } from '../render-context.ts';
import { TALL_TOWER_RIDER_COUNT } from '../world/people.ts';

/** `offsetY` is the height of the label's centre above the tower. */
const LABEL = { width: 62, height: 20, offsetY: 16 };
/** Indexed by the rider count, minus 1. */
const LABEL_COLOURS: readonly Colour[] = ['white', 'white', 'mustard', 'orange', 'pink'];
const SWEAT_PERIOD_TICKS = 36;
/** A tower whose top is further off centre than this is close to falling. */
const LEAN_WARNING_UNITS = 14;
/** Applies to the shiba, whose shelf width is 0. */
const MIN_BUBBLE_OFFSET_UNITS = 30;

/** A label is hidden by a held dog, or by an overlapping label with a higher score. In a tie, the lower id is shown. */
function isLabelObscured({ snapshot, frame }: RenderContext, { id, topX, topY, towerScore }: PersonSnapshot): boolean {
  const isOverlapping = (x: number, y: number): boolean =>
    Math.abs(x - topX) < LABEL.width && Math.abs(y - topY) < LABEL.height;
  const hasPriority = (person: PersonSnapshot): boolean =>
    person.towerScore > towerScore || (person.towerScore === towerScore && person.id < id);
  return (
    snapshot.people.some((person) => hasPriority(person) && isOverlapping(person.topX, person.topY)) ||
    (frame.heldDogs?.some(({ x, y }) => isOverlapping(x, y - LABEL.offsetY)) ?? false)
  );
}

function drawTowerScore(context: RenderContext, person: PersonSnapshot): void {
  const { x, topX, topY, riderCount, towerScore } = person;
  if (towerScore <= 0 || x <= 0 || x >= FIELD_WIDTH || isLabelObscured(context, person)) return;
  const colour = LABEL_COLOURS[Math.min(riderCount, LABEL_COLOURS.length) - 1];
  const y = Math.min(topY + LABEL.offsetY, context.snapshot.cameraY + FIELD_HEIGHT - 12);
  drawText(context.renderer, `${towerScore}`, topX, y, { colour, hasBackground: true });
}

/** Draws a drop that arcs away from the head, on alternate sides. */
function drawSweat({ renderer, timeTicks }: RenderContext, { x, shelfY }: PersonSnapshot): void {
  const progress = (timeTicks % SWEAT_PERIOD_TICKS) / SWEAT_PERIOD_TICKS;
  const side = Math.floor(timeTicks / SWEAT_PERIOD_TICKS) % 2 ? 1 : -1;
  renderer.drawSprite('fx/sweat', x + side * (40 + 22 * progress), shelfY - 20 + 60 * progress * (0.6 - progress));
}

/** Draws two motion lines on the side that the tower leans to. */
function drawLeanWarning(context: RenderContext, { x, topX, topY }: PersonSnapshot): void {
  const leanUnits = topX - x;
  if (Math.abs(leanUnits) <= LEAN_WARNING_UNITS) return;
  for (const offset of [38, 45]) {
    const left = topX + Math.sign(leanUnits) * (offset + 2 * getOscillation(context, 10));
    context.renderer.fillRect(left - 2, topY - 62 + offset, 6, 62 - offset, COLOURS.ink);
    context.renderer.fillRect(left, topY - 60 + offset, 2, 58 - offset, COLOURS.white);
  }
}

/** The bubble's tail touches the front of the shelf, so that its owner is unambiguous in a crowd. */
function drawSignalBubble(context: RenderContext, { x, facing, shelfY, shelfWidth, signal }: PersonSnapshot): void {
  const offsetX = Math.max(shelfWidth / 2, MIN_BUBBLE_OFFSET_UNITS);
  const name = `bubble/${facing > 0 ? 'right' : 'left'}/${signal}`;
  context.renderer.drawSprite(name, x + facing * offsetX, shelfY - 6 + 2 * getOscillation(context, 30));
}

export function drawPersonIndicators(context: RenderContext): void {
  for (const person of context.snapshot.people) {
    if (person.riderCount > 0) drawTowerScore(context, person);
    if (person.riderCount >= TALL_TOWER_RIDER_COUNT) drawSweat(context, person);
    if (person.riderCount > 1) drawLeanWarning(context, person);
    if (person.signal) drawSignalBubble(context, person);
  }
}
