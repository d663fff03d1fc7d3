import { expect, test } from './support/fixtures.ts';
import { stepUntilDogState } from './support/gameplay.ts';
import { createMouse, createTouchscreen } from './support/pointers.ts';

test.use({ viewport: { width: 900, height: 390 }, hasTouch: true });

/** Starts a Picnic, whose two dogs hover until grabbed. Returns them, each with its `clientPoint`. */
async function startPicnic(game) {
  await game.startRun({ mode: 'picnic' });
  const { dogs } = await game.getSnapshot();
  return Promise.all(dogs.map(async (dog) => ({ ...dog, clientPoint: await game.toClient(dog) })));
}

/** Steps two ticks, so that pending input is applied, and asserts that exactly `dogs` are held. */
async function expectHeldDogs(game, dogs) {
  await game.stepTicks(2);
  expect(await game.getHeldDogIds()).toEqual(dogs.map(({ id }) => id));
}

const offsetPoint = ({ x, y }, dx, dy) => ({ x: x + dx, y: y + dy });

test('a cancelled touch drops its dog without throwing it, and later grabs work', async ({ game, page }) => {
  const [firstDog, secondDog] = await startPicnic(game);
  const { getFinger, cancelTouches } = await createTouchscreen(page);
  await getFinger(0).press(firstDog.clientPoint);
  await expectHeldDogs(game, [firstDog]);
  await getFinger(0).move(offsetPoint(firstDog.clientPoint, 60, 0));
  await cancelTouches();
  expect(Math.abs((await stepUntilDogState(game, 'loose')).vx)).toBeLessThan(1);
  await getFinger(0).press(secondDog.clientPoint);
  await expectHeldDogs(game, [secondDog]);
});

test('after a lost mouseup, the next mouse move drops the dog', async ({ game, page }) => {
  const [dog] = await startPicnic(game);
  await createMouse(page).press(dog.clientPoint);
  await expectHeldDogs(game, [dog]);
  const session = await page.context().newCDPSession(page);
  const point = offsetPoint(dog.clientPoint, 90, 0);
  await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point, buttons: 0 });
  expect(Math.abs((await stepUntilDogState(game, 'loose')).vx)).toBeLessThan(1);
});

test('a drag that ends outside the viewport releases the dog', async ({ game, page }) => {
  const [dog] = await startPicnic(game);
  const mouse = createMouse(page);
  await mouse.press(dog.clientPoint);
  await mouse.move({ x: -80, y: 600 });
  await expectHeldDogs(game, [dog]);
  await mouse.release();
  await expectHeldDogs(game, []);
});

test('lifting one of two fingers releases only its dog', async ({ game, page }) => {
  const [firstDog, secondDog] = await startPicnic(game);
  const { getFinger } = await createTouchscreen(page);
  await getFinger(0).press(firstDog.clientPoint);
  await getFinger(1).press(secondDog.clientPoint);
  await expectHeldDogs(game, [firstDog, secondDog]);
  await getFinger(0).release();
  await expectHeldDogs(game, [secondDog]);
});

test('a second finger on a held dog neither moves nor releases it', async ({ game, page }) => {
  const [dog] = await startPicnic(game);
  const { getFinger } = await createTouchscreen(page);
  await getFinger(0).press(dog.clientPoint);
  await getFinger(1).press(offsetPoint(dog.clientPoint, 6, 0));
  await getFinger(1).move(offsetPoint(dog.clientPoint, 120, 80));
  await game.stepTicks(20);
  await getFinger(1).release();
  await game.stepTicks(5);
  expect(await game.getDog(dog.id)).toMatchObject({
    state: 'held',
    x: expect.closeTo(dog.x, -0.5),
    vx: expect.closeTo(0),
  });
});

test('a grab is drawn in the next frame, even if that frame runs no tick', async ({ game, page }) => {
  await game.loadRun({ mode: 'picnic' });
  await game.stepFrames(60);
  const { tick, dogs } = await game.getSnapshot();
  const initialImage = await game.getCanvasDataUrl();
  // At an infinite refresh rate, a frame takes no time.
  await game.stepFrames(1, Infinity);
  expect(await game.getCanvasDataUrl()).toBe(initialImage);
  await (await createTouchscreen(page)).getFinger(0).press(await game.toClient(dogs[0]));
  await game.stepFrames(1, Infinity);
  expect(await game.getCanvasDataUrl()).not.toBe(initialImage);
  expect((await game.getSnapshot()).tick).toBe(tick);
});

test.describe('on a phone', () => {
  test.use({ isMobile: true });

  test('a long press, a double tap and a pinch cause no context menu, selection or zoom', async ({ game, page }) => {
    await startPicnic(game);
    await page.evaluate(() => {
      window.contextMenuCount = 0;
      addEventListener('contextmenu', (event) => event.defaultPrevented || window.contextMenuCount++);
    });
    const session = await page.context().newCDPSession(page);
    const gesture = { x: 450, y: 200, gestureSourceType: 'touch' };
    await session.send('Input.synthesizeTapGesture', { ...gesture, duration: 1200 });
    await session.send('Input.synthesizeTapGesture', { ...gesture, tapCount: 2 });
    await session.send('Input.synthesizePinchGesture', { ...gesture, scaleFactor: 2 });
    await page.mouse.click(450, 200, { button: 'right' });
    const pageState = await page.evaluate(() => ({
      contextMenuCount: window.contextMenuCount,
      selection: `${getSelection()}`,
      scale: visualViewport.scale,
    }));
    expect(pageState).toEqual({ contextMenuCount: 0, selection: '', scale: 1 });
  });
});

for (const { name, width, height, deviceScaleFactor, leftInset = 0 } of [
  { name: 'at a pixel ratio of 1.25', width: 1093, height: 614, deviceScaleFactor: 1.25 },
  { name: 'at a pixel ratio of 2.625', width: 915, height: 412, deviceScaleFactor: 2.625 },
  { name: 'in portrait', width: 390, height: 844, deviceScaleFactor: 3 },
  { name: 'at 32:9', width: 2560, height: 720, deviceScaleFactor: 1 },
  { name: 'with a safe area inset', width: 844, height: 390, deviceScaleFactor: 3, leftInset: 100 },
]) {
  test.describe(name, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('the canvas fits the viewport at 16:9, and touches map to field coordinates', async ({ game, page }) => {
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: leftInset } });
      await startPicnic(game);
      const box = await page.locator('canvas').boundingBox();
      expect(box.width / box.height).toBeCloseTo(16 / 9, 2);
      expect(Math.max(box.width / (width - leftInset), box.height / height)).toBeCloseTo(1, 2);
      const margins = [box.x - leftInset, box.y, width - box.x - box.width, height - box.y - box.height];
      expect(Math.min(...margins)).toBeGreaterThan(-1);
      await (await createTouchscreen(page)).getFinger(0).press(offsetPoint(box, box.width * 0.25, box.height * 0.75));
      expect(await game.stepUntil(({ hands }) => hands[0])).toMatchObject({ x: 160, y: 90 });
    });
  });
}

test('a palm that lands during a pen drag does not drop the dog', async ({ game, page }) => {
  const [dog] = await startPicnic(game);
  const session = await page.context().newCDPSession(page);
  const penPress = { type: 'mousePressed', pointerType: 'pen', button: 'left', buttons: 1, clickCount: 1 };
  await session.send('Input.dispatchMouseEvent', { ...penPress, ...dog.clientPoint });
  await expectHeldDogs(game, [dog]);
  const palm = (await createTouchscreen(page)).getFinger(0);
  await palm.press({ x: 450, y: 380 });
  await expectHeldDogs(game, [dog]);
  await palm.release();
  await expectHeldDogs(game, [dog]);
});

test('a second finger presses Pause, and then Resume, while the first stays down', async ({ game, page }) => {
  const [dog] = await startPicnic(game);
  const { getFinger } = await createTouchscreen(page);
  await getFinger(0).press(dog.clientPoint);
  for (const [name, expectedState] of [
    ['Pause', 'paused'],
    ['Resume', 'playing'],
  ]) {
    await game.getButton(name).click({ trial: true });
    await getFinger(1).press(offsetPoint(await game.getButton(name).boundingBox(), 20, 20));
    await getFinger(1).release();
    await game.expectState(expectedState);
  }
});

test('turning the phone drops a held dog, and does not throw it', async ({ game, page }) => {
  const [dog] = await startPicnic(game);
  const mouse = createMouse(page);
  await mouse.press(dog.clientPoint);
  await expectHeldDogs(game, [dog]);
  await page.setViewportSize({ width: 390, height: 900 });
  await mouse.move(offsetPoint(dog.clientPoint, 1, 0));
  await game.stepFrames(1);
  await mouse.release();
  const { x, vx, vy } = await stepUntilDogState(game, 'loose');
  expect([x - dog.x, vx].map(Math.round)).toEqual([0, 0]);
  expect(Math.abs(vy)).toBeLessThan(50);
});

for (const hertz of [30, 60, 120]) {
  test(`a flick at ${hertz} Hz whose release comes one sample late keeps its speed`, async ({ game, page }) => {
    const [dog] = await startPicnic(game);
    const mouse = createMouse(page);
    await mouse.press(dog.clientPoint);
    for (let sample = 1; sample <= hertz / 5; sample++) {
      await game.stepFrames(1, hertz);
      await mouse.move(await game.toClient({ x: dog.x + (400 * sample) / hertz, y: dog.y }));
    }
    await game.stepFrames(1, hertz);
    await mouse.release();
    expect(Math.abs((await stepUntilDogState(game, 'loose')).vx - 400)).toBeLessThan(4);
  });
}
