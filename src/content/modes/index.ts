import type { ModeId } from '../../sim/ids.ts';
import type { Mode } from './mode.ts';
import { PICNIC_MODE } from './picnic.ts';
import { RUSH_HOUR_MODE } from './rush-hour.ts';
import { DAILY_MODE, TOUR_MODE } from './tour.ts';

export const MODES: Readonly<Record<ModeId, Mode>> = {
  tour: TOUR_MODE,
  'rush-hour': RUSH_HOUR_MODE,
  daily: DAILY_MODE,
  picnic: PICNIC_MODE,
};
