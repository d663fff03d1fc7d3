import type { VNode } from 'preact';
import type { TrophyId } from '../../sim/ids.ts';
import { capitalizeWord } from '../format.ts';
import { Sprite } from './sprite.tsx';
import './trophy-podium.css';

/** A trophy that drops in front of a sunburst of its colour. */
export function TrophyPodium({ trophy }: { readonly trophy: TrophyId | null }): VNode {
  return (
    <div class="podium" data-trophy={trophy ?? 'none'}>
      <Sprite name={`trophy/${trophy ?? 'none'}`} label={trophy ? `${capitalizeWord(trophy)} trophy.` : 'No trophy.'} />
    </div>
  );
}
