import type { Character } from './character.ts';
import { DEFAULT_SHELF_FRICTION } from './character.ts';

export const JOGGER: Character = {
  kind: 'jogger',
  name: 'Jogger',
  hint: 'Pays five times over. Match her speed!',
  height: 146,
  shelfWidth: 60,
  speed: 190,
  deliveryMultiplier: 5,
  friction: DEFAULT_SHELF_FRICTION,
  remarks: {
    poor: ["I've had longer cramps.", 'Good warm-up! Oh. Oh, that was it?', 'My watch logged that as a nap.'],
    decent: [
      "If it's on my head, the calories don't count.",
      'Nice pace. Have I mentioned my marathon? Stay there.',
      'Six miles and I still smell onions. They must be fit.',
    ],
    great: [
      'Personal best! Every terrier in town was chasing me!',
      'I nearly stopped to look. Nearly.',
      'I used to run from my problems. Now I run under them.',
    ],
  },
};
