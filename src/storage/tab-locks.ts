// Web Locks tell a tab what no other open tab is using. The browser releases a tab's locks however that tab ends.

const LOCK_PREFIX = 'heads-up-hot-dogs/';

type ReleaseLock = () => void;

/** Resolves to null if another tab holds the lock. Plain HTTP and blocked storage have no locks, so there it succeeds. */
export function tryAcquireLock(name: string): Promise<ReleaseLock | null> {
  return new Promise<ReleaseLock | null>((resolve, reject) => {
    const holdLock = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((releaseLock) => resolve(releaseLock)) : resolve(null);
    navigator.locks.request(LOCK_PREFIX + name, { ifAvailable: true }, holdLock).catch(reject);
  }).catch(() => () => undefined);
}

/** Resolves to the lowest index that no other open tab has, and holds it until this tab closes. */
export async function claimTabIndex(): Promise<number> {
  let index = 0;
  while (!(await tryAcquireLock(`tab/${index}`))) index++;
  return index;
}
