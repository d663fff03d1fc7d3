// Renders every tune, the sound effects and the stress mix to out/audio/*.wav, and prints their levels.
import { mkdir, writeFile } from 'node:fs/promises';
import { arrangeTune } from '../src/audio/music/arrangement.ts';
import { loadTune, TUNE_IDS } from '../src/audio/music/tunes/index.ts';
import { getPeakDb, getRmsDb, RENDER_SAMPLE_RATE_HZ, type StereoSamples } from './audio/analysis.ts';
import { launchAudioBrowser } from './audio/browser.ts';

const OUTPUT_DIRECTORY = 'out/audio';
const WAV_HEADER_BYTES = 44;
const FRAME_BYTES = 4;

/** Encodes 16-bit stereo PCM. */
function encodeWav([left, right]: StereoSamples): Buffer {
  const buffer = Buffer.alloc(WAV_HEADER_BYTES + left.length * FRAME_BYTES);
  buffer.write('RIFF....WAVEfmt ');
  buffer.writeUInt32LE(buffer.length - 8, 4);
  buffer.writeUInt32LE(16, 16);
  buffer.writeUInt16LE(1, 20);
  buffer.writeUInt16LE(2, 22);
  buffer.writeUInt32LE(RENDER_SAMPLE_RATE_HZ, 24);
  buffer.writeUInt32LE(RENDER_SAMPLE_RATE_HZ * FRAME_BYTES, 28);
  buffer.writeUInt16LE(FRAME_BYTES, 32);
  buffer.writeUInt16LE(16, 34);
  buffer.write('data', 36);
  buffer.writeUInt32LE(buffer.length - WAV_HEADER_BYTES, 40);
  for (const [channelIndex, samples] of [left, right].entries()) {
    for (const [frameIndex, sample] of samples.entries()) {
      buffer.writeInt16LE(Math.round(sample * 32_767), WAV_HEADER_BYTES + frameIndex * FRAME_BYTES + channelIndex * 2);
    }
  }
  return buffer;
}

async function saveAudio(name: string, audio: StereoSamples): Promise<void> {
  console.log(`${name.padEnd(16)} level ${getRmsDb(audio).toFixed(1)} dB, peak ${getPeakDb(audio).toFixed(1)} dB`);
  await writeFile(`${OUTPUT_DIRECTORY}/${name}.wav`, encodeWav(audio));
}

await mkdir(OUTPUT_DIRECTORY, { recursive: true });
await using browser = await launchAudioBrowser();
const harness = await browser.openHarness();
for (const tuneId of TUNE_IDS) {
  const { durationSeconds } = arrangeTune(await loadTune(tuneId));
  const audio = await harness.evaluate(
    ({ renderAudio }, args) => renderAudio(args.durationSeconds, { tuneId: args.tuneId }),
    { tuneId, durationSeconds },
  );
  await saveAudio(tuneId, audio);
}
await saveAudio('effects', await harness.evaluate(({ renderAllEffects }) => renderAllEffects()));
await saveAudio('stress-mix', await harness.evaluate(({ renderStressMix }) => renderStressMix()));
