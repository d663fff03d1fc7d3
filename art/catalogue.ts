// The index of all art. The key types make a character or city without art a compile error. Sprites are packed in the
// order listed here.

import type { CityId, PersonId } from '../src/sim/ids.ts';
import { createAstronautArt } from './characters/astronaut.ts';
import { createBusinessmanArt } from './characters/businessman.ts';
import { createCopArt } from './characters/cop.ts';
import { createGuardsmanArt } from './characters/guardsman.ts';
import { createJoggerArt } from './characters/jogger.ts';
import { createLionDancerArt } from './characters/lion-dancer.ts';
import { createMuncherArt } from './characters/muncher.ts';
import { createProfessorArt } from './characters/professor.ts';
import { createPunkArt } from './characters/punk.ts';
import { createShibaArt } from './characters/shiba.ts';
import { createTouristArt } from './characters/tourist.ts';
import { createTowelManArt } from './characters/towel-man.ts';
import { createYoungProfessionalArt } from './characters/young-professional.ts';
import { BEIJING_ART } from './cities/beijing/index.ts';
import { CHICAGO_ART } from './cities/chicago/index.ts';
import { LONDON_ART } from './cities/london/index.ts';
import { NEW_YORK_ART } from './cities/new-york/index.ts';
import { PHILADELPHIA_ART } from './cities/philadelphia/index.ts';
import { SPACE_STATION_ART } from './cities/space-station/index.ts';
import { YAMANASHI_ART } from './cities/yamanashi/index.ts';
import type { PersonArt } from './lib/rig.ts';
import type { CityArt } from './lib/scenery.ts';
import { createSpriteGroup, type SpriteSet } from './lib/sprites.ts';
import { BADGE_SPRITES } from './menus/badges/index.ts';
import { ICON_SPRITES } from './menus/icons.ts';
import { drawMapPin, MAP_SPRITES } from './menus/map.ts';
import { MODE_SPRITES } from './menus/modes.ts';
import { TROPHY_SPRITES } from './menus/trophies.ts';
import { BUBBLE_SPRITES } from './props/bubbles.ts';
import { CURSOR_SPRITES } from './props/cursors.ts';
import { EFFECT_SPRITES } from './props/effects.ts';
import { EMBLEM_SPRITES } from './props/emblems.ts';
import { FONT_SPRITES } from './props/font.ts';
import { FOOD_SPRITES } from './props/food.ts';
import { HUD_SPRITES } from './props/hud.ts';

export const PERSON_ART_FACTORIES: Readonly<Record<PersonId, (cityId: CityId) => PersonArt>> = {
  businessman: createBusinessmanArt,
  tourist: createTouristArt,
  'young-professional': createYoungProfessionalArt,
  jogger: createJoggerArt,
  punk: createPunkArt,
  professor: createProfessorArt,
  cop: createCopArt,
  muncher: createMuncherArt,
  guardsman: createGuardsmanArt,
  'lion-dancer': createLionDancerArt,
  astronaut: createAstronautArt,
  'towel-man': createTowelManArt,
  shiba: createShibaArt,
};

export const CITY_ART: Readonly<Record<CityId, CityArt>> = {
  philadelphia: PHILADELPHIA_ART,
  'new-york': NEW_YORK_ART,
  london: LONDON_ART,
  chicago: CHICAGO_ART,
  beijing: BEIJING_ART,
  'space-station': SPACE_STATION_ART,
  yamanashi: YAMANASHI_ART,
};

/** The `props` atlas: sprites that a run uses in every city. */
export const PROP_SPRITES: SpriteSet = {
  ...BUBBLE_SPRITES,
  ...EFFECT_SPRITES,
  ...EMBLEM_SPRITES,
  ...FONT_SPRITES,
  ...FOOD_SPRITES,
  ...HUD_SPRITES,
  ...CURSOR_SPRITES,
};

/** The `menus` atlas. */
export const MENU_SPRITES: SpriteSet = {
  ...BADGE_SPRITES,
  ...ICON_SPRITES,
  ...MAP_SPRITES,
  ...MODE_SPRITES,
  ...createSpriteGroup('pin', CITY_ART, ({ mapPin }) => drawMapPin(mapPin)),
  ...TROPHY_SPRITES,
};
