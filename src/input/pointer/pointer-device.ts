import type { Point } from '../../core/point.ts';
import { toField } from '../../render/viewport.ts';
import { TapToPlaceController } from '../assist/tap-to-place.ts';
import type { InputHand } from '../command-buffer.ts';
import type { DeviceOptions, InputDevice } from '../device.ts';
import { VelocityTracker } from './velocity-tracker.ts';

/** A dog that is held by touch is this far above the finger, so that it is visible. */
const TOUCH_OFFSET_UNITS = 30;
/** A press that moves no further than this is a tap, whatever its duration. */
const MAX_TAP_UNITS = 14;
const RECT_EDGES = ['left', 'right', 'top', 'bottom'] as const;

interface Drag {
  readonly hand: InputHand;
  readonly pointerType: string;
  /** The canvas's position as the drag started. */
  readonly canvasRect: DOMRect;
  readonly velocityTracker: VelocityTracker;
  readonly offsetY: number;
  readonly start: Point;
  isTap: boolean;
}

/** Mice, fingers and pens, each with its own hand. `surface` receives the events, and can be larger than `canvas`. */
export function createPointerDevice(
  surface: HTMLElement,
  canvas: Element,
  { getContext, getOptions }: DeviceOptions,
): InputDevice {
  const tapToPlace = new TapToPlaceController();
  const drags = new Map<number, Drag>();
  let hoverPoint: Point | undefined;

  function getFieldPoint({ clientX, clientY }: PointerEvent): Point {
    return toField(canvas.getBoundingClientRect(), { x: clientX, y: clientY }, getContext()?.snapshot.cameraY ?? 0);
  }

  function updateDrag(drag: Drag, event: PointerEvent): void {
    const { hand, velocityTracker, offsetY, start } = drag;
    const { x, y } = getFieldPoint(event);
    drag.isTap &&= Math.hypot(x - start.x, y - start.y) <= MAX_TAP_UNITS;
    velocityTracker.addSample({ x, y }, event.timeStamp);
    hand.move({ x, y: y + offsetY }, velocityTracker.getVelocity(event.timeStamp).vx);
  }

  /** For a pointer that was cancelled or lost: releases its dog with zero velocity. */
  function cancelDrag({ pointerId }: Pick<PointerEvent, 'pointerId'>): void {
    drags.get(pointerId)?.hand.release();
    drags.delete(pointerId);
  }

  /** If the canvas moves under a still pointer, as in a rotation, the pointer would seem to have crossed the field. */
  function cancelDisplacedDrags(): void {
    for (const [pointerId, { canvasRect }] of drags) {
      const rect = canvas.getBoundingClientRect();
      if (RECT_EDGES.some((edge) => rect[edge] !== canvasRect[edge])) cancelDrag({ pointerId });
    }
  }

  window.addEventListener('resize', cancelDisplacedDrags);
  surface.addEventListener('pointerdown', (event) => {
    // In an iframe, a touch whose default is prevented would leave keyboard focus in the parent page.
    window.focus();
    // A primary pointer implies that no other of its type is down, even if their release events were missed.
    for (const [pointerId, { pointerType }] of drags) {
      if (event.isPrimary && pointerType === event.pointerType) cancelDrag({ pointerId });
    }
    const [context, start] = [getContext(), getFieldPoint(event)];
    if (event.button !== 0 || !context || tapToPlace.startPlacement(start, context.snapshot)) return;
    const hand = context.commandBuffer.pressHand(start);
    if (!hand) return;
    const offsetY = event.pointerType === 'touch' && hand.dogId !== undefined ? TOUCH_OFFSET_UNITS : 0;
    const drag = {
      hand,
      pointerType: event.pointerType,
      canvasRect: canvas.getBoundingClientRect(),
      velocityTracker: new VelocityTracker(),
      offsetY,
      start,
      isTap: getOptions().tapToPlace,
    };
    drags.set(event.pointerId, drag);
    updateDrag(drag, event);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    cancelDisplacedDrags();
    hoverPoint = event.pointerType === 'touch' ? undefined : getFieldPoint(event);
    const drag = drags.get(event.pointerId);
    if (drag && event.buttons === 0) cancelDrag(event);
    else if (drag) updateDrag(drag, event);
  });
  surface.addEventListener('pointerup', (event) => {
    cancelDisplacedDrags();
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    updateDrag(drag, event);
    // The released dog isn't highlighted again until the mouse moves.
    hoverPoint = undefined;
    const { vx, vy } = drag.velocityTracker.getVelocity(event.timeStamp);
    const context = getContext();
    if (drag.isTap && context) tapToPlace.adoptHand(drag.hand, drag.start, context.snapshot);
    else drag.hand.release(vx, vy);
    drags.delete(event.pointerId);
  });
  surface.addEventListener('pointercancel', cancelDrag);
  surface.addEventListener('lostpointercapture', cancelDrag);
  surface.addEventListener('pointerleave', () => {
    hoverPoint = undefined;
  });
  // In a frame, the wheel would scroll the host page. With Ctrl it zooms.
  surface.addEventListener('wheel', (event) => getContext() && !event.ctrlKey && event.preventDefault(), {
    passive: false,
  });
  // Safari ignores touch-action for double-tap zoom and for the long-press magnifier.
  for (const type of ['contextmenu', 'touchstart', 'dblclick']) {
    surface.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }

  return {
    update: (context) => tapToPlace.update(context),
    getHighlightedDogId: ({ commandBuffer }) =>
      hoverPoint && commandBuffer.hands.length === 0 ? commandBuffer.findDogIdAt(hoverPoint) : undefined,
  };
}
