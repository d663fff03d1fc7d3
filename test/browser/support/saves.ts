// Writes and reads the save directly in `localStorage`. Fields have their wire names.

export const STORAGE_KEY = 'heads-up-hot-dogs/save';

/** Stores a save with `fields` before each navigation, unless the profile already has a save. */
export function seedSave(page, fields) {
  return page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [STORAGE_KEY, JSON.stringify({ format: 'heads-up-hot-dogs-save', version: 1, ...fields })],
  );
}

export function readStoredSave(page) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), STORAGE_KEY);
}
