// Bindings hold physical positions, and a position's letter depends on the keyboard layout.
import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { createDictionarySchema, type Dictionary, LabelSchema } from '../../core/schema.ts';
import { isBrowserShortcut } from './bindings.ts';

/** It describes this device's keyboard, so it is stored apart from the save, and never exported. */
const STORAGE_KEY = 'heads-up-hot-dogs/key-names';
const StoredNamesSchema = v.pipe(v.string(), v.parseJson(), createDictionarySchema(LabelSchema, LabelSchema));

/** The character of each `KeyboardEvent.code` whose character is known, and isn't the one that the code names. */
type KeyNames = Dictionary<string>;

interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
}

function loadKeyNames(): KeyNames {
  try {
    return v.parse(StoredNamesSchema, localStorage.getItem(STORAGE_KEY));
  } catch {
    return {};
  }
}

function storeKeyNames(names: KeyNames): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(names));
  } catch {
    // The names are then learnt again on the next visit.
  }
}

function addKeyName(names: KeyNames, code: string, key: string): KeyNames {
  const isCharacter = /^\S$/u.test(key) && code !== '' && !code.startsWith('Numpad');
  // The upper case of ß is two letters.
  const name = key.toUpperCase().length === key.length ? key.toUpperCase() : key;
  const currentName = names[code] ?? code.replace(/^(Key|Digit)/, '');
  return isCharacter && name !== currentName ? { ...names, [code]: name } : names;
}

/** Chromium can list the whole layout. In other browsers, each name is learnt when its key is first pressed. */
export function watchKeyNames(): ReadonlySignal<KeyNames> {
  let learntNames = loadKeyNames();
  const names = signal(learntNames);
  function learnKeyName(event: KeyboardEvent): void {
    if (event.shiftKey || isBrowserShortcut(event)) return;
    names.value = addKeyName(names.peek(), event.code, event.key);
    const previousNames = learntNames;
    learntNames = addKeyName(learntNames, event.code, event.key);
    if (learntNames !== previousNames) storeKeyNames(learntNames);
  }
  function applyLayout(layout: Iterable<[string, string]>): void {
    const layoutNames = [...layout].reduce<KeyNames>((result, [code, key]) => addKeyName(result, code, key), {});
    names.value = { ...layoutNames, ...learntNames };
  }
  window.addEventListener('keydown', learnKeyName, { capture: true });
  // A frame from another origin is refused the layout.
  (navigator as KeyboardApi).keyboard?.getLayoutMap().then(applyLayout, () => undefined);
  return names;
}
