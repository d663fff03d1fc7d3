// Web Audio node helpers shared by the music, the sound effects and the mixer.

/** The time constant of a gain change that is imperceptibly short but causes no click. */
export const DECLICK_SECONDS = 0.008;
/** Ten time constants, after which a fade-out is inaudible. */
const FADE_OUT_SECONDS = DECLICK_SECONDS * 10;

export function createGain(context: BaseAudioContext, gain: number): GainNode {
  const node = context.createGain();
  node.gain.value = gain;
  return node;
}

export function createPanner(context: BaseAudioContext, pan: number): StereoPannerNode {
  const node = context.createStereoPanner();
  node.pan.value = pan;
  return node;
}

export function createFilter(
  context: BaseAudioContext,
  type: BiquadFilterType,
  frequencyHz: number,
  q = 1,
): BiquadFilterNode {
  const node = context.createBiquadFilter();
  node.type = type;
  node.frequency.value = frequencyHz;
  node.Q.value = q;
  return node;
}

/** Fades `output` out from `time`, then stops `sources`. */
export function stopSources(output: GainNode, sources: readonly AudioScheduledSourceNode[], time: number): void {
  output.gain.setTargetAtTime(0, time, DECLICK_SECONDS);
  for (const source of sources) source.stop(time + FADE_OUT_SECONDS);
}
