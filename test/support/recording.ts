import { recordScenario } from '../../scripts/golden/runs.ts';
import { createScriptedController } from '../../scripts/golden/scenarios.ts';
import { createPlainConfig } from '../../src/content/run-config.ts';
import { deflateChunk, inflateChunk } from '../../src/formats/replay/chunk.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { Session } from '../../src/session/session.ts';

/** Records `commands`, and also returns the simulation's own snapshots and events, indexed by tick. */
export function recordCommands(config, commands, endTick = Infinity) {
  const recorder = new Recorder(config);
  const session = new Session(config, [recorder.onTick]);
  const byTick = Map.groupBy(commands, ({ tick }) => tick);
  const [snapshots, events] = [[session.snapshot], [[]]];
  while (!session.isOver && session.tick < endTick) {
    const tickCommands = byTick.get(session.tick) ?? [];
    events.push(session.step(tickCommands));
    snapshots.push(session.snapshot);
  }
  return { replay: recorder.getReplay(), commands, snapshots, events };
}

export function recordScriptedRun(city, seconds, mode = 'tour') {
  const config = createPlainConfig(city, mode, 7);
  const { commands } = recordScenario({ config, maxSeconds: seconds, createController: createScriptedController });
  return recordCommands(config, commands);
}

/** Returns `replay` with `edit` applied to one chunk's JSON, and that chunk's checksum recomputed. */
export function editChunk(replay, index, edit) {
  const contents = JSON.parse(new TextDecoder().decode(inflateChunk(replay.chunks[index]).value));
  edit(contents);
  return { ...replay, chunks: replay.chunks.with(index, deflateChunk(JSON.stringify(contents))) };
}

/** Returns the key path of every nested value. */
function listJsonPaths(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [[key], ...listJsonPaths(part).map((path) => [key, ...path])]);
}

/** Replaces one nested value in place. `pathIndex` wraps, so any non-negative integer is valid. */
export function replaceJsonValue(value, pathIndex, part) {
  const paths = listJsonPaths(value);
  const path = paths[pathIndex % paths.length];
  path.slice(0, -1).reduce((parent, key) => parent[key], value)[path.at(-1)] = part;
  return value;
}
