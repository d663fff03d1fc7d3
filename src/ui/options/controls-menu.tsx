import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  type BindingScheme,
  findBoundAction,
  GAMEPAD_BUTTONS,
  GAMEPAD_SCHEME,
  getBoundInputNames,
  INPUT_ACTIONS,
  type InputAction,
  isBrowserShortcut,
  KEYBOARD_SCHEME,
  rebindAction,
} from '../../input/buttons/bindings.ts';
import { Button } from '../components/controls.tsx';
import { Panel } from '../components/dialog.tsx';
import './controls-menu.css';
import type { UiContext } from '../context.ts';
import { useUiContext } from '../context.ts';

const ACTION_LABELS: Readonly<Record<InputAction, string>> = {
  grab: 'Grab, drop',
  hop: 'Next dog or head',
  throw: 'Throw',
  tickle: 'Tickle',
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
};
const COLUMNS = { keys: { heading: 'Keys', noun: 'key' }, buttons: { heading: 'Pad', noun: 'pad button' } };
const DEFAULT_STATUS = 'Pick one to change it. Esc, P and Start pause.';

/** The binding that the next press will fill. */
interface BindingSlot {
  readonly column: keyof typeof COLUMNS;
  readonly action: InputAction;
}

function getBindingNames({ store, input }: UiContext, { column, action }: BindingSlot): string {
  const [options, keyNames] = [store.options.value, input.keyNames.value];
  return (
    column === 'keys'
      ? getBoundInputNames(KEYBOARD_SCHEME, options, action, keyNames)
      : getBoundInputNames(GAMEPAD_SCHEME, options, action, keyNames)
  ).join(' / ');
}

/** Saves a binding, and returns the status text. */
function saveBinding<Input>(context: UiContext, scheme: BindingScheme<Input>, slot: BindingSlot, input: Input): string {
  const { store, sound } = context;
  const previousAction = findBoundAction(scheme, store.options.peek(), input);
  store.setOptions({ [slot.column]: rebindAction(scheme, store.options.peek(), slot.action, input) });
  sound.playCue('toggle');
  const changed = previousAction && previousAction !== slot.action ? [slot.action, previousAction] : [slot.action];
  return changed
    .map((action) => `${ACTION_LABELS[action]}: ${getBindingNames(context, { ...slot, action })}.`)
    .join(' ');
}

/** Binds the next key or button to `slot`, before menu navigation sees it. Any input that can't be bound cancels. */
function captureNextInput(context: UiContext, slot: BindingSlot, onDone: (message: string) => void): () => void {
  const abortController = new AbortController();
  const listenerOptions = { capture: true, signal: abortController.signal };
  function onKey(event: KeyboardEvent): void {
    if (isBrowserShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    const canBind = slot.column === 'keys' && !['', 'Escape', 'Tab'].includes(event.code);
    onDone(canBind ? saveBinding(context, KEYBOARD_SCHEME, slot, event.code) : DEFAULT_STATUS);
  }
  window.addEventListener('keydown', onKey, listenerOptions);
  window.addEventListener('pointerdown', () => onDone(DEFAULT_STATUS), listenerOptions);
  const removePadListener = context.input.onGamepadPress(({ button }) => {
    if (button === undefined) return true;
    onDone(
      slot.column === 'buttons' && button !== GAMEPAD_BUTTONS.start
        ? saveBinding(context, GAMEPAD_SCHEME, slot, button)
        : DEFAULT_STATUS,
    );
    return true;
  });
  return () => {
    abortController.abort();
    removePadListener();
  };
}

export function ControlsMenu(): VNode {
  const context = useUiContext();
  const [pendingSlot, setPendingSlot] = useState<BindingSlot | null>(null);
  const [message, setMessage] = useState(DEFAULT_STATUS);

  function endCapture(text: string): void {
    setPendingSlot(null);
    setMessage(text);
  }
  useLayoutEffect(() => (pendingSlot ? captureNextInput(context, pendingSlot, endCapture) : undefined), [pendingSlot]);

  function resetBindings(): void {
    context.store.setOptions({ keys: {}, buttons: {} });
    endCapture('Back to the house recipe.');
  }

  function renderCell(slot: BindingSlot): VNode {
    const isPending = pendingSlot?.column === slot.column && pendingSlot.action === slot.action;
    const { noun } = COLUMNS[slot.column];
    function startCapture(): void {
      setPendingSlot(slot);
      setMessage(`Press a ${noun} for "${ACTION_LABELS[slot.action]}". Esc or Start cancels.`);
    }
    return (
      <td>
        <Button class={isPending ? 'capturing' : ''} onPress={startCapture}>
          <span class="visually-hidden">{`${ACTION_LABELS[slot.action]} ${noun}: `}</span>
          {isPending ? 'Press…' : <span translate={false}>{getBindingNames(context, slot)}</span>}
        </Button>
      </td>
    );
  }

  return (
    <Panel isMenu title="Controls" class="bindings">
      <p role="status">{message}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">{COLUMNS.keys.heading}</th>
            <th scope="col">{COLUMNS.buttons.heading}</th>
          </tr>
        </thead>
        <tbody>
          {INPUT_ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{ACTION_LABELS[action]}</th>
              {renderCell({ column: 'keys', action })}
              {renderCell({ column: 'buttons', action })}
            </tr>
          ))}
        </tbody>
      </table>
      <Button icon="icon/retry" onPress={resetBindings}>
        Reset controls
      </Button>
    </Panel>
  );
}
