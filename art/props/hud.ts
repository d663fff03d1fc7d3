// Icons for the HUD: lives, the clock and trophies.

import { createTonePalette, drawCentredPicture, TROPHY_TONES } from '../lib/palette.ts';
import { createSpriteGroup, type SpriteSet } from '../lib/sprites.ts';

const HUD_ICONS = {
  life: `
    .sppyyppyyps.
    sssyssyyssyss
    SSllklllkllSS
    .liillllliil.
    .bbbkbbbkbbb.
    ..bbbkkkbbb..`,
  'life-lost': `
    .............
    .eeeeeeeeeee.
    eEEEEEEEEEEEe
    eddddddddddde
    eeeeeeeeeeeee
    .EEEEEEEEEEE.`,
  clock: '..###.. .##k##. ###k### ###kks# W#####W .W###W. ..WWW..',
};

const CUP = '3222113 2.221.2 2.221.2 .32213. ..322.. ...3... ..221.. .33333.';

export const HUD_SPRITES: SpriteSet = {
  ...createSpriteGroup('hud', HUD_ICONS, drawCentredPicture),
  ...createSpriteGroup('hud/trophy', TROPHY_TONES, (tones) => drawCentredPicture(CUP, createTonePalette('123', tones))),
};
