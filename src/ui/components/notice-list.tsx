import type { VNode } from 'preact';
import { useUiContext } from '../context.ts';
import { Sprite } from './sprite.tsx';

export function NoticeList(): VNode {
  const { machine, notices } = useUiContext();
  const hasAchievement = notices.items.value.some(({ badge }) => badge);
  const hasHint = machine.state.value.name === 'playing' && machine.getPlayScene()?.hints.current.value;
  return (
    <div class={`notices ${hasAchievement ? 'raised' : ''} ${hasHint ? 'below-hint' : ''}`} role="status">
      {notices.items.value.map(({ id, text, badge }) => (
        <p key={id} class={badge ? 'notice achievement' : 'notice'}>
          {badge && <Sprite name={badge} label="Achievement:" />}
          {text}
        </p>
      ))}
    </div>
  );
}
