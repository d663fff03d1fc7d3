// The sunset, with kites and distant fireworks.

import { drawPixelMap } from '../../lib/pixel-map.ts';
import { createStaticProp, drawBandedSky, type PropArt, scatterPoints } from '../../lib/scenery.ts';
import { type Drawing, ellipse, mapRange, rect, strokePath } from '../../lib/shapes.ts';
import { GOLD, JADE, SILK } from './monuments.ts';

export const DUSK_COLOURS = ['#7f7cc4', '#948aca', '#b096cf', '#d0a3cd', '#eeb5c6', '#fbcdc0'] as const;

const SUNSET: Drawing = [
  drawBandedSky(DUSK_COLOURS, 72),
  scatterPoints(26, [3, 4], 0, 28).map(([x, y]) => rect(x, y, 1, 1, '#dcd2f2')),
  ellipse(236, 53, 15, 15, '#fbd9cb'),
  ellipse(236, 53, 12, 12, '#fff0d8'),
];

/** Draws a thin cloud, lit from below. */
function drawCloudStreak(width: number): Drawing {
  return [
    rect(-width / 2, 0, width, 4, '#fbd9d4', 2),
    rect(-width / 2 + 3, -1, width - 8, 3, '#e3bcda', 2),
    rect(-8, -4, width / 2, 4, '#e3bcda', 2),
    rect(4, 6, width / 2 + 6, 2, '#fbd9d4', 1),
  ];
}

const DRAGON_HEAD = [
  '.........h...h.',
  '........hh..hh.',
  '.......hh..hh..',
  '......#######o.',
  '.##..#www####oo',
  '#e####wee####o.',
  '#############oo',
  'w.w.w########o.',
  '...rrr#######oo',
  '.w.w########o..',
  '.#########oo...',
  '..o.o.o........',
];

function drawDragonKite(frame: number): Drawing {
  const getWaveOffset = (x: number): number => Math.round((1 + x / 14) * Math.sin(x / 6 - (frame * Math.PI) / 4));
  return [
    strokePath('M-4 4 Q-2 26 14 44', '#e3c4dc'),
    mapRange(46, (x) => {
      const [y, thickness] = [getWaveOffset(x), Math.ceil(6 - x / 9)];
      return [
        rect(x, y - 2, 1, thickness, x % 4 ? '#8fd0c8' : JADE),
        rect(x, y - 2 + thickness, 1, 1, '#e6f4dc'),
        x % 4 > 1 && rect(x, y - 1 - (x % 4), 1, (x % 4) - 1, '#f4c8dc'),
      ];
    }),
    drawPixelMap(-13, getWaveOffset(0) - 7, DRAGON_HEAD, {
      '#': '#8fd0c8',
      h: GOLD,
      o: '#f4c8dc',
      r: SILK,
      w: '#fff6ec',
      e: '#6474b8',
    }),
  ];
}

function drawSwallowKite(sway: number): Drawing {
  const wings = [
    '.....www.....',
    '.###.wew.###.',
    '##w##www##w##',
    '#####www#####',
    '.##..www..##.',
    '....##.##....',
    '...##...##...',
    '...#.....#...',
  ];
  return [
    strokePath(`M${sway} 4 Q-4 30 -14 46`, '#e3c4dc'),
    drawPixelMap(sway - 6, -Math.abs(sway), wings, { '#': '#7684c8', w: '#f4ecf8', e: SILK }),
  ];
}

/** Returns 14 frames: a firework expands for 7, and the other 7 are empty. `frameOffset` shifts the cycle. */
function drawFireworkFrames(colour: string, frameOffset: number): Drawing[] {
  return mapRange(14, (frame) => {
    const age = (frame + frameOffset) % 14;
    const sparks = mapRange(12, (ray) =>
      mapRange(age < 4 ? 3 : 1, (trail) => {
        const [angle, distance] = [(ray * Math.PI) / 6, Math.sqrt(age + 1) * 5 - trail * 1.5];
        return rect(
          Math.round(Math.cos(angle) * distance),
          Math.round(Math.sin(angle) * distance + (age * age) / 12),
          1,
          1,
          colour,
        );
      }),
    );
    return age < 7 && sparks;
  });
}

export const SKY_PROPS: readonly PropArt[] = [
  createStaticProp(SUNSET),
  { x: 100, y: 28, frames: [drawCloudStreak(54)], drift: 2, wrap: 420 },
  { x: 250, y: 42, frames: [drawCloudStreak(40)], drift: 1.4, wrap: 400 },
  { x: 20, y: 22, frames: drawFireworkFrames('#c4ecf0', 3), ticksPerFrame: 12 },
  { x: 214, y: 26, frames: drawFireworkFrames('#fbe0f0', 2), ticksPerFrame: 15 },
  { x: 134, y: 36, frames: [0, 1, 1, 0, -1, -1].map(drawSwallowKite), ticksPerFrame: 22 },
  { x: 268, y: 24, frames: mapRange(8, drawDragonKite), ticksPerFrame: 10 },
];
