import { FOODS } from '../../content/foods.ts';
import { CommandBuffer } from '../../input/command-buffer.ts';
import type { InputContext, InputDevice } from '../../input/device.ts';
import type { HeldDog } from '../../render/frame-state.ts';
import type { CommandSource, Session, TickListener } from '../../session/session.ts';
import type { Command } from '../../sim/commands.ts';
import { clampHeldDog, FIELD_HEIGHT } from '../../sim/field.ts';
import type { Snapshot } from '../../sim/snapshot.ts';

/** The player's devices as a session's `CommandSource`. */
export class PlayerInput implements CommandSource, InputContext {
  readonly commandBuffer: CommandBuffer;
  readonly #session: Session;
  readonly #devices: readonly InputDevice[];

  constructor(session: Session, devices: readonly InputDevice[]) {
    this.#session = session;
    this.#devices = devices;
    this.commandBuffer = new CommandBuffer(({ x, y }) => session.simulation.findDogIdAt(x, y));
    this.commandBuffer.releaseHandIds(session.snapshot.hands.map(({ id }) => id));
  }

  get snapshot(): Snapshot {
    return this.#session.snapshot;
  }

  readonly onTick: TickListener = ({ run }) => {
    this.commandBuffer.syncHeldDogs(run.snapshot);
    if (run.isOver) this.commandBuffer.releaseAll();
  };

  getCommands(): readonly Command[] {
    for (const device of this.#devices) device.update?.(this);
    return this.commandBuffer.drainCommands();
  }

  getHighlightedDogId(): number | undefined {
    return this.#devices.map((device) => device.getHighlightedDogId(this)).find((dogId) => dogId !== undefined);
  }

  /** Held dogs are drawn at their hands' latest positions, which can be ahead of the last tick. */
  listHeldDogs(): HeldDog[] {
    if (this.#session.isOver) return [];
    const { dogs, cameraY } = this.snapshot;
    return this.commandBuffer.hands.flatMap((hand) => {
      const dog = dogs.find(({ id }) => id === hand.dogId);
      if (!dog) return [];
      const { length, thickness } = FOODS[dog.food];
      const position = clampHeldDog(
        hand,
        (length * dog.scale) / 2,
        (thickness * dog.scale) / 2,
        cameraY + FIELD_HEIGHT,
      );
      return [{ dogId: dog.id, vx: hand.vx, ...position }];
    });
  }
}
