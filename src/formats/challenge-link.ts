// Challenge links: `#challenge=LENGTH-BODY`, where BODY is a base64url payload followed by a checksum.
// A redirect keeps a fragment, whereas it can drop a query. Version 1 links have the same parameter in the query.
import { computeChecksum } from '../core/hash.ts';
import type { Result } from '../core/result.ts';
import { createFailure } from '../core/result.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { countPlayedTicks, type RunResult } from '../sim/snapshot.ts';
import type { Challenge } from './challenge.ts';
import { sanitizeName } from './challenge.ts';
import { encodeChallengePayload, type LinkError, parseChallengePayload } from './challenge-payload.ts';
import type { Replay } from './replay/replay.ts';
import { isAssisted } from './replay/replay.ts';

const CHECKSUM_LENGTH = 8;
/** Some chat apps split a link at about 300 characters. */
const MAX_LINK_LENGTH = 299;
/** However long the site's address is, the fragment can have this many characters, which fits any config and name. */
const MIN_FRAGMENT_ALLOWANCE = 240;
/** Twice the longest version 1 link. */
export const MAX_LINK_BODY_LENGTH = 4000;
/** Each gain takes at least one character, so more than this could never fit. */
const MAX_GAIN_COUNT = 200;

/** Every version keeps this framing, so that any release can tell truncated, corrupt and newer links apart. */
export function encodeLinkPayload(payload: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  const body = bytes.toBase64({ alphabet: 'base64url', omitPadding: true }) + computeChecksum(bytes);
  return `${body.length}-${body}`;
}

/** Returns the JSON text, or null if `body` is corrupt. */
function decodeLinkBody(body: string): string | null {
  const base64 = body.slice(0, -CHECKSUM_LENGTH);
  if (!/^[\w-]*$/.test(base64) || base64.length % 4 === 1) return null;
  const bytes = Uint8Array.fromBase64(base64, { alphabet: 'base64url' });
  return computeChecksum(bytes) === body.slice(-CHECKSUM_LENGTH) ? new TextDecoder().decode(bytes) : null;
}

function listScoreGains(scores: readonly number[], strideSeconds: number): number[] {
  const samples = scores.filter((_, index) => (index + 1) % strideSeconds === 0);
  return samples.map((score, index) => score - (samples[index - 1] ?? 0));
}

/** Pass `result` for a run that may have outlasted its recording. */
export function createChallengeLink(
  pageUrl: string,
  replay: Replay,
  name: string | null = null,
  result: RunResult = replay.result,
): string {
  const { config, day, rulesId } = replay;
  const [baseUrl = ''] = pageUrl.split(/[?#]/);
  const scores = replay.scores.slice(Math.round(result.lessonTickCount / TICKS_PER_SECOND));
  const maxFragmentLength = Math.max(MAX_LINK_LENGTH - baseUrl.length, MIN_FRAGMENT_ALLOWANCE);
  for (
    let strideSeconds = Math.ceil(scores.length / MAX_GAIN_COUNT) || 1;
    ;
    strideSeconds = Math.ceil(strideSeconds * 1.2)
  ) {
    const challenge: Challenge = {
      config,
      score: result.score,
      tickCount: Math.max(1, countPlayedTicks(result)),
      name: sanitizeName(name),
      day,
      rulesId,
      isAssisted: isAssisted(replay),
      scoreGains: listScoreGains(scores, strideSeconds),
      strideTicks: strideSeconds * TICKS_PER_SECOND,
    };
    const fragment = `#challenge=${encodeLinkPayload(encodeChallengePayload(challenge))}`;
    if (fragment.length <= maxFragmentLength || challenge.scoreGains.length === 0) return baseUrl + fragment;
  }
}

/** A link that was cut just after the parameter's name can have punctuation in place of its value. */
function isBareName(name: string): boolean {
  return /^challenge[^\w-]/.test(name);
}

/** Takes the result of `readLinkParameters`. Returns undefined if it has no challenge. */
export function parseChallengeLink(parameters: URLSearchParams): Result<Challenge, LinkError> | undefined {
  // Undoes line wrapping, mail quoting, and an editor's conversion of hyphens to dashes.
  const value = (parameters.get('challenge') ?? ([...parameters.keys()].some(isBareName) ? '' : undefined))
    ?.replace(/[\s>]/g, '')
    .replaceAll('—', '--')
    .replace(/\p{Pd}/gu, '-');
  if (value === undefined) return undefined;
  const [, length = '', rest = ''] = /^(\d*)(.*)/s.exec(value) ?? [];
  if (!length || !rest.startsWith('-')) return createFailure({ code: /\w/.test(rest) ? 'corrupt' : 'truncated' });
  if (Number(length) > MAX_LINK_BODY_LENGTH) return createFailure({ code: 'too-long' });

  // The stated length separates the body from anything that was appended to it.
  const body = rest.slice(1, 1 + Number(length));
  if (body.replace(/[^\w-]+$/, '').length < Number(length)) return createFailure({ code: 'truncated' });
  const json = decodeLinkBody(body);
  return json === null ? createFailure({ code: 'corrupt' }) : parseChallengePayload(json);
}
