// The page object for the built game. Snapshots come from the debug hook, so they have the hook's frozen field names.
import { expect } from '@playwright/test';

/** Two minutes at 60 Hz. */
const MAX_FRAME_COUNT = 7200;

/** Runs in the page. See `GamePage.stepUntil`. */
async function stepUntilInPage(select, argument, maxFrameCount) {
  let snapshot = window.hotdogs.snapshot();
  let previous = snapshot;
  for (let frame = 0; frame < maxFrameCount; frame++) {
    const result = select(snapshot, argument, previous);
    if (result) return result;
    await window.frameClock.step();
    [previous, snapshot] = [snapshot, window.hotdogs.snapshot()];
  }
  throw new Error(`No match for ${select} in ${maxFrameCount} frames: phase=${snapshot.phase}, tick=${snapshot.tick}`);
}

export class GamePage {
  /** `frame` is the frame of `page` that contains the game. */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  /** Opens the game with the debug hook enabled, and `query` appended to the query string. */
  open(query = '') {
    return this.frame.goto(`index.html?debug${query && `&${query}`}`);
  }

  /** Opens a run by deep link and waits for it to load, without stepping a frame. */
  async loadRun({ city = 'philadelphia', seed = 1, mode = 'tour' } = {}) {
    await this.open(`city=${city}&seed=${seed}&mode=${mode}`);
    await this.waitForRun();
  }

  /** Loads a run and steps to its first tick. Takes the options of `loadRun`. */
  async startRun(options) {
    await this.loadRun(options);
    await this.stepToFirstTick();
  }

  /** Ends the run from the pause menu, and waits for the end screen. */
  async finishRun() {
    await this.page.keyboard.press('Escape');
    await this.getButton('Finish').click();
    await expect(this.getButton('Retry')).toBeVisible();
  }

  /** Opens the game, then the title's menu `menuName`, then that menu's tab `tabName`. */
  async openMenuTab(menuName, tabName) {
    await this.open();
    await this.getButton(menuName).click();
    await this.getTab(tabName).click();
  }

  /** Waits until the screen takes presses again, after a burst that spanned a change of screen. */
  waitForPressGuard() {
    return expect(this.frame.locator('.press-guard-overlay')).toHaveCount(0);
  }

  async expectState(name) {
    await expect(this.frame.locator('html')).toHaveAttribute('data-state', name);
  }

  /** A string `name` must match exactly. */
  getButton(name) {
    return this.frame.getByRole('button', { name, exact: typeof name === 'string' });
  }

  getTab(name) {
    return this.frame.getByRole('tab', { name });
  }

  /** Waits until a live region contains `text`. */
  expectNotice(text) {
    return expect(this.frame.getByRole('status')).toContainText([text]);
  }

  expectNoNotice() {
    return expect(this.frame.getByRole('status').filter({ hasText: /\S/ })).toHaveCount(0);
  }

  /** Undefined when no run is loaded. */
  getSnapshot() {
    return this.frame.evaluate(() => window.hotdogs?.snapshot());
  }

  async getDog(id) {
    return (await this.getSnapshot()).dogs.find((dog) => dog.id === id);
  }

  async getHeldDogIds() {
    return (await this.getSnapshot()).dogs.filter(({ state }) => state === 'held').map(({ id }) => id);
  }

  getCanvasDataUrl() {
    return this.frame.evaluate(() => document.querySelector('canvas').toDataURL());
  }

  /** Converts field coordinates to client coordinates. */
  toClient({ x, y }) {
    return this.frame.evaluate(([x, y]) => window.hotdogs.toClient(x, y), [x, y]);
  }

  async waitForRun() {
    await this.frame.waitForFunction(() => window.hotdogs?.snapshot() !== undefined, undefined, { polling: 10 });
  }

  /** Runs `frameCount` frames at `hertz`, and returns the number of animation frame callbacks that ran. */
  stepFrames(frameCount, hertz = 60) {
    return this.frame.evaluate(([frameCount, hertz]) => window.frameClock.step(frameCount, hertz), [frameCount, hertz]);
  }

  /** Runs pending UI effects, such as listener registration. Preact runs them in a task after the next frame. */
  flushEffects() {
    return this.frame.evaluate(async () => {
      await window.frameClock.step();
      await new Promise((resolve) => setTimeout(resolve));
    });
  }

  /**
   * Waits for a run, then steps 60 Hz frames until `select(snapshot, argument, previousSnapshot)` is truthy, and returns
   * that value. `select` runs in the page, so it cannot use closure variables.
   */
  async stepUntil(select, argument) {
    await this.waitForRun();
    return this.frame.evaluate(`(${stepUntilInPage})(${select}, ${JSON.stringify(argument)}, ${MAX_FRAME_COUNT})`);
  }

  /** Returns the snapshot. */
  stepToFirstTick() {
    return this.stepUntil((snapshot) => snapshot.tick > 0 && snapshot);
  }

  /** Steps `tickCount` simulation ticks, or to the end of the run. */
  async stepTicks(tickCount) {
    const { tick } = await this.getSnapshot();
    await this.stepUntil(
      (snapshot, endTick) => snapshot.tick >= endTick || snapshot.phase === 'over',
      tick + tickCount,
    );
  }

  /** Steps five seconds at a time, for at most five minutes, until `locator` is visible. */
  async stepUntilVisible(locator) {
    for (let seconds = 0; seconds < 300 && !(await locator.isVisible()); seconds += 5) await this.stepFrames(50, 10);
    await expect(locator).toBeVisible();
  }
}
