// The track: a lossy copy of every third snapshot. It needs no simulation, so a replay plays under any later rules.

import type { Coroutine } from '../../core/coroutine.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { DogSnapshot, PersonSnapshot, Snapshot } from '../../sim/snapshot.ts';
import { TICKS_PER_FRAME } from './replay.ts';
import type { Columns, StoredTable, Table } from './table.ts';
import { createDefaultRow, decodeRows, encodeTable } from './table.ts';
import { TRACK_COLUMNS } from './track-columns.ts';

const FRAMES_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_FRAME;
const DOG_POSITION_COLUMNS = { id: TRACK_COLUMNS.dogs.id, x: TRACK_COLUMNS.dogs.x, y: TRACK_COLUMNS.dogs.y };

/** Tables are stored under these wire names. */
type TableName = 'status' | 'dogs' | 'people' | 'aims' | 'hazards' | 'hands';

export interface Track {
  readonly strings: readonly string[];
  readonly tables: Readonly<Partial<Record<TableName, Table>>>;
}

/** Appends the strings that the tables refer to to `strings`. */
export function* encodeTrack(
  frames: readonly Snapshot[],
  strings: string[],
): Coroutine<Record<TableName, StoredTable>> {
  const encodeRows = <Row extends object>(
    columns: Columns<Row>,
    listRows: (frame: Snapshot) => readonly NoInfer<Row>[],
  ) => encodeTable(columns, frames.map(listRows), strings);
  // The tower's top is stored relative to the shelf, because that offset rarely changes.
  const toRelativeTop = (person: PersonSnapshot): PersonSnapshot => ({
    ...person,
    topX: person.topX - person.x,
    topY: person.topY - person.shelfY,
  });
  yield;
  return {
    status: yield* encodeRows(TRACK_COLUMNS.status, (frame) => [frame]),
    dogs: yield* encodeRows(TRACK_COLUMNS.dogs, ({ dogs }) => dogs),
    people: yield* encodeRows(TRACK_COLUMNS.people, ({ people }) => people.map(toRelativeTop)),
    aims: yield* encodeRows(TRACK_COLUMNS.aims, ({ people }) =>
      people.flatMap(({ id, aim }) => (aim ? { id, ...aim } : [])),
    ),
    hazards: yield* encodeRows(TRACK_COLUMNS.hazards, ({ hazards }) => hazards),
    hands: yield* encodeRows(TRACK_COLUMNS.hands, ({ hands }) => hands),
  };
}

/** Velocities are derived from the previous frame, or from the next one for a chunk's first frame. */
function decodeDogs({ tables, strings }: Track, frameIndex: number): DogSnapshot[] {
  const step = frameIndex === 0 ? 1 : -1;
  const adjacentRows = decodeRows(DOG_POSITION_COLUMNS, tables.dogs, frameIndex + step, strings);
  const adjacentById = new Map(adjacentRows.map((row) => [row.id, row]));
  return decodeRows(TRACK_COLUMNS.dogs, tables.dogs, frameIndex, strings).map((dog) => {
    const { x, y } = adjacentById.get(dog.id) ?? dog;
    return { ...dog, vx: (x - dog.x) * step * FRAMES_PER_SECOND, vy: (y - dog.y) * step * FRAMES_PER_SECOND };
  });
}

function decodePeople({ tables, strings }: Track, frameIndex: number): PersonSnapshot[] {
  const aimRows = decodeRows(TRACK_COLUMNS.aims, tables.aims, frameIndex, strings);
  const aimsById = new Map(aimRows.map(({ id, ...aim }) => [id, aim]));
  return decodeRows(TRACK_COLUMNS.people, tables.people, frameIndex, strings).map((person) => ({
    ...person,
    topX: person.x + person.topX,
    topY: person.shelfY + person.topY,
    aim: aimsById.get(person.id) ?? null,
  }));
}

/** `frameIndex` is relative to the chunk. Without a track, the snapshot is empty. */
export function decodeSnapshot(track: Track = { tables: {}, strings: [] }, frameIndex: number, tick: number): Snapshot {
  const { tables, strings } = track;
  const [status = createDefaultRow(TRACK_COLUMNS.status)] = decodeRows(
    TRACK_COLUMNS.status,
    tables.status,
    frameIndex,
    strings,
  );
  return {
    ...status,
    tick,
    dogs: decodeDogs(track, frameIndex),
    people: decodePeople(track, frameIndex),
    hazards: decodeRows(TRACK_COLUMNS.hazards, tables.hazards, frameIndex, strings),
    hands: decodeRows(TRACK_COLUMNS.hands, tables.hands, frameIndex, strings),
  };
}
