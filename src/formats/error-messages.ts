// The sentences that players and command-line users see for each parser's error codes.

import { MAX_SEED } from '../core/random.ts';
import { MAX_LINK_BODY_LENGTH } from './challenge-link.ts';
import type { LinkError } from './challenge-payload.ts';
import type { DeepLinkError } from './deep-link.ts';
import { type DocumentError, type DocumentType, MEGABYTE } from './document.ts';
import { MAX_FILE_VALUE_COUNT, MAX_JSON_DEPTH } from './json-limits.ts';
import { CHUNK_LIMITS } from './replay/chunk-limits.ts';
import { MAX_MARK_COUNT } from './replay/replay.ts';
import { REPLAY_DOCUMENT, type ReplayFileError } from './replay/replay-file.ts';
import { MAX_STORED_SAVE_LENGTH } from './save/stored-save.ts';
import { SAVE_DOCUMENT, SAVE_REPLAY_LIMITS, type SaveFileError } from './save-file.ts';

/** A path can contain a key from the file, which can have any length. */
const MAX_PATH_LENGTH = 60;

function formatLimit(limit: number): string {
  return limit.toLocaleString('en');
}

function quotePath(path: string): string {
  return `"${path.length > MAX_PATH_LENGTH ? `${path.slice(0, MAX_PATH_LENGTH)}...` : path}"`;
}

function describeDocumentError(error: DocumentError, { kind, maxBytes }: DocumentType): string {
  switch (error.code) {
    case 'unreadable':
      return 'This file could not be opened. Has it been moved?';
    case 'file-too-large':
      return `This file is over ${maxBytes / MEGABYTE} MB, too big to be a ${kind}.`;
    case 'not-utf8':
      return `This file is not UTF-8 text. If it is a ${kind} in another encoding, such as UTF-16, save it again as UTF-8.`;
    case 'empty':
      return 'This file is empty.';
    case 'unknown-format':
      return `This is not a Heads Up! Hot Dogs ${kind}.`;
    case 'other-kind':
      return kind === 'save'
        ? 'This is a replay, not a save. Open it from Reruns.'
        : 'This is a save, not a replay. Import it from Options.';
    case 'several-documents':
      return 'This file holds more than one save or replay. Put each in a file of its own.';
    case 'truncated':
      return `This ${kind} is cut short. Get the whole file.`;
    case 'too-deep':
      return `This ${kind} is nested more than ${MAX_JSON_DEPTH} levels deep, which no real one is.`;
    case 'too-many-values':
      return `This ${kind} is too big: it holds over ${formatLimit(MAX_FILE_VALUE_COUNT)} values.`;
    case 'invalid-json':
      return `This ${kind} is damaged: its JSON is broken.`;
    case 'invalid-version':
      return `This ${kind} is damaged: its version should be a whole number, such as 1.`;
    case 'newer-version':
      return `This ${kind} is from a newer release (version ${error.version}). Update the game to open it.`;
  }
}

export function describeSaveError(error: SaveFileError): string {
  switch (error.code) {
    case 'unknown-field':
      return `This save is damaged: saves have no field ${quotePath(error.path)}.`;
    case 'invalid-field':
      return `This save is damaged: its field ${quotePath(error.path)} is missing, or has a value that it can't have.`;
    case 'progress-too-large':
      return `This save is too big: with it, your progress would take over ${formatLimit(MAX_STORED_SAVE_LENGTH)} characters.`;
    case 'too-many-replays':
      return `This save is too big: it holds over ${SAVE_REPLAY_LIMITS.count} replays, or they would unpack to over ${SAVE_REPLAY_LIMITS.unpackedBytes / MEGABYTE} MB.`;
    case 'invalid-replay':
      return `This save's replay number ${error.index + 1} can't be read. ${describeReplayError(error.cause)}`;
    default:
      return describeDocumentError(error, SAVE_DOCUMENT);
  }
}

export function describeReplayError(error: ReplayFileError): string {
  const describeDamage = (detail: string): string => `This replay is damaged: ${detail}.`;
  switch (error.code) {
    case 'too-many-marks':
      return `This replay is too big: it has over ${formatLimit(MAX_MARK_COUNT)} marks.`;
    case 'chunk-over-limit':
      return `This replay is too big: the part from second ${error.startSecond} has over ${formatLimit(CHUNK_LIMITS[error.limit])} ${error.limit}.`;
    case 'unpacked-too-large':
      return 'This replay would unpack to over 64 MB.';
    case 'too-long':
      return 'This replay is over two hours long.';
    case 'chunk-too-large':
      return `This replay is too big: the part from second ${error.startSecond} unpacks to more than it may.`;
    case 'unknown-id':
      return `This replay's ${error.path} is unknown to this release. Update the game to watch it.`;
    case 'invalid-field':
      return describeDamage(`${error.path} is missing or wrong`);
    case 'length-mismatch':
      return describeDamage(
        `${error.path} has length ${error.length}, expected ${error.expectedLength} for ticks=${error.tickCount}`,
      );
    case 'checksum-mismatch':
      return describeDamage(`the part from second ${error.startSecond} fails its checksum`);
    case 'invalid-chunk':
      return describeDamage(`the part from second ${error.startSecond} can't be unpacked`);
    default:
      return describeDocumentError(error, REPLAY_DOCUMENT);
  }
}

export function describeLinkError({ code }: LinkError): string {
  switch (code) {
    case 'truncated':
      return 'This challenge link is cut short. Ask for the whole link.';
    case 'too-long':
      return `This challenge link is over ${formatLimit(MAX_LINK_BODY_LENGTH)} characters long, which no real one is.`;
    case 'corrupt':
      return 'This challenge link is damaged. Ask for it again.';
    case 'newer-version':
      return 'This challenge link is from a newer release. Update the game to play it.';
  }
}

export function describeDeepLinkError(error: DeepLinkError): string {
  switch (error.code) {
    case 'missing-city':
      return 'That link names no city.';
    case 'truncated':
      return 'That link has been cut short.';
    case 'unknown-city':
      return `That link has an unknown city: "${error.value}".`;
    case 'unknown-mode':
      return `That link has an unknown mode: "${error.value}".`;
    case 'invalid-seed':
      return `That link has a seed that is not a whole number from 0 to ${MAX_SEED}: "${error.value}".`;
  }
}
