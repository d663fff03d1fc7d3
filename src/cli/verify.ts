import { createReadStream } from 'node:fs';
import { blob } from 'node:stream/consumers';
import { describeReplayError } from '../formats/error-messages.ts';
import { MAX_REPLAY_FILE_BYTES } from '../formats/replay/replay.ts';
import { readReplayFile } from '../formats/replay/replay-file.ts';
import { describeVerificationError, verifyReplay } from '../replay/verification.ts';
import { CliError, describeSystemError } from './errors.ts';
import { printLine } from './output.ts';
import { formatRunText, listRunConditions } from './run-summary.ts';

export async function verifyFile(path: string): Promise<void> {
  // `end` is inclusive, so this reads one byte past the limit, which is enough to reject an oversized file.
  const file = await blob(createReadStream(path, { end: MAX_REPLAY_FILE_BYTES })).catch((error) => {
    throw new CliError(`Can't read "${path}": ${describeSystemError(error)}.`);
  });
  const replay = await readReplayFile(file as Blob);
  if (!replay.ok) throw new CliError(`"${path}": ${describeReplayError(replay.error)}`);
  const verification = verifyReplay(replay.value);
  if (!verification.ok) throw new CliError(`"${path}": ${describeVerificationError(verification.error)}`);
  const conditions = listRunConditions(replay.value);
  await printLine(
    `Verified ${conditions.length > 0 ? `(${conditions.join('; ')}) ` : ''}${formatRunText(replay.value)}`,
  );
}
