// Simulates a replay's commands again, and compares the run with what the replay states.

import { isDailyConfig } from '../content/daily.ts';
import { MODES } from '../content/modes/index.ts';
import { isAltered } from '../content/run-config.ts';
import type { Result } from '../core/result.ts';
import { createFailure, createSuccess } from '../core/result.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { decodeChunk } from '../formats/replay/chunk.ts';
import type { Replay } from '../formats/replay/replay.ts';
import { TICKS_PER_CHUNK, TICKS_PER_FRAME } from '../formats/replay/replay.ts';
import { decodeSnapshot } from '../formats/replay/track.ts';
import { RULES_ID } from '../formats/rules-id.ts';
import { createRecordedSource, Session } from '../session/session.ts';
import type { RunResult, Snapshot } from '../sim/snapshot.ts';

/** The track stores positions to half a unit. */
const TRACK_TOLERANCE_UNITS = 0.5;

const MISMATCH_MESSAGES = {
  'state-mismatch': 'the commands lead to another state than the recorded one',
  'score-mismatch': 'the recorded score is not the simulated one',
  'track-mismatch': 'the track shows something else than the commands lead to',
  'result-mismatch': 'the recorded result is not the simulated one',
};

type MismatchCode = keyof typeof MISMATCH_MESSAGES;

type VerificationError =
  | { readonly code: 'rules-changed'; readonly rulesId: string }
  /** `day` is null if the replay names none, and only its twists are wrong for its seed. */
  | { readonly code: 'wrong-daily'; readonly day: string | null }
  /** `second` starts at 1, for ticks 1 to 60. */
  | { readonly code: MismatchCode; readonly second: number };

function isTrackFrameAccurate(recorded: Snapshot, simulated: Snapshot): boolean {
  const havePositionsMatched = (key: 'dogs' | 'people'): boolean =>
    recorded[key].length === simulated[key].length &&
    simulated[key].every(({ id, x, y }) => {
      const match = recorded[key].find((entity) => entity.id === id);
      return match && Math.max(Math.abs(match.x - x), Math.abs(match.y - y)) <= TRACK_TOLERANCE_UNITS;
    });
  return (
    recorded.score === simulated.score &&
    recorded.lives === simulated.lives &&
    havePositionsMatched('dogs') &&
    havePositionsMatched('people')
  );
}

function areResultsEqual({ lossCounts, ...counts }: RunResult, recorded: RunResult): boolean {
  const isSubset = (subset: object, superset: object): boolean =>
    Object.entries(subset).every(([key, value]) => Reflect.get(superset, key) === value);
  return isSubset(counts, recorded) && isSubset(lossCounts, recorded.lossCounts);
}

/** Leaves `session` at the tick where it finds the mismatch. */
function findFirstMismatch(replay: Replay, session: Session): MismatchCode | undefined {
  const { tickCount } = replay.result;
  for (const [index, storedChunk] of replay.chunks.entries()) {
    const chunk = decodeChunk(storedChunk);
    const source = createRecordedSource(chunk?.commands ?? []);
    const startTick = index * TICKS_PER_CHUNK;
    let isTrackAccurate = true;
    while (!session.isOver && session.tick < Math.min(tickCount, startTick + TICKS_PER_CHUNK)) {
      session.step(source.getCommands(session));
      const { tick } = session;
      const isLastTick = tick === tickCount || session.isOver;
      if (tick % TICKS_PER_FRAME !== 0 && !isLastTick) continue;
      const frameIndex = Math.ceil((tick - startTick) / TICKS_PER_FRAME) - 1;
      isTrackAccurate &&= isTrackFrameAccurate(decodeSnapshot(chunk?.track, frameIndex, tick), session.snapshot);

      // Compare the state hash before the track, so a modified command is reported as a state mismatch.
      const isEndOfSecond = tick % TICKS_PER_SECOND === 0;
      if (isEndOfSecond) {
        const secondIndex = tick / TICKS_PER_SECOND - 1;
        if (session.getHash() !== replay.hashes[secondIndex]) return 'state-mismatch';
        if (session.snapshot.score !== replay.scores[secondIndex]) return 'score-mismatch';
      }
      if (isLastTick && session.getHash() !== replay.hash) return 'state-mismatch';
      if (!isTrackAccurate && (isLastTick || isEndOfSecond)) return 'track-mismatch';
    }
  }
  const result = session.getResult();
  if (result.score !== replay.result.score) return 'score-mismatch';
  return areResultsEqual(result, replay.result) ? undefined : 'result-mismatch';
}

/** On success, the value is the simulated result. */
export function verifyReplay(replay: Replay): Result<RunResult, VerificationError> {
  if (replay.rulesId !== RULES_ID) return createFailure({ code: 'rules-changed', rulesId: replay.rulesId });
  const { config, day } = replay;
  const isWrongDaily = day ? !isDailyConfig(config, day) : MODES[config.mode].isDaily && isAltered(config);
  if (isWrongDaily) return createFailure({ code: 'wrong-daily', day });
  const session = new Session(config);
  const code = findFirstMismatch(replay, session);
  return code
    ? createFailure({ code, second: Math.ceil(session.tick / TICKS_PER_SECOND) })
    : createSuccess(session.getResult());
}

export function describeVerificationError(error: VerificationError): string {
  if (error.code === 'wrong-daily') {
    return error.day
      ? `This is not the Daily Special of ${error.day}: its mode, city, seed or twists are not that day's.`
      : 'This is not a Daily Special: its twists are not those of its seed.';
  }
  if (error.code !== 'rules-changed')
    return `The run first differs in second ${error.second}: ${MISMATCH_MESSAGES[error.code]}.`;
  return `The rules have changed since this run (${error.rulesId}, now ${RULES_ID}). It can be watched, but not verified.`;
}
