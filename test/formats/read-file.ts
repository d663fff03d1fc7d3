// A script that reads the save or replay file in its arguments, and prints the error message, or `ok`.
import { openAsBlob } from 'node:fs';
import { describeReplayError, describeSaveError } from '../../src/formats/error-messages.ts';
import { readReplayFile } from '../../src/formats/replay/replay-file.ts';
import { importSave } from '../../src/progress/save-transfer.ts';
import { createBrowserProfile } from '../support/progress-builders.ts';

const [kind, path] = process.argv.slice(2);
const file = await openAsBlob(path);
const result = await (kind === 'save' ? importSave(createBrowserProfile().openTab(), file) : readReplayFile(file));
console.log(result.ok ? 'ok' : (kind === 'save' ? describeSaveError : describeReplayError)(result.error));
