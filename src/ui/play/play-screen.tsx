import type { VNode } from 'preact';
import { CITIES } from '../../content/cities/index.ts';
import { Button } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';
import './play-screen.css';
import type { PlayScene } from '../../app/scenes/play-scene.ts';
import { CHARACTERS } from '../../content/characters/index.ts';
import { getCharacterSheet } from '../../render/assets.ts';
import { useUiContext } from '../context.ts';

export function PlayScreen({ scene }: { readonly scene: PlayScene }): VNode {
  const { machine } = useUiContext();
  const hint = scene.hints.current.value;
  return (
    <div class="field-overlay">
      <h1 class="visually-hidden">{CITIES[scene.config.city].name}</h1>
      <div class="hints" role="status">
        {hint && (
          <p key={hint.id} class={`hint ${hint.id}`}>
            {hint.character && (
              <Sprite
                sheet={getCharacterSheet(scene.assets, hint.character)}
                name={`${hint.character}/head/neutral`}
                label={`${CHARACTERS[hint.character].name}:`}
              />
            )}
            {hint.text}
          </p>
        )}
      </div>
      <Button class="pause" icon="icon/pause" label="Pause" cue={null} onPress={() => machine.interruptScene()} />
    </div>
  );
}
