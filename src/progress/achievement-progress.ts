import type { Achievement } from '../content/achievements.ts';
import { ACHIEVEMENTS } from '../content/achievements.ts';
import type { StatId } from '../content/stats.ts';
import type { Save } from '../formats/save/save.ts';
import { getLifetimeStats } from './lifetime-stats.ts';

type StatReader = (id: StatId) => number;

export interface AchievementProgress extends Achievement {
  /** From 0 to `goal`. */
  readonly progress: number;
  readonly isEarned: boolean;
}

function measureProgress({ stat }: Achievement, readStat: StatReader): number {
  return typeof stat === 'string' ? readStat(stat) : stat.filter((id) => readStat(id) > 0).length;
}

/** Returns the achievements whose goals are met, but which `save` doesn't have yet. */
export function listDueAchievements(save: Save, readStat: StatReader): Achievement[] {
  return ACHIEVEMENTS.filter(
    (achievement) =>
      measureProgress(achievement, readStat) >= achievement.goal && !save.achievements.includes(achievement.id),
  );
}

export function listAchievementProgress(save: Save): AchievementProgress[] {
  const stats = getLifetimeStats(save);
  const readStat: StatReader = (id) => stats[id] ?? 0;
  return ACHIEVEMENTS.map((achievement) => {
    const { id, goal } = achievement;
    const isEarned = save.achievements.includes(id);
    return {
      ...achievement,
      isEarned,
      progress: isEarned ? goal : Math.min(goal, measureProgress(achievement, readStat)),
    };
  });
}
