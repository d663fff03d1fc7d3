// The records of the IndexedDB replay database. Bodies have their own store, so that a listing doesn't load them.
import * as v from 'valibot';
import { CountSchema } from '../../core/schema.ts';
import { createRecordCodec } from '../wire.ts';
import type { ReplaySummary } from './replay.ts';
import { createReplayCodec, REPLAY_SUMMARY_FIELDS } from './replay.ts';

export const REPLAY_DATABASE = {
  name: 'heads-up-hot-dogs-replays',
  version: 1,
  entryStore: 'entries',
  bodyStore: 'bodies',
} as const;

export interface ReplayEntry extends ReplaySummary {
  /** The key in both stores. */
  readonly id: string;
  /** Increases with each insertion, which a clock might not. */
  readonly order: number;
  readonly isImported: boolean;
}

export const REPLAY_ENTRY_CODEC = createRecordCodec<ReplayEntry>({
  ...REPLAY_SUMMARY_FIELDS,
  id: ['id', v.string()],
  isImported: ['imported', v.boolean()],
  order: ['order', CountSchema],
});

export const REPLAY_BODY_CODEC = createReplayCodec(v.instance(Uint8Array));
