// Shared by the script that is injected into the page, and by the Node scripts that read the debug hook.
import * as v from 'valibot';
import { DEBUG_SNAPSHOT_CODEC } from '../../src/formats/debug-hook.ts';
import type { Snapshot } from '../../src/sim/snapshot.ts';

/** Converts a result of `hotdogs.snapshot()` from wire names to `Snapshot`. It is undefined outside a run. */
export function decodeHookSnapshot(hookSnapshot: unknown): Snapshot | undefined {
  return v.parse(v.optional(DEBUG_SNAPSHOT_CODEC.schema), hookSnapshot);
}
