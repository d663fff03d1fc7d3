// The steps of start-up that `main.tsx` calls.

import type { Challenge } from '../formats/challenge.ts';
import { parseChallengeLink } from '../formats/challenge-link.ts';
import { parseDeepLink } from '../formats/deep-link.ts';
import { describeDeepLinkError, describeLinkError } from '../formats/error-messages.ts';
import { RULES_ID } from '../formats/rules-id.ts';
import { getFurthestCity } from '../progress/records.ts';
import type { Services } from './context.ts';
import { PlayerRun } from './play/player-run.ts';
import { createRandomSeed } from './run-request.ts';
import type { StateMachine } from './state-machine.ts';

/** How the page came to be open. */
export interface Visit {
  readonly parameters: URLSearchParams;
  /** The tab had the game open before: it was reloaded, or the browser discarded it and brought it back. */
  readonly isReload: boolean;
  /** Play was pressed on the static title, before the script had loaded. */
  readonly wasPlayPressed: boolean;
}

/** Keeps the volumes, the tune and the music's pause in step with the options and the state. */
export function connectSound(machine: StateMachine, { sound, store }: Services): void {
  store.options.subscribe(({ musicVolume, effectsVolume, muted }) =>
    sound.setLevels({ music: musicVolume, effects: effectsVolume, muted }),
  );
  machine.isMusicPaused.subscribe((isPaused) => sound.setMusicPaused(isPaused));
  machine.state.subscribe((state) => {
    // The other states keep the previous tune.
    if (state.name === 'title') sound.setTune('title');
    else if ('scene' in state) sound.setTune(state.scene.config.city);
    if (state.name === 'ended') sound.setPace(0);
  });
}

/** Resolves to the newest run that a closed page left unfinished. The others are closed, which lists their replays. */
export async function restoreUnfinishedRun(services: Services): Promise<PlayerRun | undefined> {
  const runs: PlayerRun[] = [];
  for (const claimedRun of await services.unfinishedRuns.claimRuns()) {
    const { rulesId, baseline } = claimedRun.run;
    const wasErased = baseline.erasedAt !== services.store.save.peek().erasedAt;
    if (!wasErased && rulesId === RULES_ID) {
      runs.push(PlayerRun.restoreRun(services, claimedRun));
      continue;
    }
    claimedRun.slot.close();
    if (!wasErased)
      services.notices.show("The rules have changed, so your unfinished run can't go on. It counts as it stood.");
  }
  for (const run of runs.slice(1)) run.close();
  return runs[0];
}

/**
 * Returns to `unfinishedRun` after a reload. Otherwise it starts the run that the URL names, or shows the title, which
 * offers `unfinishedRun`. Returns the URL's challenge, which the UI offers.
 */
export function openInitialState(
  machine: StateMachine,
  { notices, store }: Services,
  { parameters, isReload, wasPlayPressed }: Visit,
  unfinishedRun: PlayerRun | undefined,
): Challenge | undefined {
  if (unfinishedRun) machine.setPendingRun(unfinishedRun);
  if (unfinishedRun && isReload) {
    machine.openPendingRun();
    return undefined;
  }

  const challenge = parseChallengeLink(parameters);
  const deepLink = challenge ? undefined : parseDeepLink(parameters);
  if (challenge && !challenge.ok) notices.show(describeLinkError(challenge.error));
  if (deepLink && !deepLink.ok) notices.show(describeDeepLinkError(deepLink.error));

  if (deepLink?.ok) machine.startRun({ seed: createRandomSeed(), ...deepLink.value });
  else if (wasPlayPressed && !deepLink && !challenge && !unfinishedRun)
    machine.startRun({ city: getFurthestCity(store.save.peek()), mode: 'tour' });
  else machine.showTitle();
  return challenge?.ok ? challenge.value : undefined;
}
