// The page's side of src/service-worker: registers the worker, and reloads into a new release between runs.
import type { ReadonlySignal } from '@preact/signals';
import { readLinkParameters } from '../formats/link-parameters.ts';

/** The worker downloads every city, so it is delayed until the first city has had the whole connection. */
const REGISTRATION_DELAY_MS = 3000;

/** Drops any link's parameters, or a deep link would start its run again. */
function reloadAtTitle(): void {
  history.replaceState(
    history.state,
    '',
    location.pathname + (readLinkParameters(location.href).has('debug') ? '?debug' : ''),
  );
  location.reload();
}

async function registerWorker(onOutdated: () => void): Promise<ServiceWorkerRegistration> {
  const container = navigator.serviceWorker;
  // The script's URL identifies the release, since it holds a hash of everything that the script can load.
  const reportRelease = (): void => container.controller?.postMessage(import.meta.url);
  container.addEventListener('controllerchange', reportRelease);
  container.addEventListener('message', onOutdated);
  container.startMessages();
  const registration = await container.register('./worker.js');
  reportRelease();
  return registration;
}

function startUpdateChecks(isIdle: ReadonlySignal<boolean>): void {
  let isOutdated = false;
  // Plain HTTP, sandboxed frames and blocked storage allow no worker. The game then plays online only.
  const registration = registerWorker(() => {
    isOutdated = true;
    if (isIdle.peek()) reloadAtTitle();
  }).catch(() => undefined);

  function checkForUpdate(): void {
    // This rejects while offline, and the next check tries again.
    registration.then((current) => current?.update()).catch(() => undefined);
  }

  // An installed app can stay open for weeks, with no navigation to make the browser check.
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
  isIdle.subscribe((value) => {
    if (value && isOutdated) reloadAtTitle();
    else if (value) checkForUpdate();
  });
}

/** The page reloads only while `isIdle` is true. */
export function watchForUpdates(isIdle: ReadonlySignal<boolean>): void {
  if (import.meta.env.PROD) setTimeout(() => startUpdateChecks(isIdle), REGISTRATION_DELAY_MS);
}
