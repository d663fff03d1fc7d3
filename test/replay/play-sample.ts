// A script that plays a replay's track to its end, and also simulates its first commands under this checkout's rules.
import { readFileSync } from 'node:fs';
import { Hasher } from '../../src/core/hash.ts';
import { decodeChunk } from '../../src/formats/replay/chunk.ts';
import { parseReplay } from '../../src/formats/replay/replay-file.ts';
import { Playback } from '../../src/replay/playback.ts';
import { createRecordedSource, Session } from '../../src/session/session.ts';

const { value: replay } = parseReplay(readFileSync(process.argv[2], 'utf8'));
const playback = new Playback(replay);
const positionHasher = new Hasher();
let points = 0;
for (let tick = 1; tick <= playback.tickCount; tick++) {
  const { dogs, people } = playback.getFrame(tick).next;
  for (const { id, x, y } of [...dogs, ...people]) positionHasher.addNumber(id).addNumber(x).addNumber(y);
  for (const event of playback.listEventsBetween(tick - 1, tick)) points += event.points ?? 0;
}
const { tick, phase, score } = playback.getFrame(playback.tickCount).next;

const session = new Session(replay.config).run(createRecordedSource(decodeChunk(replay.chunks[0]).commands), 600);
const playbackSummary = { tick, phase, score, points, positionHash: positionHasher.hex };
console.log(JSON.stringify({ playbackSummary, simulationHash: session.getHash() }));
