// Models a competent keyboard player, with delayed perception, pauses between presses and steering error.

import { DelayedPerception } from '../../src/bots/perception.ts';
import { minBy } from '../../src/core/math.ts';
import { secondsToTicks, TICK_SECONDS } from '../../src/core/time.ts';
import { getDistanceToExit, isInReach } from '../../src/sim/landing-prediction.ts';
import { createTestGame } from '../support/test-game.ts';
import { createButtonDriver } from './drivers.ts';

const LAG_SECONDS = 0.25;
/** The standard deviation of the time for which a direction is held. */
const TIMING_ERROR_SECONDS = 0.05;
const MAX_TOWER_HEIGHT = 4;

/** Plays a run to its end, or for `maxSeconds`, and returns its `RunResult`. */
export function runKeyboardBot(city, mode, seed, maxSeconds = 600) {
  const game = createTestGame({ city, mode, seed });
  const driver = createButtonDriver(game);
  const perception = new DelayedPerception(LAG_SECONDS, game.snapshot);
  const isOver = () => game.simulation.isOver || game.simulation.tick >= secondsToTicks(maxSeconds);
  const findHeldDog = () => perception.snapshot.dogs.find(({ state }) => state === 'held');
  function stepWithButtons(pressed = [], held = []) {
    if (isOver()) return;
    driver.step(pressed, held);
    perception.addSnapshot(driver.context.snapshot);
  }
  function holdActions(held, seconds) {
    for (let ticksLeft = secondsToTicks(seconds); ticksLeft > 0; ticksLeft--) stepWithButtons([], held);
  }
  const waitToReact = () => holdActions([], game.random.nextFloat(0.25, 0.45));

  function steerToHead() {
    const dog = findHeldDog();
    const maxHeight = mode === 'picnic' ? Infinity : MAX_TOWER_HEIGHT;
    const head = minBy(perception.snapshot.people, (person) =>
      dog && isInReach(person, 1) && person.riderCount < maxHeight
        ? Math.abs(person.x - dog.x) / 2 - getDistanceToExit(person) / 2 - 60 * person.riderCount
        : Infinity,
    );
    if (!head) return;
    const offsetX = head.x + head.vx * 0.6 - dog.x;
    // The estimate is the time lost to the speed ramp, plus the distance at the maximum steering speed.
    const seconds = 0.14 + Math.abs(offsetX) / 620 + game.sampleAimError(TIMING_ERROR_SECONDS);
    if (Math.abs(offsetX) > 40) holdActions([offsetX < 0 ? 'left' : 'right'], Math.max(TICK_SECONDS, seconds));
    waitToReact();
    const steeredDog = findHeldDog();
    const isOverHead = steeredDog && perception.snapshot.people.some(({ x }) => Math.abs(x - steeredDog.x) < 70);
    if (isOverHead) return;
    stepWithButtons(['hop']);
    holdActions([], 0.3);
    waitToReact();
  }

  while (!isOver()) {
    waitToReact();
    if (driver.controller.selectedDogId === undefined) continue;
    stepWithButtons(['grab']);
    waitToReact();
    steerToHead();
    stepWithButtons(['grab']);
  }
  return game.simulation.getResult();
}
