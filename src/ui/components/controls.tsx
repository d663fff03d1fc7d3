import type { ComponentChildren, VNode } from 'preact';
import type { SoundCue } from '../../audio/sound.ts';
import { useUiContext } from '../context.ts';
import { Sprite } from './sprite.tsx';

interface ButtonProps {
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
  /** A menu sprite. */
  readonly icon?: string;
  /** The accessible name of a button that shows only an icon. */
  readonly label?: string;
  /** The screen's main action, which is highlighted and focused first. */
  readonly isPrimary?: boolean;
  /** Defined only for a button in a set of choices. */
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  readonly class?: string;
  /** Null if the action plays its own sound. */
  readonly cue?: SoundCue | null;
}

export function Button({ onPress, children, icon, label, isPrimary, cue = 'select', ...rest }: ButtonProps): VNode {
  const { sound } = useUiContext();
  function handleClick(): void {
    if (cue) sound.playCue(cue);
    onPress();
  }
  return (
    <button
      type="button"
      class={['button', isPrimary && 'primary', rest.class].filter(Boolean).join(' ')}
      aria-label={label}
      aria-pressed={rest.isPressed}
      title={label}
      disabled={rest.isDisabled}
      onClick={handleClick}
    >
      {icon && <Sprite name={icon} />}
      {children}
    </button>
  );
}

interface SwitchProps {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly children: ComponentChildren;
}

export function Switch({ isOn, onChange, children }: SwitchProps): VNode {
  const { sound } = useUiContext();
  function handleClick(): void {
    sound.playCue('toggle');
    onChange(!isOn);
  }
  return (
    <button type="button" role="switch" class="switch" aria-checked={isOn} onClick={handleClick}>
      <span>{children}</span>
      <span class="switch-thumb" aria-hidden="true">
        {isOn ? 'ON' : 'OFF'}
      </span>
    </button>
  );
}

/** A bar filled to `ratio`. It is decorative, so adjacent text must give the same value. */
export function Meter({ ratio }: { readonly ratio: number }): VNode {
  return <span class="meter" style={{ '--share': `${Math.min(1, ratio)}` }} />;
}
