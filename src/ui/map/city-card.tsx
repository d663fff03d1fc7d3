import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CITIES } from '../../content/cities/index.ts';
import { FOODS } from '../../content/foods.ts';
import { getTrophyScores } from '../../content/trophies.ts';
import { getTrophyRank } from '../../formats/save/merge.ts';
import { type CityStanding, getStanding, isCityUnlocked } from '../../progress/records.ts';
import type { SpriteSheet } from '../../render/assets.ts';
import { CITY_IDS, type CityId, type ModeId, TROPHY_IDS } from '../../sim/ids.ts';
import { Button } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';
import { capitalizeWord, formatScore } from '../format.ts';
import './city-card.css';
import { getFurthestCity } from '../../progress/records.ts';
import { useSave, useUiContext } from '../context.ts';
import { startRunWithCodes } from './secret-codes.tsx';

interface CardProps {
  readonly city: CityId;
  readonly mode: ModeId;
}

/** Preloads a city's assets, and returns the sheet that has the foods. Play reports any failure to load. */
function usePropSheet(city: CityId): SpriteSheet | undefined {
  const { graphics } = useUiContext();
  const [propSheet, setPropSheet] = useState<SpriteSheet>();
  useEffect(() => {
    graphics.loadAssets(city).then(
      (assets) => setPropSheet(assets.props),
      () => undefined,
    );
  }, [city]);
  return propSheet;
}

function formatBestScores({ best, assistedBest }: CityStanding, mode: ModeId): string {
  const scores = [
    best !== null && formatScore(best, mode),
    assistedBest !== null && assistedBest > (best ?? 0) && `${formatScore(assistedBest, mode)} assisted`,
  ].filter(Boolean);
  return scores.length > 0 ? `Best ${scores.join(' · ')}` : 'No best yet';
}

function TrophyThresholds({ city, mode }: CardProps): VNode {
  const save = useSave();
  const { trophy: bestTrophy } = getStanding(save, mode, city);
  const scores = getTrophyScores(city, mode);
  return (
    <ol class="city-trophies" aria-label="Trophies">
      {TROPHY_IDS.map((trophy, index) => {
        const isWon = getTrophyRank(bestTrophy) >= getTrophyRank(trophy);
        return (
          <li key={trophy} class={isWon ? 'won' : ''}>
            <Sprite name={`trophy/${trophy}`} />
            <small>{capitalizeWord(trophy)}</small>
            <span>{formatScore(scores[index] ?? 0, mode)}</span>
            {isWon && <Sprite name="icon/check" label="won" class="checkmark" />}
          </li>
        );
      })}
    </ol>
  );
}

function UnlockRequirement({ city }: Pick<CardProps, 'city'>): VNode {
  const previous = CITY_IDS[CITY_IDS.indexOf(city) - 1] ?? CITY_IDS[0];
  return (
    <p class="city-lock">
      <Sprite name="icon/lock" label="Locked." />
      Win World Tour bronze in {CITIES[previous].name}
    </p>
  );
}

export function CityCard({ city, mode }: CardProps): VNode {
  const [context, save] = [useUiContext(), useSave()];
  const { name, description, specialFood } = CITIES[city];
  const isUnlocked = isCityUnlocked(save, city);
  const propSheet = usePropSheet(isUnlocked ? city : getFurthestCity(save));
  return (
    <section class="city-card" aria-label="Chosen city">
      <div class="city-facts" aria-live="polite">
        <h2>{name}</h2>
        <p>{description}</p>
        <p class="city-best">{formatBestScores(getStanding(save, mode, city), mode)}</p>
      </div>
      <p class="city-dish">
        {propSheet && <Sprite sheet={propSheet} name={`food/${specialFood}`} />}
        <span>Special: {FOODS[specialFood].name}</span>
      </p>
      <TrophyThresholds city={city} mode={mode} />
      {isUnlocked ? (
        <Button isPrimary class="main-actions" onPress={() => startRunWithCodes(context, city, mode)}>
          Play
        </Button>
      ) : (
        <UnlockRequirement city={city} />
      )}
    </section>
  );
}
