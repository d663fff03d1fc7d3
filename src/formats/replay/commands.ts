// Commands as lossless columns. A position is stored as a delta from the same hand's previous position.
import * as v from 'valibot';
import type { Point } from '../../core/point.ts';
import { mapValues } from '../../core/schema.ts';
import type { TimedCommand } from '../../sim/commands.ts';
import { encodeVarints, VarintsSchema } from './varint.ts';

/** The indexes are part of the format. */
const COMMAND_TYPES = ['move', 'grab', 'release', 'finish'] as const;

/** The keys are wire names. `wait` is the number of ticks since the previous command. */
const StoredColumnsSchema = v.object({
  wait: VarintsSchema,
  type: VarintsSchema,
  hand: VarintsSchema,
  x: VarintsSchema,
  y: VarintsSchema,
});

type CommandColumns = v.InferOutput<typeof StoredColumnsSchema>;

export function encodeCommands(commands: readonly TimedCommand[]): v.InferInput<typeof StoredColumnsSchema> {
  const columns: CommandColumns = { wait: [], type: [], hand: [], x: [], y: [] };
  const positionsByHand = new Map<number, Point>();
  let tick = 0;
  for (const command of commands) {
    columns.wait.push(command.tick - tick);
    columns.type.push(COMMAND_TYPES.indexOf(command.type));
    tick = command.tick;
    if (command.type === 'finish') continue;
    columns.hand.push(command.hand);
    if (command.type === 'release') {
      columns.x.push(command.vx);
      columns.y.push(command.vy);
    } else {
      const previous = positionsByHand.get(command.hand);
      columns.x.push(command.x - (previous?.x ?? 0));
      columns.y.push(command.y - (previous?.y ?? 0));
      positionsByHand.set(command.hand, command);
    }
  }
  return mapValues(columns, encodeVarints) as Record<keyof CommandColumns, string>;
}

function decodeCommands(columns: CommandColumns): TimedCommand[] {
  const positionsByHand = new Map<number, Point>();
  let [tick, rowIndex] = [0, 0];
  return columns.wait.map((tickDelta, index) => {
    tick += tickDelta;
    const type = COMMAND_TYPES[columns.type[index] ?? 0] ?? 'finish';
    if (type === 'finish') return { type, tick };
    const [hand = 0, x = 0, y = 0] = [columns.hand[rowIndex], columns.x[rowIndex], columns.y[rowIndex]];
    rowIndex++;
    if (type === 'release') return { type, tick, hand, vx: x, vy: y };
    const previous = positionsByHand.get(hand);
    const position = { x: x + (previous?.x ?? 0), y: y + (previous?.y ?? 0) };
    positionsByHand.set(hand, position);
    return { type, tick, hand, ...position };
  });
}

export const CommandColumnsSchema = v.pipe(StoredColumnsSchema, v.transform(decodeCommands));
