import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { getStanding, isCityUnlocked } from '../../progress/records.ts';
import { CITY_IDS, type CityId, type ModeId, type TwistId } from '../../sim/ids.ts';
import { Sprite } from '../components/sprite.tsx';
import { CityCard } from './city-card.tsx';
import { MapRoute } from './map-route.tsx';
import { ActiveCodes, CodeInput, CodeOffer } from './secret-codes.tsx';
import './map-menu.css';
import { getFurthestCity } from '../../progress/records.ts';
import { BackButton, Dialog } from '../components/dialog.tsx';
import { useSave, useUiContext } from '../context.ts';

interface CityPinProps {
  readonly city: CityId;
  readonly mode: ModeId;
  readonly isSelected: boolean;
  readonly onSelect: () => void;
}

function CityPin({ city, mode, isSelected, onSelect }: CityPinProps): VNode {
  const { sound } = useUiContext();
  const save = useSave();
  const isUnlocked = isCityUnlocked(save, city);
  const { trophy, isTrophyAssisted } = getStanding(save, mode, city);
  const label = [
    CITIES[city].name,
    !isUnlocked && 'locked',
    trophy && `${trophy} trophy`,
    isTrophyAssisted && 'assisted',
  ];
  function handleClick(): void {
    sound.playCue(isUnlocked ? 'select' : 'denied');
    onSelect();
  }
  return (
    <button
      type="button"
      class={`pin map-overlay ${isUnlocked ? '' : 'locked'}`}
      style={{ '--left': `${CITIES[city].mapPin.x}`, '--top': `${CITIES[city].mapPin.y}` }}
      aria-label={label.filter(Boolean).join(', ')}
      aria-pressed={isSelected}
      onClick={handleClick}
    >
      <span class="pin-icon">
        <Sprite name={`pin/${city}`} />
      </span>
      <span class="name" data-number={CITY_IDS.indexOf(city) + 1}>
        <span>{CITIES[city].name}</span>
      </span>
      {!isUnlocked && <Sprite name="icon/lock" class="pin-status" />}
      {trophy && <Sprite name={`trophy/${trophy}`} class="pin-status trophy-icon" />}
    </button>
  );
}

/** City selection for any mode that isn't daily. */
export function MapMenu({ mode }: { readonly mode: ModeId }): VNode {
  const { menus, store } = useUiContext();
  const [selectedCity, setSelectedCity] = useState(() => getFurthestCity(store.save.peek()));
  const [offeredTwist, setOfferedTwist] = useState<TwistId>();
  const { name, description } = MODES[mode];
  return (
    <Dialog class="world-map checked-pattern" aria-label={name}>
      <div class="map-frame">
        <div class="map-header">
          <BackButton onPress={menus.close} />
          <div>
            <h1>{name}</h1>
            <p>{description}</p>
          </div>
        </div>
        <div class="map-image">
          <Sprite name="map" />
          <MapRoute />
          <CodeInput onCode={setOfferedTwist} />
          {CITY_IDS.map((city) => (
            <CityPin
              key={city}
              city={city}
              mode={mode}
              isSelected={city === selectedCity}
              onSelect={() => setSelectedCity(city)}
            />
          ))}
        </div>
        <div class="map-footer">
          <div class="chip-slot" aria-live="polite">
            {offeredTwist && <CodeOffer twist={offeredTwist} onAccept={() => setOfferedTwist(undefined)} />}
            <ActiveCodes />
          </div>
          <CityCard city={selectedCity} mode={mode} />
        </div>
      </div>
    </Dialog>
  );
}
