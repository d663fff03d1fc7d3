// Makes the browser's Back, and Android's edge swipe, go back one screen. Only the title leaves the site.
//
// Entries are pushed as screens open, which is during a press: Chromium skips entries that are pushed without one. They
// are not removed as screens close, because a traversal could cancel a navigation that the player has just started.
import { computed } from '@preact/signals';
import type { AppState, StateMachine } from '../../app/state-machine.ts';
import { readLinkParameters } from '../../formats/link-parameters.ts';
import type { MenuStack } from './menu-stack.ts';

/** The most presses of Back that lead from each state to the title. The viewer can return to a menu over the end screen. */
const DEPTH_BY_STATE: Readonly<Record<AppState['name'], number>> = {
  title: 0,
  loading: 1,
  'load-failed': 1,
  crashed: 1,
  paused: 1,
  ended: 1,
  playing: 2,
  watching: 3,
};

/** The number of the game's own entries before the current one. Undefined in an entry that a navigation has just made. */
export function getHistoryDepth(): number | undefined {
  const depth = history.state?.depth;
  return Number.isInteger(depth) ? depth : undefined;
}

export function connectBrowserHistory(machine: StateMachine, menus: MenuStack): void {
  const screenDepth = computed(() => DEPTH_BY_STATE[machine.state.value.name] + menus.items.value.length);
  let depth = getHistoryDepth() ?? 0;
  let isLeaving = false;

  function pushEntries(): void {
    try {
      history.replaceState({ depth }, '');
      for (; depth < screenDepth.peek(); depth++) history.pushState({ depth: depth + 1 }, '');
    } catch {
      // Safari limits the rate of these calls. The next change of screen tries again.
    }
  }

  /** Skips the entries of screens that were closed by their own buttons, and then leaves. */
  function leaveSite(): void {
    isLeaving = depth > 0;
    history.go(-Math.max(1, depth));
  }

  function closeScreen(): void {
    if (machine.isMenuOpen.peek()) menus.close();
    else machine.navigateBack();
    pushEntries();
  }

  function handlePopState(): void {
    const [previousDepth, newDepth] = [depth, getHistoryDepth()];
    depth = newDepth ?? 0;
    // A link that differs only in its fragment loads no page, and `hashchange` handles it.
    if (newDepth === undefined || depth >= previousDepth) return;
    if (isLeaving || screenDepth.peek() === 0) leaveSite();
    else closeScreen();
  }

  window.addEventListener('popstate', handlePopState);
  window.addEventListener('hashchange', () => {
    if (getHistoryDepth() === undefined && `${readLinkParameters(location.hash)}`.includes('challenge'))
      location.reload();
  });
  screenDepth.subscribe(pushEntries);
}
