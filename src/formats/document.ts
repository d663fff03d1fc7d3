// Reads a save or a replay file as it really arrives: quoted, wrapped, or amid other text.
// A document is a JSON object with `format` and `version`, in which white space is insignificant.
import * as v from 'valibot';
import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';
import type { Dictionary } from '../core/schema.ts';
import { findJsonEnd, type JsonScanError, MAX_FILE_VALUE_COUNT } from './json-limits.ts';

export const MEGABYTE = 1024 * 1024;
const FORMAT_PREFIX = 'heads-up-hot-dogs-';
const FORMAT_MARKER = `"${FORMAT_PREFIX}`;
const QUOTE_PREFIX_PATTERN = /^[> \t\u00a0]+/gm;
/** Includes no-break spaces, zero-width characters and soft hyphens. */
const BLANK_PATTERN = /[\s\p{Cf}]+/gu;

export interface DocumentType {
  readonly kind: 'save' | 'replay';
  /** The newest version that this release reads. */
  readonly version: number;
  readonly maxBytes: number;
  /** Escapes any white space that is significant, before the rest is removed. */
  escapeFreeText?(text: string): string;
}

export type DocumentError =
  | JsonScanError
  | { readonly code: 'unreadable' | 'file-too-large' | 'not-utf8' | 'empty' | 'unknown-format' | 'other-kind' }
  | { readonly code: 'several-documents' | 'invalid-json' | 'invalid-version' }
  | { readonly code: 'newer-version'; readonly version: number };

const EnvelopeSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({}));

export function getFormatName({ kind }: Pick<DocumentType, 'kind'>): string {
  return FORMAT_PREFIX + kind;
}

/** Escapes every character of a JSON string's contents that an editor or mailer could alter. */
export function escapeUnsafeCharacters(text: string): string {
  return text.replace(/[^!-~]|[<>&]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Rejects an oversized file without reading it. */
export async function readDocumentText(file: Blob, { maxBytes }: DocumentType): Promise<Result<string, DocumentError>> {
  if (file.size > maxBytes) return createFailure({ code: 'file-too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return createFailure({ code: 'unreadable' });
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // ASCII that is saved as UTF-16 with no byte order mark decodes without error, with a NUL after each letter.
    return text.includes('\0') ? createFailure({ code: 'not-utf8' }) : createSuccess(text);
  } catch {
    return createFailure({ code: 'not-utf8' });
  }
}

/** Works a slice at a time, because millions of pieces at once would exhaust a small heap. */
function replaceMatches(text: string, pattern: RegExp, replacement = ''): string {
  const slices: string[] = [];
  for (let start = 0; start < text.length; start += MEGABYTE) {
    slices.push(
      text
        .slice(start, start + MEGABYTE)
        .split(pattern)
        .join(replacement),
    );
  }
  return slices.join('');
}

/** Returns the JSON of the outermost object that contains a format name. */
function extractObject(text: string): Result<string, DocumentError> {
  const markerIndex = text.indexOf(FORMAT_MARKER);
  for (let start = text.indexOf('{"'); start >= 0 && start < markerIndex;) {
    const end = findJsonEnd(text, start, MAX_FILE_VALUE_COUNT);
    if (!end.ok) return end;
    if (end.value > markerIndex) {
      const [json, rest] = [text.slice(start, end.value), text.slice(end.value)];
      // A reply that quotes the same document again is not ambiguous.
      const isAmbiguous = rest.replaceAll(json, '').includes(FORMAT_MARKER);
      return isAmbiguous ? createFailure({ code: 'several-documents' }) : createSuccess(json);
    }
    start = text.indexOf('{"', end.value);
  }
  return createFailure({ code: markerIndex < 0 ? 'unknown-format' : 'invalid-json' });
}

/** Returns the fields of `envelope`, apart from its format and version. */
export function openEnvelope(
  { format, version, ...fields }: Dictionary<unknown>,
  type: DocumentType,
): Result<Dictionary<unknown>, DocumentError> {
  if (format !== getFormatName(type)) {
    const otherFormat = getFormatName({ kind: type.kind === 'save' ? 'replay' : 'save' });
    return createFailure({ code: format === otherFormat ? 'other-kind' : 'unknown-format' });
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    return createFailure({ code: 'invalid-version' });
  }
  return version > type.version ? createFailure({ code: 'newer-version', version }) : createSuccess(fields);
}

export function parseDocument(fileText: string, type: DocumentType): Result<Dictionary<unknown>, DocumentError> {
  if (fileText.length > type.maxBytes) return createFailure({ code: 'file-too-large' });
  // A word processor curls every quotation mark. Otherwise a curly one is part of the player's name.
  const straightText = fileText.includes(FORMAT_MARKER) ? fileText : replaceMatches(fileText, /[“”„]/g, '"');
  const unquotedText = replaceMatches(straightText, QUOTE_PREFIX_PATTERN);
  const text = replaceMatches(type.escapeFreeText?.(unquotedText) ?? unquotedText, BLANK_PATTERN);
  if (text === '') return createFailure({ code: 'empty' });
  if (`{"format":${FORMAT_MARKER}`.startsWith(text)) return createFailure({ code: 'truncated' });

  const json = extractObject(text);
  if (!json.ok) return json;
  const { success, output } = v.safeParse(EnvelopeSchema, json.value);
  return success ? openEnvelope(output, type) : createFailure({ code: 'invalid-json' });
}
