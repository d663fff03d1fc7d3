import type { Command } from '../sim/commands.ts';
import type { Snapshot, SnapshotPair } from '../sim/snapshot.ts';
import type { CommandSource, Session } from './session.ts';

/** Converts elapsed time into whole ticks of a session, so that the display's frame rate never affects the physics. */
export class FixedStepRunner {
  readonly #session: Session;
  readonly #source: CommandSource;
  #previous: Snapshot;
  /** Elapsed time that is not yet simulated. */
  #pendingTicks = 0;

  constructor(session: Session, source: CommandSource) {
    this.#session = session;
    this.#source = source;
    this.#previous = session.snapshot;
  }

  /** The snapshot from before the latest step. */
  get previous(): Snapshot {
    return this.#previous;
  }

  /** The last two snapshots, and the position of the present between them. */
  get frame(): SnapshotPair {
    const { snapshot, isOver } = this.#session;
    return { previous: this.#previous, next: snapshot, alpha: isOver ? 1 : this.#pendingTicks };
  }

  /** `elapsedTicks` can be fractional. The remainder carries over to the next call. */
  advance(elapsedTicks: number): void {
    for (this.#pendingTicks += elapsedTicks; this.#pendingTicks >= 1 && !this.#session.isOver; this.#pendingTicks--) {
      this.step();
    }
  }

  /** Steps once, with `extraCommands` after those of the source. */
  step(extraCommands: readonly Command[] = []): void {
    const session = this.#session;
    this.#previous = session.snapshot;
    session.step([...this.#source.getCommands(session), ...extraCommands]);
  }
}
