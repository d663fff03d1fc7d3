// Looks features up in MDN's browser compatibility data.
import compatData, { type Identifier, type SimpleSupportStatement } from '@mdn/browser-compat-data/forLegacyNode';
import { OLDEST_BROWSERS } from './targets.ts';

/** `path` is a feature's key in the data, such as `api.Element.checkVisibility`. */
export function findFeature(path: string): Identifier | undefined {
  return path.split('.').reduce<Identifier | undefined>((parent, key) => parent?.[key], compatData as never);
}

function isAvailable(statement: SimpleSupportStatement, version: string, prefix: string | undefined): boolean {
  const { version_added: added, version_removed: removed, flags, alternative_name: alternativeName } = statement;
  const isReached = (other: string): boolean =>
    other.replace(/^≤|\.0$/g, '').localeCompare(version, 'en', { numeric: true }) <= 0;
  if (!added || flags || alternativeName || statement.prefix !== prefix) return false;
  // A partial implementation that was later completed is one that didn't work.
  return isReached(added) && !(removed && (isReached(removed) || statement.partial_implementation));
}

/** Whether every oldest browser has the feature, either as it is or with one of `prefixes`. Unlisted features pass. */
export function isSupported(path: string, prefixes: readonly string[] = []): boolean {
  const support = findFeature(path)?.__compat?.support;
  return OLDEST_BROWSERS.every(({ compatId, version }) => {
    const statements = support?.[compatId];
    if (!statements) return true;
    return [statements]
      .flat()
      .some((item) => [undefined, ...prefixes].some((prefix) => isAvailable(item, version, prefix)));
  });
}
