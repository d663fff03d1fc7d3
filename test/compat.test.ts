// Nothing that the oldest supported browsers lack may be used, unless it is polyfilled or listed here with a reason.
import { globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { listScriptFeatures } from '../scripts/compat/script-features.ts';
import { listUnsupportedStyleFeatures } from '../scripts/compat/style-features.ts';
import { isSupported } from '../scripts/compat/support.ts';
import { describeOldestBrowsers } from '../scripts/compat/targets.ts';

const OPTIONAL_APIS = [
  // Copying a picture is in a `try`, which suggests saving it instead.
  'api.Clipboard.write',
  'api.ClipboardItem',
  // Before Chrome 137 it can be false while several keys are held, which makes one extra press.
  'api.KeyboardEvent.repeat',
  // Each of these is tested for, and the game works without it.
  'api.Navigator.canShare',
  'api.Navigator.share',
  'api.Navigator.userActivation',
  'api.Navigator.vibrate',
  'api.Navigator.wakeLock',
  'api.UserActivation.hasBeenActive',
  'api.WakeLock.request',
  'api.WakeLockSentinel.release',
  // These are read only in touch events, which desktop Safari never sends.
  'api.Touch.identifier',
  'api.Touch.screenX',
  'api.Touch.screenY',
  'api.Touch.target',
  'api.TouchEvent.changedTouches',
  'api.TouchEvent.touches',
  'api.TouchList.length',
].sort();

/** A browser that ignores one of these loses nothing that a player needs. */
const OPTIONAL_STYLES = [
  'cursor.default',
  'cursor.pointer',
  'forced-color-adjust',
  'forced-color-adjust.none',
  'overscroll-behavior',
  'resize',
  'resize.none',
  'scrollbar-color',
  'text-size-adjust',
  'text-size-adjust.none',
  'text-wrap',
  'text-wrap.balance',
].map((name) => `css.properties.${name}`);

const toKebabCase = (name) => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '-').toLowerCase();
const listUnsupported = (paths) => [...paths].filter((path) => !isSupported(path)).sort();

function isPolyfilled(path) {
  const moduleName = `es.${path.split('.').slice(2).map(toKebabCase).join('.')}.js`;
  return readFileSync('src/polyfills.ts', 'utf8').includes(`import 'core-js/modules/${moduleName}';`);
}

test('the source uses no built-in or web API that an oldest browser lacks', () => {
  const filePaths = globSync('src/**/*.{ts,tsx}', { exclude: ['src/cli/**'] }).map((path) => resolve(path));
  const features = listScriptFeatures(filePaths);
  expect(features.size).toBeGreaterThan(200);
  expect(listUnsupported(features).filter((path) => !isPolyfilled(path))).toEqual(OPTIONAL_APIS);
});

test('the built stylesheet uses nothing that an oldest browser lacks', () => {
  const [, css] = /<style>(.+?)<\/style>/s.exec(readFileSync('dist/index.html', 'utf8'));
  expect([...listUnsupportedStyleFeatures(css)].sort()).toEqual(OPTIONAL_STYLES);
});

test('the README names the oldest browsers', () => {
  expect(readFileSync('README.md', 'utf8').replace(/\s+/g, ' ')).toContain(describeOldestBrowsers());
});

test('the script check tells new members from old ones of the same name', () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'compat-'));
  const path = join(directory.path, 'module.ts');
  const lines = [
    'new Set([1]).difference(new Set([2]));',
    '[1].map(String).toSorted();',
    'new Map().keys().map(String);',
    'Object.groupBy([1], String);',
    'Promise.withResolvers();',
    'document.body.checkVisibility();',
    'const { userActivation } = navigator;',
    "URL.parse('a');",
    'new DisposableStack();',
    "'a'.isWellFormed();",
    'requestIdleCallback(() => {});',
  ];
  writeFileSync(path, lines.join('\n'));
  expect(listUnsupported(listScriptFeatures([path]))).toEqual([
    'api.Element.checkVisibility',
    'api.Navigator.userActivation',
    'api.URL.parse_static',
    'api.Window.requestIdleCallback',
    'javascript.builtins.DisposableStack',
    'javascript.builtins.Iterator.map',
    'javascript.builtins.Object.groupBy',
    'javascript.builtins.Promise.withResolvers',
    'javascript.builtins.Set.difference',
    'javascript.builtins.String.isWellFormed',
  ]);
});

test.each([
  ['a:has(b){color:red}', ['css.selectors.has']],
  ['a{& b{color:red}}', ['css.selectors.nesting']],
  ['a{width:round(1px,2px)}', ['css.types.round']],
  ['a{--size:1lh}', ['css.types.length.lh']],
  ['a{align-items:safe center}', ['css.properties.align-items.safe']],
  ['a{zoom:2}', ['css.properties.zoom']],
  ['a{mask:none}', ['css.properties.mask']],
  ['a{-webkit-mask:none;mask:none}', []],
  ['@starting-style{a{color:light-dark(red,blue)}}', ['css.at-rules.starting-style', 'css.types.color.light-dark']],
])('the style check finds in %s: %j', (css, expectedPaths) => {
  expect([...listUnsupportedStyleFeatures(css)]).toEqual(expectedPaths);
});
