// How long the browser can be expected to keep what the game stores.

/**
 * - `persistent`: the browser has agreed not to clear it unasked.
 * - `best-effort`: the browser can clear it when space is short, and Safari does after seven days without a visit.
 * - `embedded`: the game is in a frame, whose storage Safari clears when it quits.
 */
export type Durability = 'persistent' | 'best-effort' | 'embedded';

/** With `shouldRequest`, it first asks for persistent storage, for which Firefox prompts the player. */
export async function checkDurability(shouldRequest: boolean): Promise<Durability> {
  // Plain HTTP has no storage manager, and a sandboxed frame's rejects.
  const { storage } = navigator as Partial<Navigator>;
  const isPersistent = await (shouldRequest ? storage?.persist() : storage?.persisted())?.catch(() => false);
  if (window.top !== window) return 'embedded';
  return isPersistent ? 'persistent' : 'best-effort';
}
