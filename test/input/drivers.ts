// Connects input controllers to a test game, without the DOM.

import { secondsToTicks } from '../../src/core/time.ts';
import { ButtonController } from '../../src/input/buttons/button-controller.ts';
import { CommandBuffer } from '../../src/input/command-buffer.ts';

/** Returns an `InputContext` for `game`, with a `step` method. */
export function createInputContext(game) {
  const context = {
    commandBuffer: new CommandBuffer(({ x, y }) => game.simulation.findDogIdAt(x, y)),
    snapshot: game.snapshot,
    /** Advances one tick, with the commands that `applyInput` queues. */
    step(applyInput) {
      context.snapshot = game.snapshot;
      applyInput();
      game.step(...context.commandBuffer.drainCommands());
      context.snapshot = game.snapshot;
      context.commandBuffer.syncHeldDogs(context.snapshot);
    },
  };
  return context;
}

/** Drives a `ButtonController` with lists of `InputAction`s. */
export function createButtonDriver(game) {
  const [context, controller] = [createInputContext(game), new ButtonController()];
  function step(pressed = [], held = []) {
    const readAxis = (negative, positive) => held.includes(positive) - held.includes(negative);
    const stick = { x: readAxis('left', 'right'), y: readAxis('down', 'up') };
    context.step(() => controller.update(context, { pressed, held: new Set(held), stick }));
  }
  function holdActions(held, seconds) {
    for (let tick = 0; tick < secondsToTicks(seconds); tick++) step(tick === 0 ? held : [], held);
  }
  return {
    context,
    controller,
    step,
    holdActions,
    tapAction: (action) => step([action]),
    waitSeconds: (seconds) => holdActions([], seconds),
  };
}
