// The replay file: ASCII JSON in which white space is insignificant, so that mailers and editors can't damage it.
import * as v from 'valibot';
import { computeChecksum } from '../../core/hash.ts';
import type { Result } from '../../core/result.ts';
import { createFailure, createSuccess } from '../../core/result.ts';
import type { Dictionary } from '../../core/schema.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { DocumentError, DocumentType } from '../document.ts';
import { getFormatName, parseDocument, readDocumentText } from '../document.ts';
import { isUnknownId } from '../run-codecs.ts';
import { inflateChunk } from './chunk.ts';
import { type ChunkLimit, findExceededLimit } from './chunk-limits.ts';
import type { Replay, ReplaySummary } from './replay.ts';
import {
  createReplayCodec,
  MAX_MARK_COUNT,
  MAX_REPLAY_FILE_BYTES,
  MAX_REPLAY_TICKS,
  MAX_UNPACKED_BYTES,
  TICKS_PER_CHUNK,
} from './replay.ts';

export const REPLAY_DOCUMENT: DocumentType = { kind: 'replay', version: 1, maxBytes: MAX_REPLAY_FILE_BYTES };

export type ReplayFileError =
  | DocumentError
  | { readonly code: 'unpacked-too-large' | 'too-long' | 'too-many-marks' }
  | { readonly code: 'unknown-id' | 'invalid-field'; readonly path: string }
  | {
      readonly code: 'length-mismatch';
      readonly path: string;
      readonly length: number;
      readonly expectedLength: number;
      readonly tickCount: number;
    }
  | { readonly code: 'checksum-mismatch' | 'chunk-too-large' | 'invalid-chunk'; readonly startSecond: number }
  | { readonly code: 'chunk-over-limit'; readonly startSecond: number; readonly limit: ChunkLimit };

const FILE_CODEC = createReplayCodec({
  schema: v.pipe(
    v.string(),
    v.regex(/^[A-Za-z0-9+/]*={0,2}$/),
    v.check((text) => text.length % 4 === 0),
    v.transform((text) => Uint8Array.fromBase64(text)),
  ),
  encode: (data) => data.toBase64(),
});

/** Writes one line for each header field and each chunk. */
export function serializeReplay(replay: Replay): string {
  const { chunks, ...header } = FILE_CODEC.encode(replay);
  const fields = Object.entries({
    format: getFormatName(REPLAY_DOCUMENT),
    version: REPLAY_DOCUMENT.version,
    ...header,
  });
  const headerLines = fields.map(([wireName, value]) => `"${wireName}":${JSON.stringify(value)},\n`);
  const chunkLines = (chunks as unknown[]).map((chunk) => JSON.stringify(chunk));
  return `{${headerLines.join('')}"chunks":[\n${chunkLines.join(',\n')}\n]}\n`;
}

export function getReplayFileName({ config, result }: ReplaySummary): string {
  return `hot-dogs-${config.mode}-${config.city}-${result.score}.replay.json`;
}

export function countUnpackedBytes({ chunks }: Replay): number {
  return chunks.reduce((total, { size }) => total + size, 0);
}

/** Trusts the stated sizes only to reject early. `findChunkError` then checks each against the data. */
function findSizeError(replay: Replay): ReplayFileError | undefined {
  const { chunks, scores, hashes } = replay;
  const { tickCount } = replay.result;
  if (tickCount > MAX_REPLAY_TICKS || chunks.length > MAX_REPLAY_TICKS / TICKS_PER_CHUNK) return { code: 'too-long' };
  if (countUnpackedBytes(replay) > MAX_UNPACKED_BYTES) return { code: 'unpacked-too-large' };
  const secondCount = Math.floor(tickCount / TICKS_PER_SECOND);
  const mismatch = [
    { path: 'chunks', length: chunks.length, expectedLength: Math.ceil(tickCount / TICKS_PER_CHUNK) },
    { path: 'scores', length: scores.length, expectedLength: secondCount },
    { path: 'hashes', length: hashes.length, expectedLength: secondCount },
  ].find(({ length, expectedLength }) => length !== expectedLength);
  return mismatch && { code: 'length-mismatch', ...mismatch, tickCount };
}

function findChunkError({ chunks }: Replay): ReplayFileError | undefined {
  for (const [index, chunk] of chunks.entries()) {
    const startSecond = (index * TICKS_PER_CHUNK) / TICKS_PER_SECOND;
    if (computeChecksum(chunk.data) !== chunk.checksum) return { code: 'checksum-mismatch', startSecond };
    const result = inflateChunk(chunk);
    if (!result.ok) return { code: result.error.code, startSecond };
    const limit = findExceededLimit(new TextDecoder().decode(result.value));
    if (limit) return { code: 'chunk-over-limit', startSecond, limit };
  }
  return undefined;
}

/** `fields` is a replay document without its format and version. */
export function decodeReplay(fields: Dictionary<unknown>): Result<Replay, ReplayFileError> {
  if (Array.isArray(fields.marks) && fields.marks.length > MAX_MARK_COUNT)
    return createFailure({ code: 'too-many-marks' });
  const { success, output: replay, issues } = v.safeParse(FILE_CODEC.schema, fields, { abortEarly: true });
  if (!success) {
    const path = v.getDotPath(issues[0]) ?? '';
    return createFailure({
      code: isUnknownId(issues[0]) && path.startsWith('config.') ? 'unknown-id' : 'invalid-field',
      path,
    });
  }
  const error = findSizeError(replay) ?? findChunkError(replay);
  if (error) return createFailure(error);
  return createSuccess({ ...replay, marks: replay.marks.filter(({ tick }) => tick <= replay.result.tickCount) });
}

export function parseReplay(text: string): Result<Replay, ReplayFileError> {
  const document = parseDocument(text, REPLAY_DOCUMENT);
  return document.ok ? decodeReplay(document.value) : document;
}

export async function readReplayFile(file: Blob): Promise<Result<Replay, ReplayFileError>> {
  const text = await readDocumentText(file, REPLAY_DOCUMENT);
  return text.ok ? parseReplay(text.value) : text;
}
