import { createFilter, createGain, createPanner, stopSources } from '../nodes.ts';
import { type ArrangedNote, type Arrangement, MIN_PACE_BY_PART, type SynthChannelId } from './arrangement.ts';
import { createPitchedChannel, type SynthChannel } from './channel.ts';
import { createDrumChannel, isDrumId } from './drums.ts';
import { STRAIGHT_SWING_RATIO } from './notation.ts';

/** The delay before playback starts, during which the first notes are scheduled. */
export const MUSIC_LEAD_IN_SECONDS = 0.15;
const HARMONY_POLYPHONY = 3;
const PAN_BY_CHANNEL: Partial<Record<SynthChannelId, number>> = {
  harmony: -0.3,
  arpeggio: 0.45,
  counter: -0.45,
  h: 0.2,
  w: 0.3,
};
const ECHO_CHANNEL_IDS: readonly SynthChannelId[] = ['lead', 'soloist', 'arpeggio'];
const ECHO = { gain: 0.2, pan: 0.5, cutoffHz: 2400 };

/** Plays an arrangement in a loop, timed by the context's clock. */
export class Sequencer {
  readonly #arrangement: Arrangement;
  readonly #output: GainNode;
  readonly #channels = new Map<SynthChannelId, SynthChannel>();
  readonly #sources: AudioScheduledSourceNode[];
  /** The context time that corresponds to offset 0 in the first loop. */
  readonly #originTime: number;
  /** Keeps increasing across loops; index `notes` with it modulo `notes.length`. */
  #nextNoteIndex: number;
  #barIndex = -1;
  #barPace = 0;

  /** Starts the channels at context time `time`, to play from `offsetSeconds` into the tune. */
  constructor(destination: AudioNode, arrangement: Arrangement, time: number, offsetSeconds: number) {
    const { context } = destination;
    const { tune, notes } = arrangement;
    this.#arrangement = arrangement;
    this.#originTime = time + MUSIC_LEAD_IN_SECONDS - offsetSeconds;
    this.#nextNoteIndex = notes.findLastIndex((note) => note.startSeconds < offsetSeconds) + 1;
    this.#output = createGain(context, 10 ** (tune.trimDb / 20));
    this.#output.connect(destination);

    const echo = this.#createEcho();
    for (const { channelId } of notes) {
      if (this.#channels.has(channelId)) continue;
      const channel = isDrumId(channelId)
        ? createDrumChannel(context, channelId)
        : createPitchedChannel(context, tune.instruments[channelId], channelId === 'harmony' ? HARMONY_POLYPHONY : 1);
      channel.output.connect(createPanner(context, PAN_BY_CHANNEL[channelId] ?? 0)).connect(this.#output);
      if (ECHO_CHANNEL_IDS.includes(channelId)) channel.output.connect(echo);
      this.#channels.set(channelId, channel);
    }
    this.#sources = [...this.#channels.values()].flatMap((channel) => channel.sources);
    for (const source of this.#sources) source.start(time);
    this.#sources[0]?.addEventListener('ended', () => this.#output.disconnect());
  }

  /** Schedules the notes that start before `endTime`. Overdue notes are skipped, or they would all play at once. */
  scheduleNotes(endTime: number, pace: number): void {
    const { notes, durationSeconds } = this.#arrangement;
    const { currentTime } = this.#output.context;
    for (; ; this.#nextNoteIndex++) {
      const note = notes[this.#nextNoteIndex % notes.length] as ArrangedNote;
      const loopIndex = Math.floor(this.#nextNoteIndex / notes.length);
      const time = this.#originTime + loopIndex * durationSeconds + note.startSeconds;
      if (time >= endTime) return;
      // `pace` is sampled once a bar, so that parts start and stop only at bar lines.
      if (note.barIndex !== this.#barIndex) this.#barPace = Math.max(pace, 0);
      this.#barIndex = note.barIndex;
      if (time >= currentTime && this.#barPace >= MIN_PACE_BY_PART[note.part]) {
        this.#channels.get(note.channelId)?.playNote(note, time);
      }
    }
  }

  /** Stops playback at `time`, and returns the offset into the tune at that time, in seconds. */
  stop(time: number): number {
    stopSources(this.#output, this.#sources, time);
    return Math.max(0, time - this.#originTime) % this.#arrangement.durationSeconds;
  }

  #createEcho(): AudioNode {
    const { context } = this.#output;
    const { swingRatio, beatsPerMinute } = this.#arrangement.tune;
    // A dotted-eighth delay is off the rhythmic grid of a swung tune, which uses one beat instead.
    const delayBeats = swingRatio === STRAIGHT_SWING_RATIO ? 3 / 4 : 1;
    const delay = context.createDelay();
    delay.delayTime.value = (delayBeats * 60) / beatsPerMinute;
    delay
      .connect(createFilter(context, 'lowpass', ECHO.cutoffHz))
      .connect(createGain(context, ECHO.gain))
      .connect(createPanner(context, ECHO.pan))
      .connect(this.#output);
    return delay;
  }
}
