// Effect factories. Each effect is a closed-form function of its age, so it needs no update step.

import { lerp } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { TICK_SECONDS } from '../../core/time.ts';
import { FIELD_HEIGHT } from '../../sim/field.ts';
import { easeOutBack } from '../animation.ts';
import { COLOURS, type Colour } from '../canvas/palette.ts';
import type { SpriteStyle } from '../canvas/sprite-renderer.ts';
import { drawText, type TextStyle } from '../canvas/text.ts';
import type { Effect } from './effect-state.ts';

const FADE_TICKS = 10;
/** Relative to the camera. Keeps floating text below the HUD. */
const MAX_TEXT_Y = FIELD_HEIGHT - 40;
const TEXT_RISE_UNITS = 18;
const STAIN_TICKS = 300;

const SPRITE_ANIMATIONS = {
  poof: { frameCount: 5, ticksPerFrame: 4 },
  boom: { frameCount: 6, ticksPerFrame: 5 },
  splash: { frameCount: 5, ticksPerFrame: 6 },
  dust: { frameCount: 4, ticksPerFrame: 4 },
  sparkle: { frameCount: 4, ticksPerFrame: 5 },
};

/** `gravity` is in units per second squared, and `drag` is a decay rate per second. */
const CONFETTI_PHYSICS = { durationTicks: 100, gravity: 170, drag: 2.4 };
const DROPLET_PHYSICS = { durationTicks: 32, gravity: 800, drag: 0.5 };

export interface ParticleOptions {
  readonly count: number;
  readonly colours: readonly Colour[];
  /** Units per second. */
  readonly maxSpeed: number;
  /** The central direction of emission, in radians. The default is up. */
  readonly angle?: number;
  /** The angular width of emission, in radians. */
  readonly spread?: number;
  /** Confetti falls slowly and flutters. The default is droplets. */
  readonly isConfetti?: boolean;
}

function getFadeAlpha(ageTicks: number, durationTicks: number): number {
  return Math.min(1, (durationTicks - ageTicks) / FADE_TICKS);
}

/** Plays the sprites `fx/NAME/INDEX` once. */
export function createSpriteAnimation(
  name: keyof typeof SPRITE_ANIMATIONS,
  { x, y }: Point,
  style?: SpriteStyle,
): Effect {
  const { frameCount, ticksPerFrame } = SPRITE_ANIMATIONS[name];
  return {
    durationTicks: frameCount * ticksPerFrame,
    draw({ renderer }, ageTicks) {
      renderer.drawSprite(`fx/${name}/${Math.floor(ageTicks / ticksPerFrame)}`, x, y, style);
    },
  };
}

export function createParticles({ x, y }: Point, options: ParticleOptions): Effect {
  const { count, colours, maxSpeed, angle = Math.PI / 2, spread = 2.6, isConfetti } = options;
  const { durationTicks, gravity, drag } = isConfetti ? CONFETTI_PHYSICS : DROPLET_PHYSICS;
  const particles = Array.from({ length: count }, (_, index) => {
    const direction = angle + spread * (Math.random() - 0.5);
    const speed = maxSpeed * lerp(0.3, 1, Math.random());
    return {
      vx: speed * Math.cos(direction),
      vy: speed * Math.sin(direction),
      cssColour: COLOURS[colours[index % colours.length] ?? 'white'],
      lifetimeTicks: durationTicks * lerp(0.6, 1, Math.random()),
    };
  });
  return {
    durationTicks,
    draw({ renderer }, ageTicks) {
      // Projectile motion with linear drag.
      const seconds = ageTicks * TICK_SECONDS;
      const dampedSeconds = (1 - Math.exp(-drag * seconds)) / drag;
      const fallDistance = (gravity * (seconds - dampedSeconds)) / drag;
      for (const { vx, vy, cssColour, lifetimeTicks } of particles) {
        if (ageTicks > lifetimeTicks) continue;
        const height = lifetimeTicks - ageTicks < 6 ? 2 : 4;
        const width = isConfetti ? 2 + 2 * (Math.floor(ageTicks / 7 + lifetimeTicks) % 3) : height;
        renderer.fillRect(x + vx * dampedSeconds, y + vy * dampedSeconds - fallDistance, width, height, cssColour);
      }
    },
  };
}

/** Text that scales in, rises and fades out. */
export function createFloatingText(text: string, { x, y }: Point, style: TextStyle, durationTicks = 50): Effect {
  return {
    durationTicks,
    draw({ renderer, snapshot, reducedMotion }, ageTicks) {
      const startY = Math.min(y, snapshot.cameraY + MAX_TEXT_Y - TEXT_RISE_UNITS);
      const textY = startY + TEXT_RISE_UNITS * (1 - Math.exp(-ageTicks / 12));
      const scale = (style.scale ?? 1) * (reducedMotion ? 1 : easeOutBack(ageTicks, 8));
      drawText(renderer, text, x, textY, { ...style, scale, alpha: getFadeAlpha(ageTicks, durationTicks) });
    },
  };
}

/** A sprite that rises, sways and fades out while it cycles through `names`. */
export function createRisingSprite(
  names: readonly string[],
  { x, y }: Point,
  durationTicks: number,
  unitsPerTick: number,
): Effect {
  return {
    durationTicks,
    draw({ renderer }, ageTicks) {
      const name = names[Math.floor(ageTicks / 10) % names.length] ?? '';
      const alpha = getFadeAlpha(ageTicks, durationTicks);
      renderer.drawSprite(name, x + 6 * Math.sin(ageTicks / 9), y + ageTicks * unitsPerTick, { alpha });
    },
  };
}

/** A stain with a circling fly, where a dog spoiled. */
export function createStain({ x, y }: Point): Effect {
  return {
    durationTicks: STAIN_TICKS,
    layer: 'back',
    draw({ renderer }, ageTicks) {
      // The alpha drops to 0.4 early, so that the stain isn't mistaken for a dog.
      const alpha = Math.min(Math.max(0.4, 1 - ageTicks / 40), (STAIN_TICKS - ageTicks) / 100);
      renderer.drawSprite('fx/splat', x, y, { alpha });
      const flyName = `fx/fly/${Math.floor(ageTicks / 3) % 2}`;
      renderer.drawSprite(flyName, x + 18 * Math.sin(ageTicks / 11), y + 18 + 6 * Math.sin(ageTicks / 4), { alpha });
    },
  };
}
