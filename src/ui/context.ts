import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Services } from '../app/context.ts';
import type { StateMachine } from '../app/state-machine.ts';
import type { Options } from '../formats/save/options.ts';
import type { Save } from '../formats/save/save.ts';
import type { TwistId } from '../sim/ids.ts';
import { MenuInput } from './navigation/menu-input.ts';
import { MenuStack } from './navigation/menu-stack.ts';
import { PressGuard } from './navigation/press-guard.ts';
import { type ProgressSafety, watchProgressSafety } from './options/progress-safety.ts';

/** What every component can reach: the app's services, and the UI state that outlives a screen. */
export interface UiContext extends Services {
  readonly machine: StateMachine;
  readonly menus: MenuStack;
  readonly menuInput: MenuInput;
  readonly pressGuard: PressGuard;
  readonly progressSafety: ProgressSafety;
  /** The twists that secret codes have enabled. Not saved, so that nobody returns to a game that sets no records. */
  readonly activeCodes: Signal<readonly TwistId[]>;
  /** The selected tab of Reruns, so that it is selected again on return from the viewer. */
  readonly replayCategoryId: Signal<'latest' | 'bests' | 'imported'>;
}

export const UI_CONTEXT = createContext<UiContext | undefined>(undefined);

export function createUiContext(services: Services, machine: StateMachine): UiContext {
  const menus = new MenuStack(machine);
  const pressGuard = new PressGuard();
  return {
    ...services,
    machine,
    menus,
    pressGuard,
    menuInput: new MenuInput(services, machine, menus, pressGuard),
    progressSafety: watchProgressSafety(services, machine),
    activeCodes: signal([]),
    replayCategoryId: signal('latest'),
  };
}

export function useUiContext(): UiContext {
  const context = useContext(UI_CONTEXT);
  if (!context) throw new Error('useUiContext: the component is not inside <Root>');
  return context;
}

/** The component renders again whenever the save changes. */
export function useSave(): Save {
  return useUiContext().store.save.value;
}

/** The component renders again whenever an option changes. */
export function useOptions(): Options {
  return useUiContext().store.options.value;
}
