// Level measurements of rendered audio. Runs in both Node and the browser.

export const RENDER_SAMPLE_RATE_HZ = 32_000;
/** Roughly the integration time of loudness perception for a short sound. */
const WINDOW_SECONDS = 0.05;

export type StereoSamples = readonly [left: Float32Array, right: Float32Array];

export function sliceAudio([left, right]: StereoSamples, startSeconds: number, endSeconds = Infinity): StereoSamples {
  const range = [startSeconds * RENDER_SAMPLE_RATE_HZ, endSeconds * RENDER_SAMPLE_RATE_HZ];
  return [left.subarray(...range), right.subarray(...range)];
}

/** Returns the peak level in dBFS. */
export function getPeakDb(channels: readonly Float32Array[]): number {
  let peak = 0;
  for (const samples of channels) for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  return 20 * Math.log10(peak);
}

/** Returns the root-mean-square level in dBFS. */
export function getRmsDb(channels: readonly Float32Array[]): number {
  let power = 0;
  for (const samples of channels) for (const sample of samples) power += sample ** 2 / samples.length;
  return 10 * Math.log10(power / channels.length);
}

/** Returns the RMS level of each consecutive window of `WINDOW_SECONDS`. */
export function getWindowedRmsDb(audio: StereoSamples): number[] {
  const windowCount = Math.floor(audio[0].length / RENDER_SAMPLE_RATE_HZ / WINDOW_SECONDS);
  return Array.from({ length: windowCount }, (_, index) =>
    getRmsDb(sliceAudio(audio, index * WINDOW_SECONDS, (index + 1) * WINDOW_SECONDS)),
  );
}
