// An exported save: progress, options and, from version 2, the best replays. It is ASCII.
import * as v from 'valibot';
import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';
import { isDictionary } from '../core/schema.ts';
import type { DocumentError, DocumentType } from './document.ts';
import { escapeUnsafeCharacters, getFormatName, MEGABYTE, openEnvelope, parseDocument } from './document.ts';
import { MAX_UNPACKED_BYTES, type Replay } from './replay/replay.ts';
import type { ReplayFileError } from './replay/replay-file.ts';
import { countUnpackedBytes, decodeReplay, REPLAY_DOCUMENT, serializeReplay } from './replay/replay-file.ts';
import type { Save } from './save/save.ts';
import { SAVE_CODEC } from './save/save.ts';

const JSON_STRING_PATTERN = /"(?:[^"\\]|\\.)*"/g;
/** Release 1, and any JSON formatter, leave the name's spaces unescaped. The groups are the text before the name, and the name. */
const NAME_PATTERN = /("name"\s{0,9}:\s{0,9}\{[^{}]{0,80}?"value"\s{0,9}:\s{0,9}")((?:[^"\\]|\\.){0,200})/;
/** Together, the replays of one file are held to these. A player's bests in every city and mode take about 5 MB. */
export const SAVE_REPLAY_LIMITS = { count: 100, unpackedBytes: 2 * MAX_UNPACKED_BYTES };

function escapeName(text: string): string {
  const [match, prefix, name = ''] = NAME_PATTERN.exec(text) ?? [];
  const escapedName = escapeUnsafeCharacters(name.replace(/[\r\n]/g, '').replaceAll('\u00a0', ' '));
  return match ? text.split(match).join(prefix + escapedName) : text;
}

export const SAVE_DOCUMENT: DocumentType = {
  kind: 'save',
  version: 2,
  maxBytes: 32 * MEGABYTE,
  escapeFreeText: escapeName,
};

export interface SaveFile {
  readonly save: Save;
  readonly replays: readonly Replay[];
}

export type SaveFileError =
  | DocumentError
  | { readonly code: 'unknown-field' | 'invalid-field'; readonly path: string }
  | { readonly code: 'too-many-replays' | 'progress-too-large' }
  | { readonly code: 'invalid-replay'; readonly index: number; readonly cause: ReplayFileError };

/** Leaves out any of `replays` that would take the file past a limit, so that `parseSaveFile` accepts the result. */
export function serializeSaveFile(
  save: Partial<Save>,
  replays: readonly Replay[],
): { readonly text: string; readonly replayCount: number } {
  const fields = { format: getFormatName(SAVE_DOCUMENT), version: SAVE_DOCUMENT.version, ...SAVE_CODEC.encode(save) };
  const json = JSON.stringify(fields, null, 1).replace(JSON_STRING_PATTERN, escapeUnsafeCharacters);
  const replayTexts: string[] = [];
  // The margin allows for Windows line ends, and for a mailer's wrapping and quoting.
  let [fileBytesLeft, unpackedBytesLeft] = [
    0.9 * SAVE_DOCUMENT.maxBytes - json.length,
    SAVE_REPLAY_LIMITS.unpackedBytes,
  ];
  for (const replay of replays.slice(0, SAVE_REPLAY_LIMITS.count)) {
    const [text, unpackedBytes] = [serializeReplay(replay), countUnpackedBytes(replay)];
    if (text.length > fileBytesLeft || unpackedBytes > unpackedBytesLeft) continue;
    replayTexts.push(text);
    fileBytesLeft -= text.length;
    unpackedBytesLeft -= unpackedBytes;
  }
  const text = `${json.slice(0, -'\n}'.length)},\n "replays": [${replayTexts.join(',')}]\n}\n`;
  return { text, replayCount: replayTexts.length };
}

function decodeReplays(envelopes: unknown): Result<Replay[], SaveFileError> {
  if (!Array.isArray(envelopes)) return createFailure({ code: 'invalid-field', path: 'replays' });
  if (envelopes.length > SAVE_REPLAY_LIMITS.count) return createFailure({ code: 'too-many-replays' });
  const replays: Replay[] = [];
  let unpackedBytes = 0;
  for (const [index, envelope] of envelopes.entries()) {
    const fields = openEnvelope(isDictionary(envelope) ? envelope : {}, REPLAY_DOCUMENT);
    const replay = fields.ok ? decodeReplay(fields.value) : fields;
    if (!replay.ok) return createFailure({ code: 'invalid-replay', index, cause: replay.error });
    unpackedBytes += countUnpackedBytes(replay.value);
    if (unpackedBytes > SAVE_REPLAY_LIMITS.unpackedBytes) return createFailure({ code: 'too-many-replays' });
    replays.push(replay.value);
  }
  return createSuccess(replays);
}

/** A version 1 file is a version 2 file with no replays. */
export function parseSaveFile(text: string): Result<SaveFile, SaveFileError> {
  const document = parseDocument(text, SAVE_DOCUMENT);
  if (!document.ok) return document;
  const { replays: replayEnvelopes = [], ...fields } = document.value;
  const { success, output: save, issues } = v.safeParse(SAVE_CODEC.schema, fields, { abortEarly: true });
  if (!success) {
    const [issue] = issues;
    const code = issue.expected === 'never' ? 'unknown-field' : 'invalid-field';
    return createFailure({ code, path: v.getDotPath(issue) ?? '' });
  }
  const replays = decodeReplays(replayEnvelopes);
  return replays.ok ? createSuccess({ save, replays: replays.value }) : replays;
}
