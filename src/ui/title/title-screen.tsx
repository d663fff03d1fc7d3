import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Sound } from '../../audio/sound.ts';
import { MODES } from '../../content/modes/index.ts';
import { LOGO_URL } from '../../generated/urls.ts';
import { getCurrentStreak, getFurthestCity } from '../../progress/records.ts';
import type { ModeId } from '../../sim/ids.ts';
import { Button } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';
import { useOptions, useSave, useUiContext } from '../context.ts';
import { useDailyClock } from '../daily/daily-clock.ts';
import { DailyMenu } from '../daily/daily-menu.tsx';
import { MapMenu } from '../map/map-menu.tsx';
import { ActiveCodes, startRunWithCodes } from '../map/secret-codes.tsx';
import { focusMainControl } from '../navigation/focus.ts';
import { OptionsMenu } from '../options/options-menu.tsx';
import { ReplaysMenu } from '../replays/replays-menu.tsx';
import { TrophyRoomMenu } from '../trophy-room/trophy-room-menu.tsx';
import { PendingRunOffer } from './pending-run-offer.tsx';

function MapButton({ mode }: { readonly mode: ModeId }): VNode {
  const { menus } = useUiContext();
  return (
    <Button class="mode" icon={`mode/${mode}`} onPress={() => menus.open(<MapMenu mode={mode} />)}>
      {MODES[mode].name}
    </Button>
  );
}

function DailyButton(): VNode {
  const { menus } = useUiContext();
  const save = useSave();
  const { today } = useDailyClock();
  const streak = getCurrentStreak(save, today);
  return (
    <Button class="mode" icon="mode/daily" onPress={() => menus.open(<DailyMenu />)}>
      {MODES.daily.name}
      {today in save.dailyTries ? (
        <Sprite name="icon/check" label="tried today" class="mode-badge" />
      ) : (
        <span class="mode-badge new">New</span>
      )}
      {streak > 0 && (
        <span class="mode-badge streak">
          <Sprite name="icon/flame" label="streak" />
          {streak}
        </span>
      )}
    </Button>
  );
}

function toggleFullScreen(sound: Sound): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser can refuse the request, for example if the press came from a gamepad.
  change.catch(() => sound.playCue('denied'));
}

function TitleToolbar(): VNode {
  const { menus, sound, store } = useUiContext();
  const { muted } = useOptions();
  return (
    <div class="title-tools">
      <Button icon="icon/medal" label="Trophy room" onPress={() => menus.open(<TrophyRoomMenu />)} />
      <Button icon="icon/replay" label="Reruns" onPress={() => menus.open(<ReplaysMenu />)} />
      <Button icon="icon/options" label="Options" onPress={() => menus.open(<OptionsMenu />)} />
      <Button
        icon={muted ? 'icon/mute' : 'icon/sound'}
        label={muted ? 'Unmute' : 'Mute'}
        onPress={() => store.setOptions({ muted: !muted })}
      />
      {document.fullscreenEnabled && (
        <Button icon="icon/fullscreen" label="Full screen" onPress={() => toggleFullScreen(sound)} />
      )}
    </div>
  );
}

/** index.html repeats the logo and Play, and links title-screen.css, so that they show before any script loads. */
export function TitleScreen(): VNode {
  const context = useUiContext();
  useLayoutEffect(focusMainControl, []);
  return (
    <div class="title">
      <h1>
        <img class="logo" src={LOGO_URL} width="192" height="79" alt="Heads Up! Hot Dogs" />
      </h1>
      <Button
        isPrimary
        class="play"
        onPress={() => startRunWithCodes(context, getFurthestCity(context.store.save.peek()), 'tour')}
      >
        Play
      </Button>
      <div class="title-modes">
        <MapButton mode="tour" />
        <MapButton mode="rush-hour" />
        <DailyButton />
        <MapButton mode="picnic" />
      </div>
      <TitleToolbar />
      <div class="chip-slot" aria-live="polite">
        <PendingRunOffer />
        <ActiveCodes />
      </div>
    </div>
  );
}
