import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Achievement } from '../../content/achievements.ts';
import { pickRemark } from '../../content/characters/character.ts';
import { CITIES } from '../../content/cities/index.ts';
import { Random } from '../../core/random.ts';
import type { Challenge } from '../../formats/challenge.ts';
import type { TrophyId } from '../../sim/ids.ts';
import { Button, Meter } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';
import { TrophyPodium } from '../components/trophy-podium.tsx';
import { formatCount } from '../format.ts';
import { MapMenu } from '../map/map-menu.tsx';
import { openViewer } from '../replays/replay-viewer.tsx';
import { ShareMenu } from '../share/share-menu.tsx';
import {
  type FinishedRun,
  getChallengeResultText,
  getHeadline,
  getNextGoal,
  getResultNote,
  getScoreUnit,
} from './result-text.ts';
import { RunStatsCard } from './run-stats.tsx';
import './end-screen.css';
import { CHARACTERS } from '../../content/characters/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { getCharacterSheet } from '../../render/assets.ts';
import type { Face } from '../../render/atlas-format.ts';
import { Dialog } from '../components/dialog.tsx';
import { useUiContext } from '../context.ts';

/** The time at which the trophy lands, in its CSS animation. */
const TROPHY_IMPACT_MS = 250;
/** With more achievements than this, only their badges show. */
const MAX_NAMED_ACHIEVEMENTS = 3;
const MAX_BADGES = 8;

const FACE_BY_TROPHY: Readonly<Record<TrophyId | 'none', Face>> = {
  none: 'fallen',
  cardboard: 'fallen',
  wood: 'neutral',
  bronze: 'carry',
  silver: 'carry',
  gold: 'tower',
};

function RecordStatus({ report: { outcome } }: FinishedRun): VNode | null {
  const { isRecord, previousBest, isAssisted } = outcome;
  if (isRecord) return <p class="record">{isAssisted ? 'Assisted record!' : 'New record!'}</p>;
  return previousBest ? <p>{`${isAssisted ? 'Assisted best' : 'Best'}: ${formatCount(previousBest)}`}</p> : null;
}

function ChallengeResult({ score, rival }: { readonly score: number; readonly rival: Challenge }): VNode {
  const [before, after] = getChallengeResultText(score, rival);
  return (
    <p class={score > rival.score ? 'rival-result won' : 'rival-result'}>
      {before}
      <bdi translate={rival.name === null}>{rival.name ?? (before ? 'your rival' : 'Your rival')}</bdi>
      {after}
    </p>
  );
}

function RunSummary(finishedRun: FinishedRun): VNode {
  const { score, trophy } = finishedRun.report.outcome;
  const { mode, challenge } = finishedRun.scene.run.request;
  const [goal, note] = [getNextGoal(finishedRun), getResultNote(finishedRun)];
  const noteCount = [challenge, note].filter(Boolean).length;
  return (
    <div class="result" id="result" data-note-count={noteCount}>
      <TrophyPodium trophy={trophy} />
      <p class="final-score">
        {formatCount(score)}{' '}
        <span class={MODES[mode].scoreUnit === 'levels' ? 'unit' : 'visually-hidden'}>{getScoreUnit(mode, score)}</span>
      </p>
      <RecordStatus {...finishedRun} />
      <div class="goal">
        {goal.ratio < 1 && <Meter ratio={goal.ratio} />}
        <p>{goal.text}</p>
      </div>
      {challenge && <ChallengeResult score={score} rival={challenge} />}
      {note && <p class="small-print">{note}</p>}
    </div>
  );
}

function Remark({ scene, report: { outcome, result } }: FinishedRun): VNode {
  const random = new Random(scene.config.seed + result.tickCount, 'remark');
  const { kind } = random.pickWeighted(CITIES[scene.config.city].spawnWeights);
  const face = `${kind}/head/${FACE_BY_TROPHY[outcome.trophy ?? 'none']}`;
  return (
    <div class="remark">
      <Sprite sheet={getCharacterSheet(scene.assets, kind)} name={face} label={`${CHARACTERS[kind].name}:`} />
      <p>{pickRemark(CHARACTERS[kind], outcome.trophy, random.nextSeed())}</p>
    </div>
  );
}

function EarnedAchievements({ achievements }: { readonly achievements: readonly Achievement[] }): VNode {
  const isNamed = achievements.length <= MAX_NAMED_ACHIEVEMENTS;
  const visibleAchievements = achievements.length > MAX_BADGES ? achievements.slice(0, MAX_BADGES - 1) : achievements;
  return (
    <ul
      class={isNamed ? 'earned labelled' : 'earned'}
      data-count={achievements.length}
      aria-label="Achievements earned"
    >
      {visibleAchievements.map(({ id, name, description }, index) => (
        <li key={id} title={`${name}: ${description}`} style={{ '--index': `${index}` }}>
          <Sprite name={`badge/${id}`} />
          <span class={isNamed ? '' : 'visually-hidden'}>{name}</span>
        </li>
      ))}
      {visibleAchievements.length < achievements.length && <li>+{achievements.length - visibleAchievements.length}</li>}
    </ul>
  );
}

function EndActions(finishedRun: FinishedRun): VNode {
  const context = useUiContext();
  const { machine, menus } = context;
  const { scene, report } = finishedRun;
  const { replay, towerSnapshot, outcome } = report;
  const { unlockedCity } = outcome;
  const mapMode = MODES[scene.config.mode].isDaily ? 'tour' : scene.config.mode;
  return (
    <div class="end-actions main-actions">
      <Button isPrimary icon="icon/retry" onPress={() => machine.startRun(scene.run.request)}>
        Retry
      </Button>
      {unlockedCity && (
        <Button
          class="next-city"
          icon={`pin/${unlockedCity}`}
          onPress={() => machine.startRun({ city: unlockedCity, mode: 'tour' })}
        >
          <span>
            <small>Now open:</small> {CITIES[unlockedCity].name}
          </span>
        </Button>
      )}
      {(replay || towerSnapshot) && (
        <Button icon="icon/share" onPress={() => menus.open(<ShareMenu {...finishedRun} />)}>
          Share
        </Button>
      )}
      {replay && (
        <Button icon="icon/replay" onPress={() => openViewer(context, replay)}>
          Watch
        </Button>
      )}
      <Button icon="icon/map" onPress={() => menus.open(<MapMenu mode={mapMode} />)}>
        <span class="optional-label">Map</span>
      </Button>
      <Button icon="icon/home" onPress={() => machine.showTitle()}>
        <span class="optional-label">Title</span>
      </Button>
    </div>
  );
}

export function EndScreen(finishedRun: FinishedRun): VNode {
  const { sound } = useUiContext();
  const { trophy, achievements } = finishedRun.report.outcome;
  useEffect(() => {
    const timer = setTimeout(() => trophy && sound.playCue('trophy'), TROPHY_IMPACT_MS);
    return () => clearTimeout(timer);
  }, [trophy]);
  // Focus moves into the dialog, so a screen reader reads its title and then the result.
  return (
    <Dialog class="backdrop end-backdrop" aria-labelledby="end-headline" aria-describedby="result">
      <div class="end">
        <div class="centre">
          <h1 id="end-headline">{getHeadline(finishedRun)}</h1>
          <RunSummary {...finishedRun} />
        </div>
        <RunStatsCard {...finishedRun} />
        <div class={achievements.length > 0 ? 'end-sidebar with-badges' : 'end-sidebar'}>
          <Remark {...finishedRun} />
          {achievements.length > 0 && <EarnedAchievements achievements={achievements} />}
        </div>
        <EndActions {...finishedRun} />
      </div>
    </Dialog>
  );
}
