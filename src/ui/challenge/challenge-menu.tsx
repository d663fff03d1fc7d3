import type { VNode } from 'preact';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { getTrophy } from '../../content/trophies.ts';
import { TWISTS } from '../../content/twists.ts';
import { LOGO_URL } from '../../generated/urls.ts';
import { Button } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import { Sprite } from '../components/sprite.tsx';
import { TrophyPodium } from '../components/trophy-podium.tsx';
import { formatCount, formatDuration } from '../format.ts';
import './challenge-menu.css';
import { createChallengeRequest } from '../../app/run-request.ts';
import type { Challenge } from '../../formats/challenge.ts';
import { RULES_ID } from '../../formats/rules-id.ts';
import { isFirstTryAvailable } from '../../progress/records.ts';
import { useSave, useUiContext } from '../context.ts';
import { useDailyClock } from '../daily/daily-clock.ts';

export function ChallengeMenu({ challenge }: { readonly challenge: Challenge }): VNode {
  const [{ machine }, save, { today }] = [useUiContext(), useSave(), useDailyClock()];
  const request = createChallengeRequest(challenge);
  const isFirstTry = isFirstTryAvailable(save, request.day, today);
  const { config, name, score, tickCount, isAssisted, day } = challenge;
  const { city, mode, twists } = config;
  const notes = [
    isFirstTry && "This is today's Daily Special, and playing uses your one first try.",
    twists.length > 0 && `Twists: ${twists.map((twist) => TWISTS[twist].name).join(', ')}.`,
    isAssisted && 'Their run was assisted.',
    challenge.rulesId !== RULES_ID && 'The rules have changed since, so your street may differ.',
  ].filter(Boolean);
  return (
    <Panel isMenu title="You've been served" class="challenge" describedBy="challenge-details">
      <div class="challenge-summary">
        <div class="challenge-art">
          <img src={LOGO_URL} alt="Heads Up! Hot Dogs" />
          <TrophyPodium trophy={getTrophy(city, mode, score)} />
        </div>
        <div class="challenge-details" id="challenge-details">
          <p class="rival">
            <bdi translate={name === null}>{name ?? 'A friend'}</bdi> dares you to beat
          </p>
          <p class="target">{formatCount(score)}</p>
          <p class="challenge-city">
            <Sprite name={`pin/${city}`} />
            <span>
              {CITIES[city].name}
              <small>
                {[MODES[mode].name, day, `lasted ${formatDuration(tickCount)}`].filter(Boolean).join(' · ')}
              </small>
            </span>
          </p>
          <p>Drag the hot dogs onto people's heads.</p>
          {notes.length > 0 && <p class="small-print">{notes.join(' ')}</p>}
        </div>
      </div>
      <Button isPrimary class="accept main-actions" onPress={() => machine.startRun(request)}>
        Play
      </Button>
    </Panel>
  );
}
