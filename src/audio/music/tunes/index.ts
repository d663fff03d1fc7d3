// The tune registry. Each tune is imported dynamically, so that it is a separate chunk, fetched on first use.
import type { CityId } from '../../../sim/ids.ts';
import type { Tune } from '../tune.ts';

export type TuneId = 'title' | CityId;

const TUNE_LOADERS: Readonly<Record<TuneId, () => Promise<Tune>>> = {
  title: async () => (await import('./title.ts')).TITLE_TUNE,
  philadelphia: async () => (await import('./philadelphia.ts')).PHILADELPHIA_TUNE,
  'new-york': async () => (await import('./new-york.ts')).NEW_YORK_TUNE,
  london: async () => (await import('./london.ts')).LONDON_TUNE,
  chicago: async () => (await import('./chicago.ts')).CHICAGO_TUNE,
  beijing: async () => (await import('./beijing.ts')).BEIJING_TUNE,
  'space-station': async () => (await import('./space-station.ts')).SPACE_STATION_TUNE,
  yamanashi: async () => (await import('./yamanashi.ts')).YAMANASHI_TUNE,
};

export const TUNE_IDS = Object.keys(TUNE_LOADERS) as TuneId[];

export function loadTune(tuneId: TuneId): Promise<Tune> {
  return TUNE_LOADERS[tuneId]();
}
