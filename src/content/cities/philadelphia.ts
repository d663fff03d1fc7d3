import type { City } from './city.ts';

export const PHILADELPHIA: City = {
  name: 'Philadelphia',
  description: 'Brotherly love, and one nervous cop.',
  colours: ['#3a2140', '#c8584f'],
  mapPin: { x: 86, y: 64 },
  gravity: 960,
  specialFood: 'cheesesteak',
  spawnWeights: [
    { kind: 'businessman', weight: 5 },
    { kind: 'tourist', weight: 3 },
    { kind: 'young-professional', weight: 3 },
    { kind: 'jogger', weight: 3 },
    { kind: 'cop', weight: 2 },
  ],
  minLandingsByKind: { cop: 10 },
  tourTrophyScores: [500, 2500, 6000, 50_000, 200_000],
  picnicTrophyScores: [4, 8, 13, 20, 25],
};
