// Secret codes: their input on the map, and the list of those that are active.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findCompletedCode, MAX_CODE_LENGTH, SECRET_CODES, type Stroke } from '../../content/codes.ts';
import { TWISTS } from '../../content/twists.ts';
import { isCityUnlocked } from '../../progress/records.ts';
import { CITY_IDS, type CityId, type ModeId, type TwistId } from '../../sim/ids.ts';
import { Chip } from '../components/chip.tsx';
import { Button } from '../components/controls.tsx';
import './secret-codes.css';
import { announceAchievement } from '../../app/context.ts';
import type { UiContext } from '../context.ts';
import { useSave, useUiContext } from '../context.ts';

const MIN_SWIPE_PIXELS = 24;

export function startRunWithCodes({ machine, activeCodes }: UiContext, city: CityId, mode: ModeId): void {
  machine.startRun({ city, mode, twists: activeCodes.value });
}

/** Turns a code on, or off if it is on. */
function toggleCode(context: UiContext, twist: TwistId): void {
  const { activeCodes, sound, store } = context;
  const wasOn = activeCodes.value.includes(twist);
  activeCodes.value = wasOn ? activeCodes.value.filter((other) => other !== twist) : [...activeCodes.value, twist];
  sound.playCue(wasOn ? 'back' : 'unlock');
  for (const achievement of store.markCodeFound(twist)) announceAchievement(context, achievement);
}

function getSwipeStroke(from: PointerEvent, to: PointerEvent): Stroke | undefined {
  const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.hypot(dx, dy) < MIN_SWIPE_PIXELS) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Reads swipes and direction presses, and shows the hints on the map. */
export function CodeInput({ onCode }: { readonly onCode: (twist: TwistId) => void }): VNode {
  const [context, save] = [useUiContext(), useSave()];
  const enteredStrokes = useRef<readonly Stroke[]>([]);
  const swipeStart = useRef<PointerEvent | null>(null);
  const [lastSwipe, setLastSwipe] = useState<{ stroke: Stroke; time: number }>();

  // A new player would mistake the hints for instructions.
  const areHintsVisible = isCityUnlocked(save, CITY_IDS[1]);

  function addStroke(stroke: Stroke): void {
    enteredStrokes.current = [...enteredStrokes.current, stroke].slice(-MAX_CODE_LENGTH);
    const code = findCompletedCode(enteredStrokes.current);
    if (!code) return;
    enteredStrokes.current = [];
    if (context.activeCodes.peek().includes(code.twist)) toggleCode(context, code.twist);
    else onCode(code.twist);
  }

  useEffect(() => {
    // The listeners are on the window, because a swipe may start or end on a pin.
    const abortController = new AbortController();
    window.addEventListener(
      'pointerdown',
      (event) => {
        swipeStart.current = (event.target as Element).closest('.map-image') && event;
      },
      abortController,
    );
    window.addEventListener(
      'pointerup',
      (event) => {
        const stroke = swipeStart.current?.pointerId === event.pointerId && getSwipeStroke(swipeStart.current, event);
        if (!stroke) return;
        context.sound.playCue('focus');
        setLastSwipe({ stroke, time: event.timeStamp });
        addStroke(stroke);
      },
      abortController,
    );
    return () => abortController.abort();
  }, []);
  useEffect(() => context.menuInput.onDirection(addStroke), []);

  return (
    <>
      {SECRET_CODES.map(
        ({ twist, strokes, hint }) =>
          hint &&
          areHintsVisible && (
            <p key={twist} class="code-hint map-overlay" style={{ '--left': `${hint.x}`, '--top': `${hint.y}` }}>
              {hint.text}
              <span>
                {strokes.slice(0, hint.revealedCount).map((stroke, index) => (
                  <span key={index} class={`arrow ${stroke}`} role="img" aria-label={stroke} />
                ))}
              </span>
            </p>
          ),
      )}
      {lastSwipe && <span key={lastSwipe.time} class={`arrow swipe-feedback ${lastSwipe.stroke}`} />}
    </>
  );
}

/** Moving the focus, or trying to scroll, can enter a code by accident, so one does nothing until it is accepted. */
export function CodeOffer({ twist, onAccept }: { readonly twist: TwistId; readonly onAccept: () => void }): VNode {
  const context = useUiContext();
  function acceptCode(): void {
    toggleCode(context, twist);
    onAccept();
    context.pressGuard.blockBurst();
  }
  return (
    <Chip icon="badge/code" heading={`Secret found: ${TWISTS[twist].name}`} text="Off the menu: no records.">
      <Button cue={null} onPress={acceptCode}>
        Turn on
      </Button>
    </Chip>
  );
}

export function ActiveCodes(): VNode | null {
  const { activeCodes } = useUiContext();
  const names = activeCodes.value.map((twist) => TWISTS[twist].name);
  if (names.length === 0) return null;
  function clearCodes(): void {
    activeCodes.value = [];
  }
  return (
    <Chip icon="badge/code" heading={`Code on: ${names.join(' + ')}`} text="Altered runs set no records.">
      <Button cue="back" onPress={clearCodes}>
        Turn off
      </Button>
    </Chip>
  );
}
