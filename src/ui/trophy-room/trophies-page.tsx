import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { getStanding } from '../../progress/records.ts';
import { CITY_IDS, type CityId, MODE_IDS, type ModeId } from '../../sim/ids.ts';
import { Sprite } from '../components/sprite.tsx';
import { Pager } from '../components/tabs.tsx';
import { capitalizeWord, formatScore } from '../format.ts';
import './trophies-page.css';
import { useSave } from '../context.ts';

function CityTrophy({ city, mode }: { readonly city: CityId; readonly mode: ModeId }): VNode {
  const save = useSave();
  const { best, assistedBest, trophy, isTrophyAssisted } = getStanding(save, mode, city);
  return (
    <li class={trophy ? 'won' : ''}>
      <span class="trophy-slot">
        <Sprite name={`trophy/${trophy ?? 'none'}`} />
      </span>
      <h3>{CITIES[city].name}</h3>
      <span>{trophy ? capitalizeWord(trophy) : 'No trophy'}</span>
      {best !== null && <span class="trophy-best">{formatScore(best, mode)}</span>}
      {assistedBest !== null && (isTrophyAssisted || assistedBest > (best ?? 0)) && (
        <span>{formatScore(assistedBest, mode)} assisted</span>
      )}
    </li>
  );
}

export function TrophiesPage(): VNode {
  const [mode, setMode] = useState<ModeId>('tour');
  return (
    <>
      <Pager ids={MODE_IDS} selected={mode} onChange={setMode} noun="mode" heading={MODES[mode].name} />
      <ul class="trophy-grid">
        {CITY_IDS.map((city) => (
          <CityTrophy key={city} city={city} mode={mode} />
        ))}
      </ul>
    </>
  );
}
