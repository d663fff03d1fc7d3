// The simulation's only input, from every device, bot and replay. All numbers are integers.

export const MAX_HANDS = 10;

/** A grab, a move and a release for every hand, with room to spare. A step ignores any further commands. */
export const MAX_COMMANDS_PER_TICK = 32;

/** Units per second. */
export const MAX_THROW_SPEED = 900;

/** Units per second. A slower release sets the dog down. */
export const MIN_THROW_SPEED = 260;

export type Command =
  /** Presses a hand. It takes a dog if one is in reach; an empty hand can rub a belly. */
  | { readonly type: 'grab'; readonly hand: number; readonly x: number; readonly y: number }
  | { readonly type: 'move'; readonly hand: number; readonly x: number; readonly y: number }
  /** Releases a hand that was moving at (`vx`, `vy`) units per second. */
  | { readonly type: 'release'; readonly hand: number; readonly vx: number; readonly vy: number }
  /** Ends the run at the player's request. */
  | { readonly type: 'finish' };

/** A command that is applied in the step that starts at `tick`. */
export type TimedCommand = Command & { readonly tick: number };
