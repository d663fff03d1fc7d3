import { MODES } from '../../content/modes/index.ts';
import { MAX_LIVES } from '../../content/run-settings.ts';
import { getNextTrophy, getTrophyScores } from '../../content/trophies.ts';
import { formatClock } from '../../core/time.ts';
import type { RunConfig } from '../../sim/config.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../sim/field.ts';
import { COLOURS } from '../canvas/palette.ts';
import { drawText } from '../canvas/text.ts';
import type { RenderContext } from '../render-context.ts';

const ROW_Y = FIELD_HEIGHT - 12;
const SCORE_X = 40;
/** Leaves the top right corner free for the pause button. */
const RIGHT_X = FIELD_WIDTH - 52;
const LIFE_SPACING_UNITS = 30;
const BOUNCE_TICKS = 14;
const LOW_TIME_SECONDS = 15;

/** Returns the displacement of an element whose value changed `ageTicks` ago. */
function getBounceOffset({ reducedMotion }: RenderContext, ageTicks: number, amplitudeUnits: number): number {
  return reducedMotion ? 0 : amplitudeUnits * Math.sin(Math.PI * Math.min(1, ageTicks / BOUNCE_TICKS));
}

/** Draws the next trophy, and a vertical bar of the progress from the previous one. */
function drawTrophyProgress({ renderer, snapshot: { score } }: RenderContext, { city, mode }: RunConfig): void {
  const next = getNextTrophy(city, mode, score);
  const previousScore = getTrophyScores(city, mode).findLast((minScore) => minScore <= score) ?? 0;
  const progress = next ? (score - previousScore) / (next.score - previousScore) : 1;
  renderer.drawSprite(`hud/trophy/${next?.trophy ?? 'gold'}`, 13, ROW_Y);
  renderer.fillRect(24, ROW_Y - 11, 8, 22, COLOURS.ink);
  renderer.fillRect(26, ROW_Y - 9, 4, Math.round(18 * progress), COLOURS.mustard);
}

function drawScore(context: RenderContext): void {
  const { renderer, effects } = context;
  const y = ROW_Y - 1 - getBounceOffset(context, effects.getTicksSince('score'), 3);
  drawText(renderer, `${Math.round(effects.displayedScore)}`, SCORE_X, y, { font: 'big', anchor: 0 });
}

function drawLives(context: RenderContext, lives: number): void {
  const bounceOffset = getBounceOffset(context, context.effects.getTicksSince('lives'), 6);
  for (let index = 0; index < MAX_LIVES; index++) {
    const x = RIGHT_X - (MAX_LIVES - index - 0.5) * LIFE_SPACING_UNITS;
    const y = ROW_Y - (index === lives || index === lives - 1 ? bounceOffset : 0);
    context.renderer.drawSprite(index < lives ? 'hud/life' : 'hud/life-lost', x, y);
  }
}

function drawClockAndMultiplier(context: RenderContext, secondsLeft: number): void {
  const { renderer, snapshot, effects } = context;
  const seconds = Math.ceil(secondsLeft);
  const isTimeLow = seconds <= LOW_TIME_SECONDS;
  drawText(renderer, formatClock(seconds), RIGHT_X, ROW_Y, { anchor: 1, colour: isTimeLow ? 'orange' : 'white' });
  renderer.drawSprite('hud/clock', RIGHT_X - 62, ROW_Y);
  const colour = isTimeLow ? 'water' : snapshot.multiplier > 1 ? 'mustard' : 'white';
  const y = ROW_Y - 1 - getBounceOffset(context, effects.getTicksSince('multiplier'), 8);
  drawText(renderer, `x${snapshot.multiplier}`, RIGHT_X - 82, y, { font: 'big', anchor: 1, colour });
}

function drawTowerHeight({ renderer, snapshot }: RenderContext): void {
  const levelCount = Math.max(0, ...snapshot.dogs.map(({ towerLevel }) => towerLevel));
  drawText(renderer, `NOW ${levelCount} HIGH`, RIGHT_X, ROW_Y, { anchor: 1 });
}

function drawRivalGap({ renderer, snapshot }: RenderContext, rivalScore: number): void {
  const lead = snapshot.score - Math.round(rivalScore);
  const text = lead === 0 ? 'LEVEL' : `${Math.abs(lead)} ${lead > 0 ? 'AHEAD' : 'BEHIND'}`;
  drawText(renderer, text, 0, ROW_Y - 26, { anchor: 0, hasBackground: true, colour: lead < 0 ? 'orange' : 'relish' });
}

export function drawHud(context: RenderContext, config: RunConfig): void {
  const { snapshot, frame } = context;
  drawTrophyProgress(context, config);
  drawScore(context);
  if (snapshot.lives !== null) drawLives(context, snapshot.lives);
  if (snapshot.secondsLeft !== null) drawClockAndMultiplier(context, snapshot.secondsLeft);
  if (MODES[config.mode].scoreUnit === 'levels') drawTowerHeight(context);
  if (frame.rivalScore !== undefined) drawRivalGap(context, frame.rivalScore);
}
