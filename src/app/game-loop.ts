import { effect, untracked } from '@preact/signals';
import { CITIES } from '../content/cities/index.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Services } from './context.ts';
import type { StateMachine } from './state-machine.ts';

/** A longer frame counts as this long, so the game slows down and never runs fast to catch up. */
const MAX_FRAME_MS = 100;
/** A gap this long between frames means that the device slept or its clock jumped. */
const SLEEP_GAP_MS = 10_000;
const SCENE_REVEAL = { keyframes: { clipPath: ['circle(8%)', 'circle(75%)'] }, durationMs: 260 };

/** Advances and draws the current scene on each animation frame, for as long as `machine.isLoopRunning`. */
export function connectGameLoop(machine: StateMachine, services: Services, canvas: HTMLCanvasElement): void {
  const { graphics, reducedMotion, store } = services;
  const interruptScene = (): void => machine.interruptScene();
  let frameRequestId = 0;
  let previousFrameMs: number | undefined;

  function drawScene(): void {
    const scene = machine.scene.peek();
    if (!scene) return;
    machine.runGuarded(() => {
      const frame = scene.getFrameState();
      if (!machine.isLoopRunning.peek()) scene.renderer.settleScore(frame.next.score);
      scene.renderer.draw(frame, reducedMotion.peek());
    });
  }

  function onFrame(frameMs: number): void {
    frameRequestId = requestAnimationFrame(onFrame);
    const elapsedMs = frameMs - (previousFrameMs ?? frameMs);
    previousFrameMs = frameMs;
    const elapsedTicks = (Math.min(elapsedMs, MAX_FRAME_MS) * TICKS_PER_SECOND) / 1000;
    machine.runGuarded(elapsedMs > SLEEP_GAP_MS ? interruptScene : () => machine.scene.peek()?.advance(elapsedTicks));
    drawScene();
  }

  machine.isLoopRunning.subscribe((isRunning) => {
    cancelAnimationFrame(frameRequestId);
    if (isRunning) frameRequestId = requestAnimationFrame(onFrame);
    previousFrameMs = undefined;
  });

  machine.scene.subscribe((scene) => {
    if (!scene) return;
    const [dark, bright] = CITIES[scene.config.city].colours;
    document.body.style.setProperty('--city-dark', dark);
    document.body.style.setProperty('--city-bright', bright);
    drawScene();
    if (reducedMotion.peek()) return;
    canvas.animate(SCENE_REVEAL.keyframes, { duration: SCENE_REVEAL.durationMs, easing: 'ease-out' });
  });

  // A stopped scene still changes when the X-ray option is switched, or a paused replay seeks.
  effect(() => {
    if (machine.isLoopRunning.value) return;
    void [store.options.value, machine.scene.value?.playhead?.value];
    untracked(drawScene);
  });

  canvas.addEventListener('contextlost', interruptScene);
  canvas.addEventListener('contextrestored', () => {
    graphics.clearImageCaches();
    drawScene();
  });
}
