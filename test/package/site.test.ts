import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createTemporaryDirectory, PROJECT_DIRECTORY } from '../support/cli.ts';

const readSiteFile = (path) => readFileSync(join(PROJECT_DIRECTORY, 'dist', path));
const indexHtml = readSiteFile('index.html').toString();

test('index.html references only files in the site, by relative URL', () => {
  const urls = indexHtml.match(/(?<=(?:src|href)="|url\()(?!data:|")[^")]+/g);
  expect(urls.length).toBeGreaterThan(5);
  for (const url of urls) {
    expect(url).not.toMatch(/^(\/|\w+:)/);
    expect(existsSync(join(PROJECT_DIRECTORY, 'dist', url)), url).toBe(true);
  }
});

test('the link preview has the size that its Open Graph tags declare', async () => {
  const getOpenGraphValue = (name) => new RegExp(`"og:${name}" content="([^"]+)"`).exec(indexHtml)[1];
  const { width, height } = await sharp(readSiteFile(getOpenGraphValue('image').split('/').at(-1))).metadata();
  expect(`${width}x${height}`).toBe(`${getOpenGraphValue('image:width')}x${getOpenGraphValue('image:height')}`);
});

test.each(['planck', 'preact', 'SIL OPEN FONT LICENSE'])('the licences include %s', (name) => {
  expect(readSiteFile('licences.txt').toString()).toContain(name);
});

test('the zip has index.html at its root, and every precached file', () => {
  using directory = createTemporaryDirectory();
  const zipPath = join(directory.path, 'game.zip');
  execFileSync(process.execPath, ['scripts/zip.ts', zipPath], { cwd: PROJECT_DIRECTORY });
  const files = unzipSync(readFileSync(zipPath));
  const precachedPaths = `${readSiteFile('worker.js')}`.match(/(?<="url":")[^"]+/g);
  expect(precachedPaths).toContain('index.html');
  for (const path of [...precachedPaths, 'worker.js']) expect(readSiteFile(path).equals(files[path]), path).toBe(true);
  expect(Object.keys(files).filter((path) => /\.(br|gz)$/.test(path))).toEqual([]);
});
