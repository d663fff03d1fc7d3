// Converts a tune's notation to a list of timed notes.
import { parsePitch, wrapToOctave } from '../pitch.ts';
import type { ChannelNote } from './channel.ts';
import { type Chord, getChordVoicing, getDegreePitch, parseChord } from './chords.ts';
import { type DrumId, isDrumId } from './drums.ts';
import { parseRhythm, repeatBars, splitBars, type TimedToken } from './notation.ts';
import type { InstrumentId, Tune, TuneSection } from './tune.ts';

/** The minimum pace at which each part plays. */
export const MIN_PACE_BY_PART = {
  lead: 0,
  harmony: 0,
  bass: 0,
  drums: 0,
  percussion: 0.15,
  arpeggio: 0.35,
  counter: 0.6,
};

type TunePart = keyof typeof MIN_PACE_BY_PART;
type PitchedPart = Exclude<TunePart, 'drums' | 'percussion'>;

/** The lowest pitch of the octave that contains each part's chord voicings and chord roots. */
const MIN_PITCH_BY_PART: Readonly<Record<PitchedPart, number>> = {
  lead: parsePitch('c5'),
  harmony: parsePitch('a3'),
  bass: parsePitch('c2'),
  arpeggio: parsePitch('g4'),
  counter: parsePitch('c4'),
};

const SLIDE_PREFIX = '/';
const CHORD_TOKEN = 'x';
/** A semitone below the root of the next chord. */
const APPROACH_NOTE_TOKEN = '>';

export type SynthChannelId = InstrumentId | DrumId;

export interface ArrangedNote extends ChannelNote {
  readonly part: TunePart;
  readonly channelId: SynthChannelId;
  readonly barIndex: number;
  /** Measured from the start of the tune. */
  readonly startSeconds: number;
  readonly chord: Chord;
}

export interface Arrangement {
  readonly tune: Tune;
  readonly barCount: number;
  readonly durationSeconds: number;
  /** Sorted by `startSeconds`. */
  readonly notes: readonly ArrangedNote[];
}

export function arrangeTune(tune: Tune): Arrangement {
  const { beatsPerBar, swingRatio, sections } = tune;
  const beatSeconds = 60 / tune.beatsPerMinute;
  const chordBars = sections.flatMap((section) => splitBars(section.chords));
  const chordTokens = parseRhythm(chordBars, beatsPerBar, swingRatio);
  const chords = chordTokens.map(({ token }) => parseChord(token));
  const sectionsByBar = sections.flatMap((section) => splitBars(section.chords).map(() => section));

  function arrangePart(part: TunePart): ArrangedNote[] {
    const bars = sections.flatMap((section) => getPartBars(part, section));
    const notes: ArrangedNote[] = [];
    let chordIndex = 0;
    for (const { token, startBeat, endBeat } of parseRhythm(bars, beatsPerBar, swingRatio)) {
      while (startBeat >= (chordTokens[chordIndex] as TimedToken).endBeat) chordIndex++;
      const chord = chords[chordIndex] as Chord;
      const barIndex = Math.floor(startBeat / beatsPerBar);
      const startSeconds = startBeat * beatSeconds;
      const durationSeconds = (endBeat - startBeat) * beatSeconds;
      const hasSlide = token.startsWith(SLIDE_PREFIX);
      const noteToken = hasSlide ? token.slice(SLIDE_PREFIX.length) : token;
      const addNote = (channelId: SynthChannelId, pitches: readonly number[]): void => {
        notes.push({ part, channelId, barIndex, startSeconds, durationSeconds, pitches, hasSlide, chord });
      };
      if (part === 'drums' || part === 'percussion') {
        for (const letter of noteToken) addNote(parseDrumId(letter), []);
      } else {
        const channelId = part === 'lead' && sectionsByBar[barIndex]?.isSolo ? 'soloist' : part;
        const nextChord = chords[(chordIndex + 1) % chords.length] as Chord;
        addNote(channelId, resolvePitches(noteToken, MIN_PITCH_BY_PART[part], chord, nextChord));
      }
    }
    return notes;
  }

  const parts = Object.keys(MIN_PACE_BY_PART) as TunePart[];
  const notes = parts.flatMap(arrangePart).sort((a, b) => a.startSeconds - b.startSeconds);
  const barCount = chordBars.length;
  return { tune, barCount, durationSeconds: barCount * beatsPerBar * beatSeconds, notes };
}

function getPartBars(part: TunePart, section: TuneSection): string[] {
  const bars = repeatBars(section[part], splitBars(section.chords).length);
  if (part === 'drums') return bars.with(-1, section.fill);
  // A crash cymbal replaces the first percussion token of each section.
  return part === 'percussion' ? bars.with(0, (bars[0] as string).replace(/^\S+/, 'c')) : bars;
}

function parseDrumId(letter: string): DrumId {
  if (!isDrumId(letter)) throw new Error(`parseDrumId: unknown drum letter "${letter}"`);
  return letter;
}

function resolvePitches(token: string, minPitch: number, chord: Chord, nextChord: Chord): number[] {
  if (token === CHORD_TOKEN) return getChordVoicing(chord, minPitch);
  if (token === APPROACH_NOTE_TOKEN) return [wrapToOctave(minPitch, nextChord.root) - 1];
  return [getDegreePitch(chord, token, minPitch) ?? parsePitch(token)];
}
