import type { AssistId } from '../sim/ids.ts';
import type { SettingsModifier } from './run-settings.ts';

export const ASSISTS: Readonly<Record<AssistId, SettingsModifier>> = {
  'long-timer': {
    name: 'Longer timer',
    description: 'Dogs keep twice as long.',
    getOverrides: ({ timerScale, hangSeconds }) => ({ timerScale: timerScale * 2, hangSeconds: hangSeconds * 2 }),
  },
  'grippy-heads': {
    name: 'Grippy heads',
    description: 'Dogs hardly slide.',
    getOverrides: ({ frictionScale }) => ({ frictionScale: frictionScale * 4 }),
  },
  'endless-lives': {
    name: 'Endless lives',
    description: 'Play until you choose to finish.',
    getOverrides: () => ({ lives: null }),
  },
};
