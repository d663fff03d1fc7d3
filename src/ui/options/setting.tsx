// The rows of an options page.
import type { ComponentChildren, VNode } from 'preact';
import { Switch } from '../components/controls.tsx';
import { Sprite } from '../components/sprite.tsx';

interface Caption {
  /** A menu sprite. */
  readonly icon: string;
  readonly name: string;
  readonly hint: string;
}

function SettingHeading({ icon, name, hint }: Caption): VNode {
  return (
    <span class="setting-heading">
      <Sprite name={icon} />
      <span>
        {name} <small>{hint}</small>
      </span>
    </span>
  );
}

interface SettingProps extends Caption {
  readonly children?: ComponentChildren;
  /** In portrait, the control takes a row of its own. */
  readonly isWide?: boolean;
}

export function Setting({ children, isWide, ...caption }: SettingProps): VNode {
  return (
    <div class={isWide ? 'setting wide' : 'setting'}>
      <SettingHeading {...caption} />
      {children}
    </div>
  );
}

interface SwitchSettingProps extends Caption {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function SwitchSetting({ isOn, onChange, ...caption }: SwitchSettingProps): VNode {
  return (
    <Switch isOn={isOn} onChange={onChange}>
      <SettingHeading {...caption} />
    </Switch>
  );
}
