import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReplay } from '../../src/formats/replay/replay-file.ts';
import { parseSaveFile, serializeSaveFile } from '../../src/formats/save-file.ts';
import { DOCUMENT_VARIANTS } from '../support/document-variants.ts';
import { readFixtureText } from '../support/release-1-fixtures.ts';

const sampleText = readFileSync('test/fixtures/samples/save-v2.json', 'utf8');
const { save } = parseSaveFile(readFixtureText('exports/heads-up-hot-dogs-save.json')).value;
const replays = ['new-york-2310', 'philadelphia-10575'].map(
  (name) => parseReplay(readFixtureText(`exports/hot-dogs-tour-${name}.replay.json`)).value,
);

test.each(['as it is', ...Object.keys(DOCUMENT_VARIANTS)])(
  "the version 2 sample holds release 1's profile and its two best replays, %s",
  (variant) => {
    expect(parseSaveFile(DOCUMENT_VARIANTS[variant]?.(sampleText) ?? sampleText).value).toEqual({ save, replays });
  },
);

test('a replay that would take the file past a limit is left out, and the others are kept', () => {
  const [chunk] = replays[0].chunks;
  const tooLarge = [
    { ...chunk, data: new Uint8Array(25 * 2 ** 20) },
    { ...chunk, size: 129 * 2 ** 20 },
  ].map((largeChunk) => ({ ...replays[0], chunks: [largeChunk] }));
  const { text, replayCount } = serializeSaveFile(save, [replays[0], ...tooLarge, replays[1]]);
  expect(replayCount).toBe(2);
  expect(parseSaveFile(text).value.replays).toEqual(replays);
});

test('a name whose accents were split from their letters opens as it was written', () => {
  const name = { value: 'é'.repeat(20), at: 1 };
  const text = JSON.stringify({ format: 'heads-up-hot-dogs-save', version: 1, options: { name } });
  expect(parseSaveFile(text.normalize('NFD')).value.save.options.name.value).toBe(name.value);
});
