import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ASSISTS } from '../../content/assists.ts';
import { MIN_GAME_SPEED, MOTION_IDS } from '../../formats/save/options.ts';
import { countGolds, hasGoldEverywhere } from '../../progress/records.ts';
import type { AssistId } from '../../sim/ids.ts';
import { ASSIST_IDS, CITY_IDS } from '../../sim/ids.ts';
import { Button } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import { Slider } from '../components/slider.tsx';
import { Sprite } from '../components/sprite.tsx';
import { Tabs } from '../components/tabs.tsx';
import { capitalizeWord } from '../format.ts';
import { ControlsMenu } from './controls-menu.tsx';
import { ProgressPage } from './progress-page.tsx';
import { Setting, SwitchSetting } from './setting.tsx';
import './options-menu.css';
import { useOptions, useSave, useUiContext } from '../context.ts';

const ASSIST_ICONS: Readonly<Record<AssistId, string>> = {
  'long-timer': 'badge/long-shift',
  'grippy-heads': 'badge/first-delivery',
  'endless-lives': 'badge/rescuer',
};

function SoundPage(): VNode {
  const { machine, sound, store } = useUiContext();
  const { musicVolume, effectsVolume, muted, vibration } = useOptions();
  useEffect(
    () => () => {
      machine.isPreviewingMusic.value = false;
    },
    [],
  );
  function setMusicVolume(volume: number): void {
    store.setOptions({ musicVolume: volume });
    machine.isPreviewingMusic.value = true;
  }
  function setEffectsVolume(volume: number): void {
    store.setOptions({ effectsVolume: volume });
    sound.playCue('select');
  }
  return (
    <>
      <Setting isWide icon="badge/pogo" name="Music" hint="Say when.">
        <Slider label="Music" value={musicVolume} onChange={setMusicVolume} />
      </Setting>
      <Setting isWide icon="badge/firecracker" name="Effects" hint="Splats, bonks and grunts.">
        <Slider label="Effects" value={effectsVolume} onChange={setEffectsVolume} />
      </Setting>
      <SwitchSetting
        icon="badge/guardsman"
        name="Mute"
        hint="Not a peep. Every warning can also be seen."
        isOn={muted}
        onChange={(isOn) => store.setOptions({ muted: isOn })}
      />
      {'vibrate' in navigator && (
        <SwitchSetting
          icon="badge/tickler"
          name="Vibration"
          hint="A buzz for each landing, on phones that can."
          isOn={vibration}
          onChange={(isOn) => store.setOptions({ vibration: isOn })}
        />
      )}
    </>
  );
}

function MotionChoice(): VNode {
  const { store } = useUiContext();
  const options = useOptions();
  return (
    <fieldset class="radio-group" aria-label="Motion">
      {MOTION_IDS.map((motion) => (
        <Button
          key={motion}
          cue="toggle"
          isPressed={motion === options.motion}
          onPress={() => store.setOptions({ motion })}
        >
          {capitalizeWord(motion)}
        </Button>
      ))}
    </fieldset>
  );
}

function BigHeadsSetting(): VNode {
  const { store } = useUiContext();
  const save = useSave();
  const { bigHeads } = useOptions();
  const caption = { icon: 'badge/all-gold', name: 'Big heads' };
  // An imported save can have it on without the trophies, and there must be a way to turn it off.
  if (bigHeads || hasGoldEverywhere(save)) {
    return (
      <SwitchSetting
        {...caption}
        hint="From your next run. Sets no records."
        isOn={bigHeads}
        onChange={(isOn) => store.setOptions({ bigHeads: isOn })}
      />
    );
  }
  return (
    <Setting {...caption} hint="Win World Tour gold in every city.">
      <span class="lock-icon">
        <Sprite name="icon/lock" label="Locked:" />
        {countGolds(save, 'tour')} of {CITY_IDS.length}
      </span>
    </Setting>
  );
}

function GamePage(): VNode {
  const { menus, store } = useUiContext();
  const { tapToPlace } = useOptions();
  return (
    <>
      <Setting isWide icon="badge/topples" name="Motion" hint="Reduced has no shake or flashes.">
        <MotionChoice />
      </Setting>
      <SwitchSetting
        icon="badge/long-shots"
        name="Tap the dog, tap the head"
        hint="Deliver without dragging."
        isOn={tapToPlace}
        onChange={(isOn) => store.setOptions({ tapToPlace: isOn })}
      />
      <Setting icon="badge/codes" name="Keys and pad" hint="Put each action where you like it.">
        <Button icon="icon/keys" onPress={() => menus.open(<ControlsMenu />)}>
          Controls
        </Button>
      </Setting>
      <BigHeadsSetting />
    </>
  );
}

function AssistsPage(): VNode {
  const { store } = useUiContext();
  const { speed, assists } = useOptions();
  const setAssist = (id: AssistId, isOn: boolean): void =>
    store.setOptions({ assists: ASSIST_IDS.filter((assist) => (assist === id ? isOn : assists.includes(assist))) });
  return (
    <>
      <p class="inset">Order it how you like it. Assisted runs open cities, and their scores are marked.</p>
      <Setting isWide icon="badge/close-calls" name="Game speed" hint="Applies at once.">
        <Slider
          label="Game speed"
          value={speed}
          min={MIN_GAME_SPEED}
          onChange={(value) => store.setOptions({ speed: value })}
        />
      </Setting>
      <div class="assist-options">
        {ASSIST_IDS.map((id) => (
          <SwitchSetting
            key={id}
            icon={ASSIST_ICONS[id]}
            name={ASSISTS[id].name}
            hint={ASSISTS[id].description}
            isOn={assists.includes(id)}
            onChange={(isOn) => setAssist(id, isOn)}
          />
        ))}
      </div>
      <small class="footnote">These three apply from your next run.</small>
    </>
  );
}

function CreditsPage(): VNode {
  return (
    <div class="credits">
      <Sprite name="trophy/gold" />
      <div class="inset">
        <h2>Compliments to the chefs</h2>
        <p>
          An unaffiliated remake of Heads Up! Hot Dogs, the 2012 game by <b>Emmett Butler</b> and <b>Diego Garcia</b>.
        </p>
        <p>The code, art and music are new, and yours under the MIT licence.</p>
        <p>Set in Jersey 10, under the SIL Open Font License.</p>
        <small>Many hot dogs were harmed.</small>
      </div>
    </div>
  );
}

const TABS = [
  { name: 'Sound', icon: 'icon/sound', Page: SoundPage },
  { name: 'Game', icon: 'icon/options', Page: GamePage },
  { name: 'Assists', icon: 'icon/check', Page: AssistsPage },
  { name: 'Progress', icon: 'icon/stats', Page: ProgressPage },
  { name: 'Credits', icon: 'icon/star', Page: CreditsPage },
] as const;

export function OptionsMenu(): VNode {
  return (
    <Panel isMenu title="Options" class="options tabbed">
      <Tabs tabs={TABS} />
    </Panel>
  );
}
