import { createRules } from '../content/run-config.ts';
import type { Command, TimedCommand } from '../sim/commands.ts';
import type { RunConfig } from '../sim/config.ts';
import type { GameEvent } from '../sim/events.ts';
import { Simulation } from '../sim/simulation.ts';
import type { RunResult, Snapshot } from '../sim/snapshot.ts';

/** A read-only view of a run in progress. */
export interface RunView {
  readonly config: RunConfig;
  readonly tick: number;
  readonly isOver: boolean;
  readonly snapshot: Snapshot;
  getHash(): string;
  getResult(): RunResult;
}

/** Supplies input: the player's devices, a bot, or a recording. */
export interface CommandSource {
  /** Called once a tick, with the state that the step will start from. */
  getCommands(run: RunView): readonly Command[];
}

export interface TickResult {
  readonly commands: readonly Command[];
  readonly events: readonly GameEvent[];
  /** The state after the step. It is live, so read it before the next step. */
  readonly run: RunView;
}

export type TickListener = (result: TickResult) => void;

/** Steps one simulation and reports each tick to its listeners. It needs no DOM, clock or renderer. */
export class Session implements RunView {
  readonly config: RunConfig;
  readonly simulation: Simulation;
  readonly #listeners: readonly TickListener[];
  #snapshot: Snapshot | undefined;

  /** `listeners` are called in order, after each step. Tests and benchmarks can substitute `rules`. */
  constructor(config: RunConfig, listeners: readonly TickListener[] = [], rules = createRules(config)) {
    this.config = config;
    this.simulation = new Simulation(rules);
    this.#listeners = listeners;
  }

  get tick(): number {
    return this.simulation.tick;
  }

  get isOver(): boolean {
    return this.simulation.isOver;
  }

  /** Built on first use in each tick, so a run that nothing observes pays for no snapshots. */
  get snapshot(): Snapshot {
    this.#snapshot ??= this.simulation.getSnapshot();
    return this.#snapshot;
  }

  getHash(): string {
    return this.simulation.getHash();
  }

  getResult(): RunResult {
    return this.simulation.getResult();
  }

  /** Advances one tick, and returns its events. Does nothing once the run is over. */
  step(commands: readonly Command[]): readonly GameEvent[] {
    if (this.isOver) return [];
    const events = this.simulation.step(commands);
    this.#snapshot = undefined;
    const result = { commands, events, run: this };
    for (const listener of this.#listeners) listener(result);
    return events;
  }

  /** Steps as fast as possible, until the run is over or reaches `endTick`. */
  run(source: CommandSource, endTick = Infinity): this {
    while (!this.isOver && this.tick < endTick) this.step(source.getCommands(this));
    return this;
  }
}

/** Replays `commands`, which must be in tick order. */
export function createRecordedSource(commands: readonly TimedCommand[]): CommandSource {
  let nextIndex = 0;
  return {
    getCommands({ tick }) {
      const firstIndex = nextIndex;
      while ((commands[nextIndex]?.tick ?? Infinity) <= tick) nextIndex++;
      return commands.slice(firstIndex, nextIndex);
    },
  };
}
