import { MODES } from '../content/modes/index.ts';
import { secondsToTicks } from '../core/time.ts';
import { type CommandSource, Session, type TickListener } from '../session/session.ts';
import type { RunConfig } from '../sim/config.ts';

/** A mode with no limit of its own is finished after this long. */
const UNLIMITED_MODE_SECONDS = 3 * 60;
/** Any other run is finished after this long, such as one with unlimited lives. */
const MAX_RUN_SECONDS = 20 * 60;

/** Plays a run to its end, and returns the finished session. */
export function runBot(config: RunConfig, bot: CommandSource, listeners: readonly TickListener[] = []): Session {
  const maxSeconds = MODES[config.mode].limit === 'none' ? UNLIMITED_MODE_SECONDS : MAX_RUN_SECONDS;
  const session = new Session(config, listeners).run(bot, secondsToTicks(maxSeconds) - 1);
  session.step([{ type: 'finish' }]);
  return session;
}
