// The text that the end screen shows about a run.

import type { RunReport } from '../../app/play/player-run.ts';
import type { PlayScene } from '../../app/scenes/play-scene.ts';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { getNextTrophy } from '../../content/trophies.ts';
import type { Challenge } from '../../formats/challenge.ts';
import type { EndReason } from '../../sim/events.ts';
import { LOSS_CAUSES, type LossCause, type ModeId } from '../../sim/ids.ts';
import { countLostDogs, countPlayedTicks } from '../../sim/snapshot.ts';
import { capitalizeWord, formatCount, formatDuration } from '../format.ts';

export interface FinishedRun {
  readonly scene: PlayScene;
  readonly report: RunReport;
}

export type StatLine = readonly [label: string, value: string];

const HEADLINES: Readonly<Record<EndReason, string>> = {
  lives: 'Out of lives',
  time: "Time's up",
  finished: 'Clocked off',
};

const LOSS_LABELS: Readonly<Record<LossCause, string>> = {
  expired: 'Left on the ground',
  sunk: 'Sunk in the spring',
  shot: 'Shot by the cop',
  'blown-up': 'Blown up',
  eaten: 'Eaten by the shiba',
};

const UNCOUNTED_NOTES: Readonly<Record<NonNullable<RunReport['outcome']['uncountedReason']>, string>> = {
  altered: 'twists, codes and big heads set no records',
  'not-daily': "this isn't any day's Daily Special",
  'city-locked': "you haven't opened this city yet",
  erased: 'progress was erased during this run',
};

export function getHeadline({ scene, report }: FinishedRun): string {
  return MODES[scene.config.mode].endHeadline ?? HEADLINES[report.result.endReason ?? 'finished'];
}

export function getScoreUnit(mode: ModeId, amount: number): string {
  return `${MODES[mode].scoreUnit === 'levels' ? 'dog' : 'point'}${amount === 1 ? '' : 's'}`;
}

export function getNextGoal({ scene: { config }, report }: FinishedRun): {
  readonly ratio: number;
  readonly text: string;
} {
  const { score, trophy } = report.outcome;
  const next = getNextTrophy(config.city, config.mode, score);
  if (!next) return { ratio: 1, text: 'Gold. Top dog!' };
  const prefix = trophy ? `${capitalizeWord(trophy)}. ` : '';
  return { ratio: score / next.score, text: `${prefix}${formatCount(next.score - score)} more for ${next.trophy}` };
}

export function listRunStats({ scene, report: { result } }: FinishedRun): StatLine[] {
  const time: StatLine = ['Time', formatDuration(countPlayedTicks(result))];
  const tower: StatLine = ['Tallest tower', formatCount(result.tallestTower)];
  const { scoreUnit, limit } = MODES[scene.config.mode];
  if (scoreUnit === 'levels') return [time, ['Dogs stacked', formatCount(result.landedCount)], tower];
  return [
    limit === 'time' ? ['Orders in', formatCount(result.spawnedCount)] : time,
    ['Delivered', formatCount(result.deliveredCount)],
    tower,
    ['Long shots', formatCount(result.longShotCount)],
    ['Rescues', formatCount(result.rescueCount)],
  ];
}

/** In a run with lives, a last line accounts for any losses that cost none. */
export function listLosses({ scene, report: { result } }: FinishedRun): StatLine[] {
  const causes = LOSS_CAUSES.filter((cause) => result.lossCounts[cause] > 0);
  const lines = causes.map((cause): StatLine => [LOSS_LABELS[cause], formatCount(result.lossCounts[cause])]);
  const [lostCount, hasLives] = [countLostDogs(result), scene.run.session.snapshot.lives !== null];
  const freeCount = hasLives ? lostCount - result.lifeLossCount : 0;
  return freeCount > 0 ? [...lines, ['Cost no life', `${formatCount(freeCount)} of ${formatCount(lostCount)}`]] : lines;
}

/** Explains why the run is marked as assisted, or set no record. */
export function getResultNote({ scene, report: { outcome } }: FinishedRun): string | null {
  const notes = [
    outcome.uncountedReason && `Not counted: ${UNCOUNTED_NOTES[outcome.uncountedReason]}.`,
    outcome.isAssisted && `Assisted: ${scene.run.listAssistNames().join(', ').toLowerCase()}.`,
  ];
  return notes.filter(Boolean).join(' ') || null;
}

/** The lines under the score in the shared picture. */
export function listPictureCaptions({ scene: { config }, report: { outcome, result } }: FinishedRun): string[] {
  const { name, scoreUnit } = MODES[config.mode];
  const label = outcome.uncountedReason ? 'Not counted' : outcome.isAssisted ? 'Assisted' : name;
  return [scoreUnit === 'levels' ? 'dogs high' : `A tower of ${result.tallestTower}`, CITIES[config.city].name, label];
}

/** The text before and after the rival's name. */
export function getChallengeResultText(score: number, rival: Challenge): readonly [before: string, after: string] {
  const lead = score - rival.score;
  if (lead === 0) return ['A dead heat with ', '!'];
  return lead > 0 ? ['You beat ', ` by ${formatCount(lead)}!`] : ['', ` wins by ${formatCount(-lead)}.`];
}
