import { getSystemErrorMessage } from 'node:util';

export const EXIT_CODES = {
  failure: 1,
  usage: 2,
  /** What a shell reports for a process that SIGPIPE terminated. */
  closedPipe: 141,
} as const;

/** An expected failure, which is reported as one line with no stack trace. */
export class CliError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT_CODES.failure) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Returns the operating system's message, without the code, system call and path that Node adds. */
export function describeSystemError({ errno, message }: NodeJS.ErrnoException): string {
  return errno === undefined ? message : getSystemErrorMessage(errno);
}
