// The entry point of the bundle that replay-store.test.ts injects into its pages.

export { createBot } from '../../src/bots/bot.ts';
export { runBot } from '../../src/bots/run-bot.ts';
export { createPlainConfig } from '../../src/content/run-config.ts';
export { createChallengeLink, parseChallengeLink } from '../../src/formats/challenge-link.ts';
export { parseReplay, serializeReplay } from '../../src/formats/replay/replay-file.ts';
export { Recorder } from '../../src/replay/recorder.ts';
export * from '../../src/storage/replay-store.ts';
