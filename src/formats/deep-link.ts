// Deep links: `?city=ID&seed=N&mode=ID`.

import { MAX_SEED } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';
import type { CityId, ModeId } from '../sim/ids.ts';
import { CITY_IDS, MODE_IDS } from '../sim/ids.ts';

const MAX_QUOTED_LENGTH = 24;
/** No valid value is this long, so the rest of one is ignored. */
const MAX_VALUE_LENGTH = 100;

export interface DeepLink {
  readonly city: CityId;
  readonly mode: ModeId;
  readonly seed?: number;
}

export type DeepLinkError =
  | { readonly code: 'missing-city' | 'truncated' }
  | { readonly code: 'unknown-city' | 'unknown-mode' | 'invalid-seed'; readonly value: string };

/** Ignores case, and the punctuation that chat apps leave on the end of a link. */
function readParameter(parameters: URLSearchParams, name: string): string | undefined {
  return parameters
    .get(name)
    ?.trim()
    .slice(0, MAX_VALUE_LENGTH)
    .toLowerCase()
    .replace(/[.,;:!?)\]>'"/…’”*]+$/, '');
}

/** Ignores spaces and dashes, which people type for a hyphen and line wrapping inserts. */
function findId<Id extends string>(ids: readonly Id[], text: string): Id | undefined {
  return ids.find((id) => id.replaceAll('-', '') === text.replace(/[\s\p{Pd}]/gu, ''));
}

function rejectValue(
  code: 'unknown-city' | 'unknown-mode' | 'invalid-seed',
  value: string,
): Result<never, DeepLinkError> {
  return createFailure<DeepLinkError>(
    value ? { code, value: value.slice(0, MAX_QUOTED_LENGTH) } : { code: 'truncated' },
  );
}

/** Takes the result of `readLinkParameters`. Returns undefined if it has none of the three. */
export function parseDeepLink(parameters: URLSearchParams): Result<DeepLink, DeepLinkError> | undefined {
  const [cityText, seedText, modeText] = ['city', 'seed', 'mode'].map((name) => readParameter(parameters, name));
  if (cityText === undefined) {
    return (seedText ?? modeText) === undefined ? undefined : createFailure({ code: 'missing-city' });
  }
  const city = findId(CITY_IDS, cityText);
  if (!city) return rejectValue('unknown-city', cityText);
  const mode = findId(MODE_IDS, modeText ?? 'tour');
  if (!mode) return rejectValue('unknown-mode', modeText ?? '');
  if (seedText === undefined) return createSuccess({ city, mode });
  if (!/^\d+$/.test(seedText) || Number(seedText) > MAX_SEED) return rejectValue('invalid-seed', seedText);
  return createSuccess({ city, mode, seed: Number(seedText) });
}
