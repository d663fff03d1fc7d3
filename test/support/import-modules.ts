// A script that imports each module named in its arguments, and prints the side effects that it observes as JSON.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';

const paths = process.argv.slice(2);

// Node has no JSX or CSS loader. The hooks are left out for `.ts` modules, which must import without them.
if (paths.some((path) => path.endsWith('.tsx'))) {
  const { transformWithOxc } = await import('vite');
  const sources = new Map();
  for (const path of paths) {
    const { code } = await transformWithOxc(readFileSync(path, 'utf8'), path, { jsx: { importSource: 'preact' } });
    sources.set(pathToFileURL(path).href, code);
  }
  registerHooks({
    load(url, context, nextLoad) {
      const source = url.endsWith('.css') ? '' : sources.get(url);
      return source === undefined ? nextLoad(url, context) : { format: 'module', source, shortCircuit: true };
    },
  });
}

const effects = [];
// Node defines these, so a use wouldn't throw as a use of `window` or `document` does.
for (const name of ['localStorage', 'fetch', 'setTimeout', 'setInterval', 'queueMicrotask']) {
  Object.defineProperty(globalThis, name, {
    value: new Proxy(() => {}, { apply: () => effects.push(`called ${name}`) }),
  });
}
Object.defineProperty(globalThis, 'localStorage', { get: () => void effects.push('read localStorage') });

const listGlobals = () => [
  ...Object.getOwnPropertyNames(globalThis),
  ...Object.getOwnPropertyNames(Math).map((key) => Math[key]),
];
for (const path of paths) {
  const globalsBefore = new Set(listGlobals());
  await import(pathToFileURL(path).href);
  effects.push(
    ...listGlobals()
      .filter((item) => !globalsBefore.has(item))
      .map((item) => `${path} defined ${item}`),
  );
}
console.log(JSON.stringify(effects));
