import { expect, test } from 'vitest';
import { pickRemark } from '../../../src/content/characters/character.ts';
import { CHARACTERS } from '../../../src/content/characters/index.ts';
import { PERSON_IDS } from '../../../src/sim/ids.ts';

test.each(PERSON_IDS)("pickRemark returns every line of the %s for the trophy's grade, and no other", (kind) => {
  const character = CHARACTERS[kind];
  const collectRemarks = (trophy) =>
    new Set(Array.from({ length: 12 }, (_, seed) => pickRemark(character, trophy, seed)));
  const { poor, decent, great } = character.remarks;
  expect([null, 'cardboard', 'wood', 'bronze', 'silver', 'gold'].map(collectRemarks)).toEqual(
    [poor, poor, poor, decent, decent, great].map((lines) => new Set(lines)),
  );
});
