import type { ComponentType, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from './controls.tsx';
import { Sprite } from './sprite.tsx';
import './tabs.css';
import { useUiContext } from '../context.ts';

interface Tab {
  readonly name: string;
  /** A menu sprite. */
  readonly icon: string;
  readonly Page: ComponentType;
}

/** Fills a panel with a row of tabs and the selected tab's page. */
export function Tabs({ tabs }: { readonly tabs: readonly [Tab, ...Tab[]] }): VNode {
  const { sound } = useUiContext();
  const [selected, setSelected] = useState(tabs[0]);
  const selectedId = useId();
  function selectTab(tab: Tab): void {
    sound.playCue('select');
    setSelected(tab);
  }
  return (
    <>
      <div class="tabs" role="tablist">
        {tabs.map((tab) => (
          <button
            key={tab.name}
            type="button"
            role="tab"
            id={tab === selected ? selectedId : undefined}
            aria-selected={tab === selected}
            onClick={() => selectTab(tab)}
          >
            <Sprite name={tab.icon} />
            {tab.name}
          </button>
        ))}
      </div>
      <div key={selected.name} class="tab-page" role="tabpanel" aria-labelledby={selectedId}>
        <selected.Page />
      </div>
    </>
  );
}

interface PagerProps<Id> {
  readonly ids: readonly Id[];
  readonly selected: Id;
  readonly onChange: (id: Id) => void;
  readonly heading: string;
  /** The kind of item, for the buttons' accessible names. */
  readonly noun: string;
}

/** A heading between previous and next buttons, which wrap around. */
export function Pager<Id>({ ids, selected, onChange, heading, noun }: PagerProps<Id>): VNode {
  const selectAdjacent = (step: number): void =>
    onChange(ids.at((ids.indexOf(selected) + step) % ids.length) ?? selected);
  return (
    <div class="pager">
      <Button icon="icon/play" label={`Previous ${noun}`} onPress={() => selectAdjacent(-1)} />
      <div>
        <h2 aria-live="polite">{heading}</h2>
        {ids.map((id) => (
          <span key={id} class={id === selected ? 'page-dot current' : 'page-dot'} />
        ))}
      </div>
      <Button icon="icon/play" label={`Next ${noun}`} onPress={() => selectAdjacent(1)} />
    </div>
  );
}
