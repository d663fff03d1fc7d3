import type { CityId, PersonId } from '../../sim/ids.ts';
import { BEIJING } from './beijing.ts';
import { CHICAGO } from './chicago.ts';
import type { City } from './city.ts';
import { LONDON } from './london.ts';
import { NEW_YORK } from './new-york.ts';
import { PHILADELPHIA } from './philadelphia.ts';
import { SPACE_STATION } from './space-station.ts';
import { YAMANASHI } from './yamanashi.ts';

export const CITIES: Readonly<Record<CityId, City>> = {
  philadelphia: PHILADELPHIA,
  'new-york': NEW_YORK,
  london: LONDON,
  chicago: CHICAGO,
  beijing: BEIJING,
  'space-station': SPACE_STATION,
  yamanashi: YAMANASHI,
};

/** The characters that are baked into a city's atlas. The jogger is always included, for the `all-joggers` twist. */
export function listCityCharacters(city: CityId): PersonId[] {
  return [...new Set<PersonId>([...CITIES[city].spawnWeights.map(({ kind }) => kind), 'jogger'])];
}
