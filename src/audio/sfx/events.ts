// Maps game events to sound effects. EVENT_SOUNDS is exhaustive, so a new event type doesn't compile without an entry.

import { clamp } from '../../core/math.ts';
import { MAX_THROW_SPEED } from '../../sim/commands.ts';
import { type EventType, type GameEvent, isCloseCall } from '../../sim/events.ts';
import { FIELD_WIDTH } from '../../sim/field.ts';
import type { LossCause } from '../../sim/ids.ts';
import { MUSICAL_SCALES, OCTAVE_SEMITONES, parsePitch } from '../pitch.ts';
import { createSpeech, GRUNT_TONES } from './grunts.ts';
import { MOVE_TONES } from './moves.ts';
import { createGlide, createMelody, createNoise, delayTones, type SoundEffect, type SynthTone } from './tone.ts';

const SILENT = 'silent';
const PRIORITIES = { low: 0, normal: 1, high: 2 };
const MAX_PAN = 0.7;
const RANDOM_DETUNE_CENTS = 70;
/** Small enough that consecutive scale degrees stay in pitch order. */
const IN_KEY_RANDOM_DETUNE_CENTS = 10;
const MAJOR_TRIAD = [0, 4, 7];
const MAX_SCALE_INDEX = 21;
/** Deliveries of more dogs than this sound the same. */
const MAX_DELIVERY_DOG_COUNT = 7;

interface EventSound {
  readonly tones: readonly SynthTone[];
  readonly priority: keyof typeof PRIORITIES;
  /** Appended to the effect id, so that different variants of one event type can start simultaneously. */
  readonly variant?: string | number;
  /** Whether the tones are written in C major and transposed to the current tune's key. */
  readonly isInKey?: boolean;
  readonly interruptsId?: string;
}

/** Returns the pitch at `index` in the scale of `intervals` that starts at `rootName` and repeats at each octave. */
function getScalePitch(intervals: readonly number[], rootName: string, index: number): number {
  const clampedIndex = clamp(index, 0, MAX_SCALE_INDEX);
  const octave = Math.floor(clampedIndex / intervals.length);
  return parsePitch(rootName) + OCTAVE_SEMITONES * octave + (intervals[clampedIndex % intervals.length] as number);
}

function getSpeedRatio(speed: number): number {
  return Math.min(speed / MAX_THROW_SPEED, 1);
}

function getMoveVariant({ action, personId }: GameEvent<'warned' | 'acted' | 'foiled'>): string {
  return `${action} ${personId}`;
}

const LOSS_TONES: Readonly<Record<LossCause, readonly SynthTone[]>> = {
  // Imitates a blown raspberry.
  expired: [
    createGlide('saw', [190, 150, 70], 0.42, 0.4, { tremoloHz: 31, holdRatio: 0.7 }),
    createNoise([1500, 400], 0.2, 0.6),
  ],
  // Imitates a plop, a splash, then bubbles.
  sunk: [
    createGlide('sine', [180, 950], 0.11, 0.35, { holdRatio: 0.7 }),
    createNoise([3000, 900], 0.4, 0.5, { delaySeconds: 0.06 }),
    createGlide('sine', [620, 280], 0.45, 0.2, {
      delaySeconds: 0.22,
      vibrato: [12, 500],
      tremoloHz: 12,
      holdRatio: 0.6,
    }),
  ],
  // Imitates a splat, then escaping air.
  shot: [
    createNoise([1600, 300], 0.2, 1),
    createGlide('pulse-12', [900, 1100, 240], 0.45, 0.14, { delaySeconds: 0.1, vibrato: [24, 150], holdRatio: 0.7 }),
  ],
  'blown-up': [createNoise([1400, 250, 90], 0.7, 1.5, { resonance: 0.6 }), createGlide('bass', [150, 38], 0.45, 0.3)],
  // Imitates crunching, then a gulp.
  eaten: [
    createNoise([1900, 1100], 0.3, 1, { tremoloHz: 10, holdRatio: 0.8 }),
    createGlide('triangle', [480, 140, 380], 0.2, 0.3, { delaySeconds: 0.34, holdRatio: 0.75 }),
  ],
};

const FANFARE_TONES = [
  createMelody('pulse-25', 'g5 g5 g5 c6 g5 e6', 0.085, 0.45, 0.15, { vibrato: [7, 15], holdRatio: 0.5 }),
  createMelody('square', 'e5 e5 e5 g5 e5 c6', 0.085, 0.45, 0.09, { holdRatio: 0.5 }),
];

function createLandingSound({ kind, towerLevel, isSpecial, isLongShot }: GameEvent<'landed'>): EventSound {
  const pitch = getScalePitch(MUSICAL_SCALES.major, 'c5', towerLevel - 1);
  const tones = [
    createNoise([1500, 500], 0.07, 0.6),
    createMelody('square', [pitch, pitch + OCTAVE_SEMITONES], 0.05, 0.26, 0.19),
  ];
  // Only the bottom dog touches the head, and a grunt would mask the ascending notes of higher levels.
  if (towerLevel === 1) tones.push(...delayTones(0.09, ...GRUNT_TONES[kind]));
  if (isSpecial || isLongShot)
    tones.push(createMelody('bell', 'g6 c7 e7 g7', 0.045, 0.25, 0.08, { delaySeconds: 0.14 }));
  return { tones, priority: 'normal', variant: towerLevel, isInKey: true };
}

/** A cash-register sound. Each dog adds an arpeggio note; 3 dogs add a bass line, and 4 add crowd noise. */
function createDeliverySound({ dogs }: GameEvent<'delivered'>): EventSound | typeof SILENT {
  if (dogs.length === 0) return SILENT;
  const dogCount = Math.min(dogs.length, MAX_DELIVERY_DOG_COUNT);
  const arpeggio = Array.from({ length: dogCount + 2 }, (_, index) => getScalePitch(MAJOR_TRIAD, 'c5', index));
  const stepSeconds = 0.06;
  const topNoteSeconds = stepSeconds * (arpeggio.length - 1);
  const tones = [
    createNoise([5000], 0.07, 0.4),
    createMelody('pulse-25', arpeggio, stepSeconds, 0.2 + dogCount * 0.08, 0.14 + dogCount * 0.008),
    createMelody('bell', 'g6 c7', 0.06, 0.4, 0.09, { delaySeconds: topNoteSeconds }),
  ];
  if (dogCount >= 3) tones.push(createMelody('bass', 'c3 g3 c4', topNoteSeconds / 2, 0.5, 0.16));
  if (dogCount >= 4) {
    const envelope = { delaySeconds: topNoteSeconds, attackSeconds: 0.15, holdRatio: 0.4 };
    tones.push(createNoise([900, 1700, 1300], dogCount * 0.24, 0.4, envelope));
  }
  if (dogs.some((dog) => dog.isSpecial)) tones.push(...delayTones(topNoteSeconds + 0.15, ...FANFARE_TONES));
  return { tones, priority: 'normal', variant: dogCount, isInKey: true };
}

type EventSoundEntry<Type extends EventType> = typeof SILENT | ((event: GameEvent<Type>) => EventSound | typeof SILENT);

const EVENT_SOUNDS: { readonly [Type in EventType]: EventSoundEntry<Type> } = {
  appeared: ({ isSpecial }) =>
    isSpecial
      ? { tones: FANFARE_TONES, priority: 'high', variant: 'special', isInKey: true }
      : { tones: [createGlide('triangle', [320, 1150], 0.1, 0.24, { holdRatio: 0.6 })], priority: 'normal' },
  grabbed: (event) => {
    const grabTone = createGlide('pulse-25', [620, 1250, 1000], 0.09, 0.17, { holdRatio: 0.6 });
    const rescueTone = createGlide('sine', [1300, 2100, 900], 0.3, 0.12, { delaySeconds: 0.08, holdRatio: 0.6 });
    return { tones: isCloseCall(event) ? [grabTone, rescueTone] : [grabTone], priority: 'normal' };
  },
  released: ({ isThrown, speed }) => ({
    tones: isThrown
      ? [
          createNoise([600, 1800 + 2400 * getSpeedRatio(speed), 900], 0.26, 0.7, {
            attackSeconds: 0.04,
            holdRatio: 0.4,
            resonance: 2,
          }),
          createGlide('sine', [500, 900 + 900 * getSpeedRatio(speed)], 0.22, 0.1, { holdRatio: 0.5 }),
        ]
      : [createGlide('triangle', [720, 420], 0.08, 0.2, { holdRatio: 0.5 })],
    priority: 'normal',
  }),
  bounced: ({ speed }) => {
    const gain = 0.1 + 0.2 * getSpeedRatio(speed);
    const tones = [createGlide('bass', [300, 110, 150], 0.13, gain), createNoise([1700, 600], 0.07, gain * 3)];
    return { tones, priority: 'low' };
  },
  landed: createLandingSound,
  slipped: ({ riderCount }) => {
    const slipTone = createGlide('sine', [1500, 1250, 420], 0.36, 0.17, { vibrato: [13, 45], holdRatio: 0.7 });
    const collapseTone = createMelody('triangle', 'a5 e5 f5 c5 d5 g4', 0.05, 0.1, 0.16);
    return { tones: riderCount >= 3 ? [slipTone, collapseTone] : [slipTone], priority: 'normal' };
  },
  countdown: ({ count }) => {
    const pitch = parsePitch('f6') - 4 * count;
    const tones = [
      createMelody('square', count > 1 ? [pitch] : [pitch, pitch, pitch], 0.09, 0.11, 0.18, { holdRatio: 0.6 }),
    ];
    return { tones, priority: 'high', variant: count, isInKey: true };
  },
  rode: ({ isSpecial }) => ({
    tones: [createMelody('sine', isSpecial ? 'g6 c7' : 'g6', 0.03, 0.06, 0.06)],
    priority: 'low',
  }),
  delivered: createDeliverySound,
  lost: ({ cause, isBonus }) => ({ tones: LOSS_TONES[cause], priority: isBonus ? 'low' : 'high', variant: cause }),
  tidied: () => ({ tones: [createNoise([1200, 4200], 0.16, 0.35, { attackSeconds: 0.04 })], priority: 'low' }),
  // People arrive every second or two, so only the kinds that affect play have an arrival sound.
  arrived: ({ kind }) => {
    if (kind === 'cop') {
      return { tones: [createMelody('triangle', 'a5 f5 a5 f5', 0.16, 0.2, 0.14)], priority: 'normal', isInKey: true };
    }
    return kind === 'shiba' || kind === 'muncher'
      ? { tones: GRUNT_TONES[kind], priority: 'normal', variant: kind }
      : SILENT;
  },
  warned: (event) => ({ tones: MOVE_TONES[event.action].warning, priority: 'high', variant: getMoveVariant(event) }),
  acted: (event) => ({
    tones: MOVE_TONES[event.action].action,
    priority: event.personId === null ? 'high' : 'normal',
    variant: getMoveVariant(event),
    // Hazards of one kind share an effect id, so one steam vent's action must not interrupt another's warning.
    interruptsId: event.personId === null ? undefined : `warned ${getMoveVariant(event)}`,
  }),
  foiled: (event) => ({
    tones: [createSpeech(['ah', 'oh', 'oo'], event.action === 'eat' ? [700, 820, 480] : [190, 175, 110], 0.42)],
    priority: 'normal',
    interruptsId: `warned ${getMoveVariant(event)}`,
  }),
  rubbed: ({ progress }) => ({
    tones: [createSpeech(['ee', 'eh'], [300 + 300 * progress, 240 + 260 * progress], 0.09)],
    priority: 'normal',
  }),
  tickled: () => ({
    tones: [
      createSpeech(['ee', 'ah', 'ah', 'oh'], [480, 420, 300, 200], 0.8, {
        delaySeconds: 0.6,
        tremoloHz: 9,
        holdRatio: 0.8,
        gain: 0.65,
      }),
    ],
    priority: 'normal',
  }),
  // The landing, ride or delivery that earned the points has its own sound.
  scored: ({ reason }) =>
    reason === 'height'
      ? {
          tones: [createMelody('bell', 'c6 g6 c7', 0.07, 0.35, 0.16, { delaySeconds: 0.2 })],
          priority: 'normal',
          isInKey: true,
        }
      : SILENT,
  'life-lost': ({ lives }) => ({
    tones: [
      createMelody('saw', lives === 1 ? 'bb4 e4 bb4 e4' : 'bb4 e4', 0.17, 0.42, 0.2, {
        vibrato: [7, 40],
        holdRatio: 0.5,
      }),
      createGlide('bass', [130, 55], 0.3, 0.22),
    ],
    priority: 'high',
    isInKey: true,
  }),
  'life-gained': () => ({
    tones: [createMelody('square', 'f5 a5 c6 g5 b5 d6 c6 g6', 0.07, 0.4, 0.16)],
    priority: 'high',
    isInKey: true,
  }),
  multiplied: ({ multiplier }) => {
    const pitch = getScalePitch(MUSICAL_SCALES.major, 'g4', multiplier);
    const tone =
      multiplier > 1
        ? createMelody('pulse-12', [pitch, pitch + 7, pitch + OCTAVE_SEMITONES], 0.05, 0.2, 0.16, {
            delaySeconds: 0.25,
          })
        : createGlide('pulse-12', [900, 110], 0.45, 0.28, { tremoloHz: 20, holdRatio: 0.7 });
    return { tones: [tone], priority: 'normal', isInKey: true };
  },
  downpour: () => ({
    tones: [
      createNoise([900, 200, 320, 110], 1.8, 2, { tremoloHz: 11, holdRatio: 0.4 }),
      createGlide('pulse-25', [500, 1000, 500, 1000, 500, 1200], 1.3, 0.14, { holdRatio: 0.85 }),
    ],
    priority: 'high',
  }),
  'clock-ticked': ({ secondsLeft }) => ({
    tones: [createMelody('bell', secondsLeft <= 3 ? 'a6' : 'd6', 0, 0.2, 0.22), createNoise([2500], 0.03, 0.5)],
    priority: 'high',
    isInKey: true,
  }),
  towered: SILENT,
  // The app plays a sting that depends on the result.
  ended: SILENT,
};

/** Returns undefined for a silent event. `transposition` is in semitones, and applies only to in-key sounds. */
export function eventToSoundEffect(event: GameEvent, transposition = 0): SoundEffect | undefined {
  const entry = EVENT_SOUNDS[event.type] as EventSoundEntry<EventType>;
  const sound = typeof entry === 'function' ? entry(event) : SILENT;
  if (sound === SILENT) return undefined;
  const jitter = Math.random() * 2 - 1;
  return {
    tones: sound.tones,
    id: `${event.type} ${sound.variant ?? ''}`,
    priority: PRIORITIES[sound.priority],
    pan: MAX_PAN * clamp((2 * event.x) / FIELD_WIDTH - 1, -1, 1),
    detuneCents: sound.isInKey
      ? transposition * 100 + jitter * IN_KEY_RANDOM_DETUNE_CENTS
      : jitter * RANDOM_DETUNE_CENTS,
    interruptsId: sound.interruptsId,
  };
}
