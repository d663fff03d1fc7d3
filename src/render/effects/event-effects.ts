// Maps game events to visual effects.

import { clamp, minBy } from '../../core/math.ts';
import type { Point } from '../../core/point.ts';
import { type EventHandlers, type GameEvent, isCloseCall } from '../../sim/events.ts';
import { DOG_THICKNESS_UNITS, FIELD_HEIGHT, FIELD_WIDTH, getFloorY, LANE_COUNT } from '../../sim/field.ts';
import type { LossCause } from '../../sim/ids.ts';
import type { Snapshot } from '../../sim/snapshot.ts';
import type { Colour } from '../canvas/palette.ts';
import type { Effect, EffectState } from './effect-state.ts';
import {
  createFloatingText,
  createParticles,
  createRisingSprite,
  createSpriteAnimation,
  createStain,
  type ParticleOptions,
} from './effects.ts';

interface EffectContext {
  readonly effects: EffectState;
  /** The snapshot from before the events. */
  readonly previous: Snapshot;
}

interface LossStyle {
  readonly text: string;
  createEffects(position: Point): Effect[];
}

const CONFETTI_COLOURS: readonly Colour[] = ['mustard', 'ketchup', 'relish', 'water', 'pink', 'white'];
const SAUCE_COLOURS: readonly Colour[] = ['mustard', 'mustard', 'ketchup'];
const WRAPPER_COLOURS: readonly Colour[] = ['white', 'white', 'ketchup'];
const BANNER_POSITION: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT * 0.7 };
/** Indexed by the number of dogs delivered together, minus 2. */
const DELIVERY_TEXTS = ['DOUBLE!', 'TRIPLE DECKER!', 'FRANK-TASTIC!', 'TOP DOG!', 'SKYSCRAPER!', 'WIENER TAKES ALL!'];

const LOSS_STYLES: Readonly<Record<LossCause, LossStyle>> = {
  expired: { text: 'SPOILED!', createEffects: createSpoilEffects },
  sunk: {
    text: 'SUNK!',
    createEffects: (position) => [
      createSpriteAnimation('splash', offsetY(position, -8)),
      createDroplets(position, ['water', 'white']),
    ],
  },
  shot: { text: 'SHOT!', createEffects: createExplosionEffects },
  'blown-up': { text: 'BLOWN UP!', createEffects: createExplosionEffects },
  eaten: {
    text: 'EATEN!',
    createEffects: (position) => [
      createSpriteAnimation('dust', position),
      createDroplets(position, ['orange', 'mustard']),
    ],
  },
};

function offsetY({ x, y }: Point, units: number): Point {
  return { x, y: y + units };
}

/** Returns a point behind the nearest head, clear of the tower score above it and the bubble in front of it. */
function getLandingTextPosition({ x, y }: Point, { people }: Snapshot): Point {
  const facing = minBy(people, (person) => Math.abs(person.x - x))?.facing ?? 1;
  return { x: x - facing * 60, y: y - 30 };
}

function createDroplets(position: Point, colours: readonly Colour[]): Effect {
  return createParticles(position, { count: 16, colours, maxSpeed: 320 });
}

/** Only a dog on the ground leaves a stain. */
function createSpoilEffects(position: Point): Effect[] {
  const puff = createSpriteAnimation('poof', position, { tint: 'relish' });
  return position.y < getFloorY(LANE_COUNT) + DOG_THICKNESS_UNITS ? [createStain(offsetY(position, -6)), puff] : [puff];
}

function createExplosionEffects(position: Point): Effect[] {
  return [createSpriteAnimation('boom', position), createDroplets(position, SAUCE_COLOURS)];
}

/** A fresh dog loses its wrapper when it is first grabbed or bounces. */
function addWrapperParticles(event: GameEvent<'grabbed' | 'bounced'>, { effects, previous }: EffectContext): void {
  if (previous.dogs.find(({ id }) => id === event.dogId)?.state !== 'fresh') return;
  effects.add(createParticles(event, { count: 6, colours: WRAPPER_COLOURS, maxSpeed: 150, spread: 2 * Math.PI }));
}

function addDeliveryEffects({ dogs, x, y }: GameEvent<'delivered'>, { effects }: EffectContext): void {
  const dogCount = dogs.length;
  const confetti: ParticleOptions = {
    count: Math.min(70, 4 + 3 * dogCount * dogCount),
    colours: CONFETTI_COLOURS,
    maxSpeed: 220 + 90 * Math.min(7, dogCount),
    // Deliveries happen at the edges, so the confetti is aimed at the centre.
    angle: x < FIELD_WIDTH / 2 ? 0.9 : Math.PI - 0.9,
    spread: 1.3,
    isConfetti: true,
  };
  effects.add(createParticles({ x, y }, confetti));
  const text = DELIVERY_TEXTS[Math.min(dogCount - 2, DELIVERY_TEXTS.length - 1)];
  if (text) effects.add(createFloatingText(text, { x, y: y + 14 }, { colour: dogCount > 3 ? 'pink' : 'white' }, 70), 6);
  if (dogCount >= 3) effects.shakeCamera(Math.min(5, dogCount - 1));
  for (let level = 3; level <= Math.min(dogCount, 8); level++) {
    const position = {
      x: clamp(x + (Math.random() - 0.5) * 300, 20, FIELD_WIDTH - 20),
      y: y + 50 + Math.random() * 50,
    };
    effects.add(createRisingSprite(['fx/star'], position, 40, 1), level * 4);
  }
}

function addScoreEffects(event: GameEvent<'scored'>, { effects, previous }: EffectContext): void {
  if (event.reason === 'ride') return;
  effects.setTrigger('score');
  const text = `+${event.points}`;
  if (event.reason === 'landing') {
    effects.add(createFloatingText(text, getLandingTextPosition(event, previous), {}, 36));
  } else if (event.reason === 'height') {
    effects.add(createParticles(event, { count: 14, colours: CONFETTI_COLOURS, maxSpeed: 260, isConfetti: true }));
  } else {
    effects.add(createFloatingText(text, offsetY(event, -12), { font: 'big', colour: 'mustard' }, 76));
  }
}

function addFirecrackerEffects({ x }: Point, effects: EffectState): void {
  // The explosions overlap in time, so that they count as one flash for photosensitivity.
  for (let y = getFloorY(2); y < FIELD_HEIGHT; y += 56) {
    effects.add({ ...createSpriteAnimation('boom', { x, y }), layer: 'back' }, y / 40);
  }
  const colours: Colour[] = ['ketchup', 'mustard'];
  effects.add(createParticles({ x, y: 200 }, { count: 30, colours, maxSpeed: 300, spread: 7, isConfetti: true }));
  effects.shakeCamera(5);
}

export const EVENT_EFFECTS: EventHandlers<EffectContext> = {
  appeared: (event, { effects }) => {
    effects.setTrigger('spawn', event.dogId);
    effects.add(createSpriteAnimation('poof', event, { alpha: 0.7 }));
    if (event.isSpecial) effects.add(createFloatingText('SPECIAL x3', offsetY(event, -48), { colour: 'mustard' }, 70));
  },
  grabbed: (event, context) => {
    context.effects.setTrigger('squash', event.dogId);
    addWrapperParticles(event, context);
    if (isCloseCall(event)) context.effects.add(createFloatingText('PHEW!', offsetY(event, 24), { colour: 'relish' }));
  },
  bounced: (event, context) => {
    context.effects.setTrigger('squash', event.dogId);
    context.effects.add(createSpriteAnimation('dust', offsetY(event, -4)));
    addWrapperParticles(event, context);
  },
  landed: (event, { effects }) => {
    effects.setTrigger('squash', event.dogId);
    effects.setTrigger('hit', event.personId);
    const count = 5 + Math.min(8, event.towerLevel);
    effects.add(createParticles(event, { count, colours: SAUCE_COLOURS, maxSpeed: 130 + event.speed / 3 }));
    if (event.isLongShot) effects.add(createFloatingText('LONG SHOT!', offsetY(event, 54), { colour: 'water' }, 70));
    if (event.speed > 400) effects.shakeCamera(2);
  },
  slipped: ({ personId }, { effects }) => effects.setTrigger('drop', personId),
  rode: ({ x, y }, { effects }) => {
    effects.add(createSpriteAnimation('sparkle', { x: x + 56 * (Math.random() - 0.5), y: y + 4 }));
  },
  delivered: addDeliveryEffects,
  scored: addScoreEffects,
  lost: (event, { effects }) => {
    const { text, createEffects } = LOSS_STYLES[event.cause];
    for (const effect of createEffects(event)) effects.add(effect);
    if (!event.isBonus) effects.add(createFloatingText(text, offsetY(event, 26), { colour: 'orange' }, 80));
  },
  tidied: (event, { effects }) => effects.add(createSpriteAnimation('poof', event)),
  'life-lost': (event, { effects }) => {
    effects.setTrigger('lives');
    effects.shakeCamera(4);
    effects.add(createRisingSprite(['fx/ghost/0', 'fx/ghost/1'], event, 130, 1.6));
    if (event.lives === 0) effects.spotlight = { ...offsetY(event, 20), startTicks: effects.timeTicks };
  },
  'life-gained': (event, { effects }) => {
    effects.setTrigger('lives');
    effects.add(createFloatingText('+1 LIFE', offsetY(event, 20), { colour: 'relish' }, 80));
    effects.add(createRisingSprite(['hud/life'], offsetY(event, -50), 70, 2.5));
  },
  rubbed: ({ x, y, progress }, { effects }) => {
    effects.add(createRisingSprite(['fx/heart'], { x: x + 90 * (progress - 0.5), y: y + 60 }, 40, 1.5));
  },
  tickled: (event, { effects }) => {
    effects.add(createParticles(event, { count: 20, colours: ['pink', 'white'], maxSpeed: 280, isConfetti: true }));
  },
  acted: (event, { effects }) => {
    if (event.action === 'firecracker') addFirecrackerEffects(event, effects);
    else if (event.action === 'lurch') effects.shakeCamera(3);
    else if (event.action === 'shoot') effects.setTrigger('fire', event.personId ?? 0);
    else if (event.personId !== null) effects.add(createSpriteAnimation('dust', offsetY(event, 4)));
  },
  foiled: (event, { effects }) => effects.add(createFloatingText('FOILED!', offsetY(event, 90), { colour: 'relish' })),
  multiplied: (event, { effects }) => {
    effects.setTrigger('multiplier');
    if (event.multiplier !== 1) return;
    effects.add(createFloatingText('STREAK OVER', offsetY(event, 46), { colour: 'orange' }, 70));
  },
  downpour: (_, { effects }) => {
    effects.add(createFloatingText('DOWNPOUR!', BANNER_POSITION, { colour: 'water', scale: 3 }, 90));
  },
  'clock-ticked': ({ secondsLeft }, { effects }) => {
    effects.add(createFloatingText(`${secondsLeft}`, BANNER_POSITION, { font: 'big', colour: 'orange', scale: 2 }, 30));
  },
  ended: ({ reason }, { effects }) => {
    if (reason !== 'time') return;
    effects.add(createFloatingText('TIME!', BANNER_POSITION, { colour: 'mustard', scale: 3 }, 90));
  },
};
