// Captures the images in docs/ from the built game, while a bot plays it.
import { mkdir } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { Command } from 'commander';
import sharp from 'sharp';
import { createPlainConfig } from '../src/content/run-config.ts';
import { secondsToTicks } from '../src/core/time.ts';
import { FIELD_WIDTH } from '../src/sim/field.ts';
import { CITY_IDS, type CityId } from '../src/sim/ids.ts';
import { openSite } from './autoplay/site.ts';

const SEED = 7;
const ANIMATION = { fromSeconds: 52, seconds: 9, ticksPerFrame: 3 };
const MAX_ANIMATION_BYTES = 2_000_000;
const SCREENSHOT = { fromSeconds: 20, searchSeconds: 60 };

const [outputDirectory] = new Command('npm run capture --')
  .argument('[DIRECTORY]', 'the output directory', 'docs/pictures')
  .parse().processedArgs as [string];

async function captureCanvas(page: Page): Promise<Buffer> {
  const dataUrl = await page.evaluate(() => document.querySelector('canvas')?.toDataURL() ?? '');
  return Buffer.from(await (await fetch(dataUrl)).arrayBuffer());
}

/** Saves the first frame that has a visible tower and an active hazard. */
async function saveScreenshot(page: Page, city: CityId): Promise<void> {
  await page.evaluate((frameCount) => autoplay.skipFrames(frameCount), secondsToTicks(SCREENSHOT.fromSeconds));
  await page.evaluate(
    ([frameCount, width]) => {
      for (let frame = 0; frame < frameCount; frame++) {
        const { people = [], hazards = [] } = autoplay.getSnapshot() ?? {};
        const visiblePeople = people.filter(({ x }) => x > 50 && x < width - 50);
        const arePeopleApart = visiblePeople.every((a) =>
          visiblePeople.every((b) => a === b || Math.abs(a.x - b.x) > 60),
        );
        const isHazardActive =
          hazards.length === 0 ||
          hazards.some(({ phase, level, kind }) => phase !== 'idle' && (Math.abs(level) > 0.5 || kind === 'spring'));
        if (
          isHazardActive &&
          arePeopleApart &&
          visiblePeople.length >= 3 &&
          visiblePeople.some(({ riderCount }) => riderCount >= 3)
        )
          break;
        autoplay.skipFrames(1);
      }
      autoplay.stepFrames(1);
    },
    [secondsToTicks(SCREENSHOT.searchSeconds), FIELD_WIDTH] as const,
  );
  await sharp(await captureCanvas(page))
    .webp({ lossless: true })
    .toFile(`${outputDirectory}/${city}.webp`);
}

async function saveAnimation(page: Page): Promise<void> {
  await page.evaluate((frames) => autoplay.skipFrames(frames), secondsToTicks(ANIMATION.fromSeconds));
  const frames: Buffer[] = [];
  while (frames.length < secondsToTicks(ANIMATION.seconds) / ANIMATION.ticksPerFrame) {
    await page.evaluate((count) => autoplay.stepFrames(count), ANIMATION.ticksPerFrame);
    frames.push(await captureCanvas(page));
  }
  const delay = frames.map(() => (1000 * ANIMATION.ticksPerFrame) / secondsToTicks(1));
  const { size } = await sharp(frames, { join: { animated: true } })
    .webp({ delay, lossless: true, minSize: true, effort: 3 })
    .toFile(`${outputDirectory}/play.webp`);
  if (size > MAX_ANIMATION_BYTES)
    throw new Error(`play.webp is ${size} bytes, and the limit is ${MAX_ANIMATION_BYTES}`);
}

await mkdir(outputDirectory, { recursive: true });
await using site = await openSite();
await saveAnimation(await site.openRun(createPlainConfig('philadelphia', 'tour', SEED), 'expert'));
for (const city of CITY_IDS)
  await saveScreenshot(await site.openRun(createPlainConfig(city, 'tour', SEED), 'expert'), city);
console.log(`The images are in ${outputDirectory}/.`);
