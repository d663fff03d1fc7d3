import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS } from '../../src/formats/save/options.ts';
import {
  findBoundAction,
  getBoundInputs,
  INPUT_ACTIONS,
  KEYBOARD_SCHEME,
  rebindAction,
} from '../../src/input/buttons/bindings.ts';

test('after any remapping, every action has a key and no key has two actions', async () => {
  const keyCode = fc.constantFrom('KeyQ', 'KeyE', ...Object.values(KEYBOARD_SCHEME.defaults).flat());
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom(...INPUT_ACTIONS), keyCode), { maxLength: 30 }),
    (changes) => {
      let options = DEFAULT_OPTIONS;
      for (const [action, key] of changes) {
        options = { ...options, keys: rebindAction(KEYBOARD_SCHEME, options, action, key) };
        expect(findBoundAction(KEYBOARD_SCHEME, options, key)).toBe(action);
      }
      const keys = INPUT_ACTIONS.map((action) => getBoundInputs(KEYBOARD_SCHEME, options, action));
      expect(keys).not.toContainEqual([]);
      expect(new Set(keys.flat()).size).toBe(keys.flat().length);
    },
  );
  await fc.assert(property, { seed: 1 });
});
