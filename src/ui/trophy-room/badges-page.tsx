import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ACHIEVEMENT_GROUP_NAMES, type AchievementGroup, type AchievementId } from '../../content/achievements.ts';
import { type AchievementProgress, listAchievementProgress } from '../../progress/achievement-progress.ts';
import { Meter } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Pager } from '../components/tabs.tsx';
import { formatCount } from '../format.ts';
import './badges-page.css';
import { useSave } from '../context.ts';

const GROUPS = Object.keys(ACHIEVEMENT_GROUP_NAMES) as AchievementGroup[];

function formatProgress({ isEarned, progress, goal }: AchievementProgress): string {
  return isEarned ? 'Earned' : `${formatCount(progress)} of ${formatCount(goal)}`;
}

function formatEarnedCount(badges: readonly AchievementProgress[]): string {
  return `${badges.filter(({ isEarned }) => isEarned).length} of ${badges.length}`;
}

interface BadgeButtonProps {
  readonly badge: AchievementProgress;
  readonly isSelected: boolean;
  readonly onSelect: () => void;
}

function BadgeButton({ badge, isSelected, onSelect }: BadgeButtonProps): VNode {
  const { name, description, icon, isEarned, progress, goal } = badge;
  return (
    <button
      type="button"
      class={isEarned ? 'badge-button earned' : 'badge-button'}
      aria-label={`${name}. ${description} ${formatProgress(badge)}.`}
      aria-current={isSelected}
      onFocus={onSelect}
      onClick={onSelect}
      onPointerMove={onSelect}
    >
      <Sprite name={icon} />
      {isEarned ? <Sprite name="icon/check" class="badge-checkmark" /> : <Meter ratio={progress / goal} />}
    </button>
  );
}

function BadgeDetails({ badge }: { readonly badge: AchievementProgress }): VNode {
  return (
    <div class="badge-details inset">
      <Sprite name={badge.icon} />
      <h3>{badge.name}</h3>
      <p>{badge.description}</p>
      <p class="badge-progress">
        <Meter ratio={badge.progress / badge.goal} />
        {formatProgress(badge)}
      </p>
    </div>
  );
}

export function BadgesPage(): VNode {
  const save = useSave();
  const [group, setGroup] = useState<AchievementGroup>('street');
  const [selectedId, setSelectedId] = useState<AchievementId>();
  const allBadges = listAchievementProgress(save);
  const badges = allBadges.filter((badge) => badge.group === group);
  const selectedBadge = badges.find(({ id }) => id === selectedId) ?? badges[0];
  return (
    <div class="badges-page">
      <Pager
        ids={GROUPS}
        selected={group}
        onChange={setGroup}
        noun="group"
        heading={`${ACHIEVEMENT_GROUP_NAMES[group]}: ${formatEarnedCount(badges)} won`}
      />
      <div class="badge-grid">
        {badges.map((badge) => (
          <BadgeButton
            key={badge.id}
            badge={badge}
            isSelected={badge === selectedBadge}
            onSelect={() => setSelectedId(badge.id)}
          />
        ))}
      </div>
      {selectedBadge && <BadgeDetails badge={selectedBadge} />}
      <p class="badge-total">
        <Sprite name="icon/medal" />
        {formatEarnedCount(allBadges)} in all
      </p>
    </div>
  );
}
