import type { VNode } from 'preact';
import { Panel } from '../components/dialog.tsx';
import { Tabs } from '../components/tabs.tsx';
import { BadgesPage } from './badges-page.tsx';
import { StatsPage } from './stats-page.tsx';
import { TrophiesPage } from './trophies-page.tsx';

const TABS = [
  { name: 'Badges', icon: 'icon/medal', Page: BadgesPage },
  { name: 'Trophies', icon: 'icon/star', Page: TrophiesPage },
  { name: 'Figures', icon: 'icon/stats', Page: StatsPage },
] as const;

export function TrophyRoomMenu(): VNode {
  return (
    <Panel isMenu title="Trophy room" class="tabbed">
      <Tabs tabs={TABS} />
    </Panel>
  );
}
