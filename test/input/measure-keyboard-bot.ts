// Prints the keyboard bot's scores for the table in docs/controls.md: node test/input/measure-keyboard-bot.ts

import { getTrophyScores } from '../../src/content/trophies.ts';
import { CITY_IDS } from '../../src/sim/ids.ts';
import { runKeyboardBot } from './keyboard-bot.ts';

const SEED_COUNT = 11;
const RUNS = [...CITY_IDS.map((city) => [city, 'tour']), ['philadelphia', 'rush-hour'], ['philadelphia', 'picnic']];

for (const [city, mode] of RUNS) {
  const scores = Array.from(
    { length: SEED_COUNT },
    (_, index) => runKeyboardBot(city, mode, index + 1, mode === 'picnic' ? 180 : 600).score,
  ).sort((a, b) => a - b);
  const [, , bronzeScore] = getTrophyScores(city, mode);
  const bronzeCount = scores.filter((score) => score >= bronzeScore).length;
  const median = scores[Math.floor(SEED_COUNT / 2)];
  console.log(`${city}, ${mode}: median ${median}; bronze (${bronzeScore}) in ${bronzeCount} of ${SEED_COUNT}`);
}
