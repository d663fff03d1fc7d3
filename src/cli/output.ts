import { promisify } from 'node:util';
import { CliError, describeSystemError, EXIT_CODES } from './errors.ts';

/** Resolves when `line` has been written, so that a caller stops once the pipe is closed. */
export async function printLine(line: string): Promise<void> {
  await promisify<string>(process.stdout.write.bind(process.stdout))(`${line}\n`).catch((error) => {
    if (error.code === 'EPIPE')
      throw new CliError('Stopped, because the output pipe was closed.', EXIT_CODES.closedPipe);
    throw new CliError(`Can't write the output: ${describeSystemError(error)}.`);
  });
}
