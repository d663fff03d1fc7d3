// The oldest supported browsers. The build, the compatibility check and the message for older ones all read this.

export const OLDEST_BROWSERS = [
  { name: 'iOS', version: '16.4', compatId: 'safari_ios', buildId: 'ios' },
  { name: 'Safari', version: '16.4', compatId: 'safari', buildId: 'safari' },
  { name: 'Chrome', version: '111', compatId: 'chrome', buildId: 'chrome' },
  { name: 'Firefox', version: '115', compatId: 'firefox', buildId: 'firefox' },
  // It is Chromium 111, so it needs no build target of its own.
  { name: 'Samsung Internet', version: '22', compatId: 'samsunginternet_android' },
] as const;

export const BUILD_TARGETS = OLDEST_BROWSERS.flatMap((browser) =>
  'buildId' in browser ? browser.buildId + browser.version : [],
);

export function describeOldestBrowsers(): string {
  const names = OLDEST_BROWSERS.map(({ name, version }) => `${name} ${version}`);
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
}
