// Stores replays in IndexedDB. If storage is blocked or full, each function resolves to null or false.
import { type IDBPObjectStore, openDB } from 'idb';
import * as v from 'valibot';
import { createFilteredArraySchema } from '../core/schema.ts';
import type { Replay } from '../formats/replay/replay.ts';
import type { ReplayEntry } from '../formats/replay/replay-database.ts';
import { REPLAY_BODY_CODEC, REPLAY_DATABASE, REPLAY_ENTRY_CODEC } from '../formats/replay/replay-database.ts';
import type { Save } from '../formats/save/save.ts';
import type { ListedReplay } from './replay-retention.ts';
import { applyRetentionPolicy } from './replay-retention.ts';

type ObjectStore = Pick<
  IDBPObjectStore<unknown, string[], string, 'readwrite'>,
  'get' | 'getAll' | 'put' | 'delete' | 'clear'
>;

interface Stores {
  readonly entries: ObjectStore;
  readonly bodies: ObjectStore;
}

const EntriesSchema = createFilteredArraySchema(REPLAY_ENTRY_CODEC.schema);

/** A single transaction serializes tabs. A connection for each call means that no tab blocks another's upgrade. */
async function runTransaction<Value>(action: (stores: Stores) => Promise<Value>): Promise<Value | null> {
  const { name, version, entryStore, bodyStore } = REPLAY_DATABASE;
  try {
    const database = await openDB(name, version, {
      upgrade(newDatabase) {
        newDatabase.createObjectStore(entryStore);
        newDatabase.createObjectStore(bodyStore);
      },
    });
    const transaction = database.transaction<string[], 'readwrite'>([entryStore, bodyStore], 'readwrite');
    // The connection closes once the transaction completes.
    database.close();
    const stores = { entries: transaction.objectStore(entryStore), bodies: transaction.objectStore(bodyStore) };
    const [value] = await Promise.all([action(stores), transaction.done]);
    return value;
  } catch {
    return null;
  }
}

/** Skips entries that this release can't decode, so they are neither listed nor deleted. */
async function readEntries({ entries }: Stores): Promise<ReplayEntry[]> {
  return v.parse(EntriesSchema, await entries.getAll());
}

function deleteRecords({ entries, bodies }: Stores, id: string): Promise<unknown> {
  return Promise.all([entries.delete(id), bodies.delete(id)]);
}

/**
 * Also deletes the replays that the retention policy then drops, given the save's `records`. Storing the same run again
 * replaces it. A `restored` replay comes from a save file: it is the player's own, and older than any run played here.
 */
export async function storeReplay(
  replay: Replay,
  origin: 'played' | 'imported' | 'restored',
  records: Save['bests'],
): Promise<boolean> {
  const { chunks, marks, scores, hashes, ...summary } = replay;
  const isImported = origin === 'imported';
  const { mode, city, seed } = replay.config;
  const idParts = [isImported ? 'imported' : 'played', replay.startedAt, mode, city, seed];
  const id = [...idParts, ...(isImported ? [replay.hash] : [])].join('-');
  const outcome = await runTransaction(async (stores) => {
    const entries = await readEntries(stores);
    const isStored = entries.some((entry) => entry.id === id && entry.result.tickCount >= replay.result.tickCount);
    if (isStored && origin === 'restored') return;
    const existing = entries.filter((entry) => entry.id !== id);
    const order = origin === 'restored' ? 0 : Math.max(0, ...existing.map((entry) => entry.order)) + 1;
    const newEntry = { ...summary, id, isImported, order };
    const retained = applyRetentionPolicy([newEntry, ...existing], records);
    // The body is written first, so that nothing else has changed if it doesn't fit.
    await stores.bodies.put(REPLAY_BODY_CODEC.encode(replay), id);
    await stores.entries.put(REPLAY_ENTRY_CODEC.encode(newEntry), id);
    const retainedIds = new Set(retained.map((entry) => entry.id));
    for (const entry of [newEntry, ...existing]) if (!retainedIds.has(entry.id)) await deleteRecords(stores, entry.id);
  });
  return outcome !== null;
}

/** Newest first. */
export function listReplays(records: Save['bests']): Promise<ListedReplay[] | null> {
  return runTransaction(async (stores) => applyRetentionPolicy(await readEntries(stores), records));
}

/** Also resolves to null if the replay has been deleted, possibly by another tab. */
export function loadReplay(id: string): Promise<Replay | null> {
  return runTransaction(async ({ bodies }) => v.parse(REPLAY_BODY_CODEC.schema, await bodies.get(id)));
}

export async function removeReplay(id: string): Promise<boolean> {
  return (await runTransaction((stores) => deleteRecords(stores, id))) !== null;
}

export async function eraseReplays(): Promise<boolean> {
  return (await runTransaction(({ entries, bodies }) => Promise.all([entries.clear(), bodies.clear()]))) !== null;
}
