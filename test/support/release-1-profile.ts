// Copies a browser's raw storage to and from JSON, without the game's own readers or writers.
import type { Page } from '@playwright/test';

interface StoreDump {
  readonly keyPath: string | string[] | null;
  readonly autoIncrement: boolean;
  readonly indexNames: string[];
  /** Values by key. A `Uint8Array` is encoded as `{ $Uint8Array: BASE64 }`. */
  readonly records: Record<string, unknown>;
}

export interface Profile {
  readonly localStorage: Record<string, string>;
  readonly indexedDB: Record<string, { readonly version: number; readonly stores: Record<string, StoreDump> }>;
}

/** Reads the `localStorage` and every IndexedDB database of `page`'s origin. */
export function dumpProfile(page: Page): Promise<Profile> {
  return page.evaluate(async () => {
    const getResult = <Result>(request: IDBRequest<Result>): Promise<Result> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const encodeBytes = (_key: string, value: unknown): unknown =>
      value instanceof Uint8Array ? { $Uint8Array: value.toBase64() } : value;

    const profile: Profile = { localStorage: { ...localStorage }, indexedDB: {} };
    for (const { name = '' } of await indexedDB.databases()) {
      const database = await getResult(indexedDB.open(name));
      const stores: Record<string, StoreDump> = {};
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([getResult(store.getAllKeys()), getResult(store.getAll())]);
        const records = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
        stores[storeName] = {
          keyPath: store.keyPath,
          autoIncrement: store.autoIncrement,
          indexNames: [...store.indexNames],
          records: JSON.parse(JSON.stringify(records, encodeBytes)),
        };
      }
      profile.indexedDB[name] = { version: database.version, stores };
      database.close();
    }
    return profile;
  });
}

/** Writes `profile` to the base URL's origin from a blank page, so that no game code has run yet. */
export async function restoreProfile(page: Page, profile: Profile): Promise<void> {
  await page.route('**/blank.html', (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto('blank.html');
  await page.evaluate(async (json) => {
    const decoded: Profile = JSON.parse(json, (_key, value) =>
      value?.$Uint8Array === undefined ? value : Uint8Array.fromBase64(value.$Uint8Array),
    );
    for (const [key, value] of Object.entries(decoded.localStorage)) localStorage.setItem(key, value);
    for (const [name, { version, stores }] of Object.entries(decoded.indexedDB)) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [storeName, { keyPath, autoIncrement, records }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName, { keyPath, autoIncrement });
          for (const [key, value] of Object.entries(records)) store.put(value, key);
        }
      };
      await new Promise((resolve, reject) => {
        request.onsuccess = resolve;
        request.onerror = () => reject(request.error);
      });
      request.result.close();
    }
  }, JSON.stringify(profile));
}
