// Draws each hazard and its warning. A hazard's own sprites are in its city's atlas.

import { lerp } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, getFloorY } from '../../sim/field.ts';
import type { HazardId } from '../../sim/ids.ts';
import { predictLandingHead } from '../../sim/landing-prediction.ts';
import type { HazardSnapshot } from '../../sim/snapshot.ts';
import { getOscillation, getPulse, hashToRatio, modulo } from '../animation.ts';
import { COLOURS } from '../canvas/palette.ts';
import { drawText } from '../canvas/text.ts';
import type { DrawLayer } from '../effects/effect-state.ts';
import type { RenderContext } from '../render-context.ts';

interface HazardStyle {
  readonly layer: DrawLayer;
  draw(context: RenderContext, hazard: HazardSnapshot): void;
}

const HAZARD_STYLES: Readonly<Record<HazardId, HazardStyle>> = {
  steam: { layer: 'back', draw: drawSteam },
  lurch: { layer: 'back', draw: drawLurch },
  gust: { layer: 'front', draw: drawGust },
  firecracker: { layer: 'front', draw: drawFirecracker },
  gravity: { layer: 'back', draw: drawGravityGauge },
  spring: { layer: 'front', draw: drawSpring },
};

/** The centre of the carriage's indicator panel. The gust's warning uses the same position. */
const WARNING_POSITION: Point = { x: FIELD_WIDTH / 2, y: 316 };

export function drawHazards(context: RenderContext, layer: DrawLayer): void {
  for (const hazard of context.snapshot.hazards) {
    const style = HAZARD_STYLES[hazard.kind];
    if (style.layer === layer) style.draw(context, hazard);
  }
}

/** Draws `text` between two arrows, each `arrowOffset` from its centre, that point in `direction`. */
function drawPushWarning(context: RenderContext, text: string, arrowOffset: number, direction: number): void {
  const { x, y } = WARNING_POSITION;
  const pulseOffset = direction * 8 * getPulse(context);
  drawText(context.renderer, text, x, y, { colour: 'mustard' });
  for (const side of [-1, 1]) {
    context.renderer.drawSprite('fx/arrow', x + side * arrowOffset + pulseOffset, y, {
      scaleX: direction,
      tint: 'mustard',
    });
  }
}

const PUFF_FRAME_COUNT = 5;
const WARNING_STEAM = { puffCount: 6, riseTicks: 30, riseUnits: 36 };
const ACTIVE_STEAM = { puffCount: 22, riseTicks: 44, riseUnits: 260 };

function drawSteam(context: RenderContext, { phase, x, width, level }: HazardSnapshot): void {
  const { renderer, timeTicks } = context;
  if (phase === 'idle') return;
  const isWarning = phase === 'warning';
  const { puffCount, riseTicks, riseUnits } = isWarning ? WARNING_STEAM : ACTIVE_STEAM;
  const strength = isWarning ? 1 : level;
  for (let index = 0; index < puffCount; index++) {
    const cycles = timeTicks / riseTicks + index / puffCount;
    const progress = cycles % 1;
    const offsetX = (hashToRatio(index + puffCount * Math.floor(cycles)) - 0.5) * width * 0.8;
    const y = getFloorY(1) + progress * riseUnits * strength;
    const frameIndex = isWarning ? 0 : Math.min(PUFF_FRAME_COUNT - 1, 1 + Math.floor(progress * 4));
    renderer.drawSprite(`steam/puff/${frameIndex}`, x + offsetX, y, { alpha: 0.7 * strength });
  }
  if (isWarning)
    renderer.drawSprite('fx/arrow', x, 72 + 8 * getPulse(context), { angle: Math.PI / 2, tint: 'mustard' });
}

const IDLE_NOTICES = ['NEXT: SORRY', 'MIND THE BAP', 'GOOD SERVICE'];
const NOTICE_TICKS = 240;

function drawLurch(context: RenderContext, { phase, targetLevel }: HazardSnapshot): void {
  if (phase === 'idle') {
    const notice = IDLE_NOTICES[Math.floor(context.timeTicks / NOTICE_TICKS) % IDLE_NOTICES.length] ?? '';
    drawText(context.renderer, notice, WARNING_POSITION.x, WARNING_POSITION.y, { colour: 'orange', alpha: 0.6 });
  } else {
    drawPushWarning(context, targetLevel > 0 ? 'BRAKING!' : 'HOLD TIGHT!', 100, targetLevel);
  }
}

const STREAK_COUNT = 14;
const LITTER_COUNT = 9;
const LITTER_SPRITE_COUNT = 6;
/** Streaks and litter wrap around this far outside the field. */
const GUST_MARGIN_UNITS = 80;
const GUST_SPAN_UNITS = FIELD_WIDTH + 2 * GUST_MARGIN_UNITS;

function drawGust(context: RenderContext, { phase, level, targetLevel }: HazardSnapshot): void {
  const { renderer, timeTicks } = context;
  if (phase === 'idle') return;
  const direction = Math.sign(targetLevel);
  const strength = Math.abs(level);
  const getX = (noiseIndex: number, unitsPerTick: number): number =>
    modulo(hashToRatio(noiseIndex) * GUST_SPAN_UNITS + direction * timeTicks * unitsPerTick, GUST_SPAN_UNITS) -
    GUST_MARGIN_UNITS;
  if (phase === 'warning') drawPushWarning(context, 'GUST!', 60, direction);
  for (let index = 0; index < STREAK_COUNT; index++) {
    const y = 50 + (index * 280) / STREAK_COUNT;
    renderer.fillRect(getX(index, 11 + (index % 4)), y, 16 + 60 * strength, 2, COLOURS.white, 0.25 + 0.5 * strength);
  }
  for (let index = 0; index < LITTER_COUNT; index++) {
    const y = 40 + hashToRatio(index + 40) * 240 + 14 * Math.sin(timeTicks / 9 + index);
    const style = { angle: (-direction * timeTicks) / 10 + index, alpha: Math.min(1, 3 * strength) };
    renderer.drawSprite(`gust/litter/${index % LITTER_SPRITE_COUNT}`, getX(index + 20, 5 + (index % 3)), y, style);
  }
}

const LINK_UNITS = 24;
const FUSE_UNITS = 60;

/** Draws the blast area, the string of firecrackers, and a fuse that shortens as `level` rises. */
function drawFirecracker(context: RenderContext, { phase, x, y, width, level }: HazardSnapshot): void {
  const { renderer, timeTicks, reducedMotion } = context;
  if (phase !== 'warning') return;
  renderer.fillRect(x - width / 2, y, width, FIELD_HEIGHT - y, COLOURS.ketchup, 0.22 + 0.2 * level * getPulse(context));
  for (const edgeX of [x - width / 2, x + width / 2]) {
    renderer.fillRect(edgeX - 2, y, 4, FIELD_HEIGHT - y, COLOURS.ketchup);
    renderer.drawDottedLine({ x: edgeX, y: y + 2 }, { x: edgeX, y: FIELD_HEIGHT }, 12, 4, COLOURS.white);
  }
  const fuseTopY = y + FUSE_UNITS;
  const shakeUnits = 2 * level * getOscillation(context, 8);
  for (let linkY = fuseTopY; linkY < FIELD_HEIGHT; linkY += LINK_UNITS) {
    const side = linkY % (2 * LINK_UNITS) < LINK_UNITS ? 1 : -1;
    renderer.drawSprite('firecracker/link', x + shakeUnits * side, linkY);
  }
  const sparkY = lerp(y, fuseTopY, level);
  renderer.fillRect(x - 2, sparkY, 4, fuseTopY - sparkY, COLOURS.ink);
  renderer.drawSprite(`firecracker/spark/${reducedMotion ? 0 : Math.floor(timeTicks / 10) % 2}`, x, sparkY);
}

/** The needle's pivot is this far below the gauge's centre. */
const PIVOT_OFFSET_UNITS = 20;
const NEEDLE_UNITS = 36;
/** The needle's angle from vertical at level 1. */
const MAX_NEEDLE_RADIANS = 1.45;

function drawGravityGauge(context: RenderContext, { phase, x, y, level, targetLevel }: HazardSnapshot): void {
  const { renderer } = context;
  const pivot = { x, y: y - PIVOT_OFFSET_UNITS };
  const getDialPoint = (dialLevel: number, radius: number): Point => ({
    x: pivot.x + radius * Math.sin(dialLevel * MAX_NEEDLE_RADIANS),
    y: pivot.y + radius * Math.cos(dialLevel * MAX_NEEDLE_RADIANS),
  });
  if (phase !== 'idle') {
    const marker = getDialPoint(targetLevel, NEEDLE_UNITS + 6 + 4 * getPulse(context));
    renderer.drawDottedLine(pivot, getDialPoint(targetLevel, NEEDLE_UNITS), 6, 4, COLOURS.ketchup);
    renderer.drawSprite('mark', marker.x, marker.y, { angle: -targetLevel * MAX_NEEDLE_RADIANS, tint: 'ketchup' });
  }
  if (phase === 'warning') {
    const isHeavier = targetLevel > level;
    drawText(renderer, isHeavier ? 'HEAVIER!' : 'LIGHTER!', x, pivot.y - 34, {
      colour: isHeavier ? 'orange' : 'water',
    });
  }
  renderer.drawDottedLine(pivot, getDialPoint(level, NEEDLE_UNITS), 2, 4, COLOURS.ink);
}

const RIPPLE_FRAME_COUNT = 3;

/** Draws a ripple at the feet of each person in the pool, and an alert under each dog that will fall into it. */
function drawSpring(context: RenderContext, pool: HazardSnapshot): void {
  const { renderer, snapshot, timeTicks } = context;
  const { people, dogs, gravity } = snapshot;
  const isOverPool = ({ x }: Point): boolean => Math.abs(x - pool.x) < pool.width / 2;
  const rippleName = `spring/ripple/${Math.floor(timeTicks / 10) % RIPPLE_FRAME_COUNT}`;
  for (const { x, lane } of people.filter(isOverPool)) renderer.drawSprite(rippleName, x, getFloorY(lane) + 2);
  for (const dog of dogs.filter(isOverPool)) {
    const { x, y, vx, lane, state } = dog;
    const willSink = state === 'fresh' || (state === 'loose' && !predictLandingHead(people, dog, vx, gravity));
    if (!willSink) continue;
    renderer.drawSprite(rippleName, x, getFloorY(lane));
    renderer.drawSprite('fx/alert', x, Math.max(getFloorY(lane) + 14, y - 30) - 4 * getPulse(context));
  }
}
