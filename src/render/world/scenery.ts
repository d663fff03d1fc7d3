import { TICK_SECONDS } from '../../core/time.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../sim/field.ts';
import { hashToRatio, modulo } from '../animation.ts';
import { ART_WIDTH, type SceneryProp, UNITS_PER_ART_PIXEL } from '../atlas-format.ts';
import type { ScenerySprite } from '../canvas/sprite-renderer.ts';
import type { DrawLayer } from '../effects/effect-state.ts';
import type { RenderContext } from '../render-context.ts';

const DEFAULT_TICKS_PER_FRAME = 12;
const SPACE_COLOUR = '#171238';
/** Above the backdrop, the sky fades to SPACE_COLOUR over SKY_BAND_COUNT bands of this height. */
const SKY_BAND_UNITS = 36;
const SKY_BAND_COUNT = 12;
const SPRITES_PER_SKY_BAND = 3;

function getFrameIndex({ snapshot, timeTicks, reducedMotion }: RenderContext, prop: SceneryProp): number {
  const { frameCount, ticksPerFrame = DEFAULT_TICKS_PER_FRAME, hazardGroups = 1 } = prop;
  const framesPerGroup = frameCount / hazardGroups;
  const groupIndex = Math.round((((snapshot.hazards[0]?.level ?? 0) + 1) / 2) * (hazardGroups - 1));
  return groupIndex * framesPerGroup + (reducedMotion ? 0 : Math.floor(timeTicks / ticksPerFrame) % framesPerGroup);
}

/** Returns the sprites of the props in `layer`, from back to front. */
function listScenerySprites(context: RenderContext, layer: DrawLayer): ScenerySprite[] {
  const sprites: ScenerySprite[] = [];
  context.renderer.assets.city.scenery.forEach((prop, index) => {
    if ((prop.front ? 'front' : 'back') !== layer) return;
    const { y, drift = 0, wrap = ART_WIDTH } = prop;
    const name = `scenery/${index}/${getFrameIndex(context, prop)}`;
    const unwrappedX = prop.x + (context.reducedMotion ? 0 : drift * context.timeTicks * TICK_SECONDS);
    if (prop.tiled) {
      for (let x = modulo(unwrappedX, wrap) - wrap; x < ART_WIDTH + wrap / 2; x += wrap) sprites.push({ name, x, y });
    } else {
      const minX = (ART_WIDTH - wrap) / 2;
      sprites.push({ name, x: drift ? minX + modulo(unwrappedX - minX, wrap) : prop.x, y });
    }
  });
  return sprites;
}

/** Draws the visible bands above the backdrop: clouds in the lower ones, and stars in the higher ones. */
function drawUpperSky({ renderer, snapshot: { cameraY }, timeTicks }: RenderContext): void {
  const firstBandIndex = Math.max(0, Math.floor((cameraY - FIELD_HEIGHT) / SKY_BAND_UNITS));
  const lastBandIndex = Math.ceil(cameraY / SKY_BAND_UNITS);
  for (let bandIndex = firstBandIndex; bandIndex <= lastBandIndex; bandIndex++) {
    const bottomY = FIELD_HEIGHT + bandIndex * SKY_BAND_UNITS;
    const centreY = bottomY + SKY_BAND_UNITS / 2;
    renderer.fillRect(0, bottomY, FIELD_WIDTH, SKY_BAND_UNITS, renderer.assets.city.sky);
    renderer.fillRect(0, bottomY, FIELD_WIDTH, SKY_BAND_UNITS, SPACE_COLOUR, Math.min(1, bandIndex / SKY_BAND_COUNT));
    for (let index = 0; index < SPRITES_PER_SKY_BAND; index++) {
      if (bandIndex > SKY_BAND_COUNT / 2) {
        renderer.drawSprite(`fx/sparkle/${index}`, hashToRatio(bandIndex * 7 + index) * FIELD_WIDTH, centreY);
      } else if (bandIndex % 2 === 1) {
        const x = modulo(hashToRatio(bandIndex) * FIELD_WIDTH + timeTicks / 8, FIELD_WIDTH + 200) - 140 + index * 30;
        renderer.drawSprite('fx/poof/1', x, centreY - 4 + 4 * (index % 2), { fill: 'white', scaleY: 0.5 });
      }
    }
  }
}

export function drawBackground(context: RenderContext): void {
  if (context.snapshot.cameraY > 0) drawUpperSky(context);
  context.renderer.drawBackdrop(listScenerySprites(context, 'back'));
}

export function drawForeground(context: RenderContext): void {
  for (const { name, x, y } of listScenerySprites(context, 'front')) {
    context.renderer.drawSprite(name, x * UNITS_PER_ART_PIXEL, FIELD_HEIGHT - y * UNITS_PER_ART_PIXEL);
  }
}
