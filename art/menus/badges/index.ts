// One 20 x 20 badge for each achievement, anchored at its centre: a picture on a tile in its group's colour.

import { ACHIEVEMENTS, type AchievementGroup, type AchievementId } from '../../../src/content/achievements.ts';
import { createTones } from '../../lib/colour.ts';
import { type Drawing, rect, translate } from '../../lib/shapes.ts';
import type { SpriteSet } from '../../lib/sprites.ts';
import { CITY_BADGES } from './cities.ts';
import { EXTRA_BADGES } from './extras.ts';
import { MODE_BADGES } from './modes.ts';
import { PEOPLE_BADGES } from './people.ts';
import { STREET_BADGES } from './street.ts';
import { TOWER_BADGES } from './towers.ts';

const TILE_SIZE_PIXELS = 20;
const PICTURE_SIZE_PIXELS = 16;

const PICTURES: Readonly<Record<AchievementId, Drawing>> = {
  ...STREET_BADGES,
  ...TOWER_BADGES,
  ...PEOPLE_BADGES,
  ...CITY_BADGES,
  ...MODE_BADGES,
  ...EXTRA_BADGES,
};

const TILE_COLOURS: Readonly<Record<AchievementGroup, string>> = {
  street: '#3fb5b0',
  towers: '#5aa9f0',
  people: '#a583e0',
  cities: '#5f86c9',
  'rush-hour': '#f0903c',
  daily: '#ef7fa4',
  picnic: '#7cc95a',
  extras: '#7d6aa8',
};

function drawTile(colour: string): Drawing {
  const { light, mid, shadow } = createTones(colour);
  return [
    rect(0, 0, TILE_SIZE_PIXELS, TILE_SIZE_PIXELS, shadow, 3),
    rect(0, 0, TILE_SIZE_PIXELS, TILE_SIZE_PIXELS - 1, light, 3),
    rect(0, 1, TILE_SIZE_PIXELS, TILE_SIZE_PIXELS - 2, mid, 3),
  ];
}

export const BADGE_SPRITES: SpriteSet = Object.fromEntries(
  ACHIEVEMENTS.map(({ id, icon, group }) => {
    const drawing = [
      translate(-TILE_SIZE_PIXELS / 2, -TILE_SIZE_PIXELS / 2, drawTile(TILE_COLOURS[group])),
      translate(-PICTURE_SIZE_PIXELS / 2, -PICTURE_SIZE_PIXELS / 2, PICTURES[id]),
    ];
    return [icon, { drawing, outlinePixels: 0 }];
  }),
);
