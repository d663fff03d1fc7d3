import { describe, expect, test } from 'vitest';
import { CITY_IDS } from '../../../src/sim/ids.ts';
import { createTestGame } from '../../support/test-game.ts';

test.each(CITY_IDS)('without input, a run in %s runs out of lives within a minute', (city) => {
  const game = createTestGame({ city, mode: 'tour' });
  game.runSeconds(60);
  expect(game.simulation.getResult()).toMatchObject({ endReason: 'lives', score: 0 });
});

describe('the lesson', () => {
  test('suspends timers and dog spawns until the first landing', () => {
    const game = createTestGame({ mode: 'tour', lesson: true });
    game.runSeconds(5);
    const [dog] = game.world.dogs;
    game.grabAt(dog);
    game.releaseAt({ x: 320, y: 40 });
    game.runSeconds(20);
    expect(game.snapshot).toMatchObject({ isLessonActive: true, dogs: [{ id: dog.id, timerSeconds: null }] });
    game.grabAt(dog);
    game.setDownDog(game.addStandingPerson(), { dog });
    game.waitForEvent('appeared', {}, 3);
    expect(game.snapshot.isLessonActive).toBe(false);
  });

  test('never ends by itself, and earns nothing', () => {
    for (let seed = 30; seed < 60; seed++) {
      const game = createTestGame({
        city: seed < 53 ? 'philadelphia' : CITY_IDS[seed - 53],
        mode: 'tour',
        seed,
        lesson: true,
      });
      game.runSeconds(60);
      expect(game.snapshot.isLessonActive, `seed ${seed}`).toBe(true);
      expect(game.simulation.getResult()).toMatchObject({ score: 0, spawnedCount: 1, lessonTickCount: 3600 });
    }
  });

  test('replaces a dog that sinks, at no cost in lives', () => {
    const game = createTestGame({ city: 'yamanashi', mode: 'tour', lesson: true });
    game.step();
    game.grabAt(game.world.dogs[0]);
    game.releaseAt({ x: 320, y: 40 });
    game.waitForEvent('appeared');
    expect(game.listEvents('lost')).toMatchObject([{ cause: 'sunk' }]);
    expect(game.snapshot).toMatchObject({ lives: 5, isLessonActive: true });
    expect(game.simulation.getResult().lossCounts.sunk).toBe(0);
  });
});
