// Events as columns, with one group of columns for each type. event-codecs.ts defines the fields.
import * as v from 'valibot';
import { mapValues } from '../../core/schema.ts';
import type { GameEvent } from '../../sim/events.ts';
import { decodeEvent, encodeEvent } from './event-codecs.ts';
import { encodeVarints, VarintsSchema } from './varint.ts';

/** An event, with the tick of the first snapshot that reflects it. */
export type TimedEvent = readonly [tick: number, event: GameEvent];

/** The keys are wire names. For each event, `wait` is the ticks since the previous one, and `group` indexes `types`. */
const StoredColumnsSchema = v.object({
  wait: VarintsSchema,
  group: VarintsSchema,
  types: v.array(v.string()),
  groups: v.array(v.record(v.string(), v.array(v.unknown()))),
});

export function encodeEvents(timedEvents: readonly TimedEvent[]): v.InferInput<typeof StoredColumnsSchema> {
  const events = timedEvents.map(([, event]) => event);
  const eventsByType = Map.groupBy(events, ({ type }) => type);
  const types = [...eventsByType.keys()];
  return {
    wait: encodeVarints(timedEvents.map(([tick], index) => tick - (timedEvents[index - 1]?.[0] ?? 0))),
    group: encodeVarints(events.map(({ type }) => types.indexOf(type))),
    types,
    groups: Array.from(eventsByType.values(), (group) => {
      const rows = group.map(encodeEvent);
      return mapValues(rows[0] ?? {}, (_, wireName) => rows.map((row) => row[wireName]));
    }),
  };
}

/** Skips events that this release can't decode. */
function decodeEvents({ wait, group, types, groups }: v.InferOutput<typeof StoredColumnsSchema>): TimedEvent[] {
  const nextRowIndexes = groups.map(() => 0);
  let tick = 0;
  return group.flatMap((groupIndex, index): TimedEvent[] => {
    tick += wait[index] ?? 0;
    const [type, columns, rowIndex] = [types[groupIndex], groups[groupIndex], nextRowIndexes[groupIndex]];
    if (!type || !columns || rowIndex === undefined) return [];
    nextRowIndexes[groupIndex] = rowIndex + 1;
    const event = decodeEvent(
      type,
      mapValues(columns, (values) => values[rowIndex]),
    );
    return event ? [[tick, event]] : [];
  });
}

export const EventColumnsSchema = v.pipe(StoredColumnsSchema, v.transform(decodeEvents));
