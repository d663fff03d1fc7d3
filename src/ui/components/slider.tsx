import type { VNode } from 'preact';
import './slider.css';

const STEP_PERCENT = 5;

interface SliderProps {
  readonly label: string;
  /** From `min` to 1. */
  readonly value: number;
  readonly min?: number;
  readonly onChange: (value: number) => void;
}

/** Drawn as a hot dog whose mustard shows the value, with a transparent range input on top. */
export function Slider({ label, value, min = 0, onChange }: SliderProps): VNode {
  const percent = Math.round(value * 100);
  return (
    <span class="slider" style={{ '--share': `${(value - min) / (1 - min)}` }}>
      <span class="slider-track">
        <span class="slider-fill" />
        <input
          type="range"
          aria-label={label}
          aria-valuetext={`${percent}%`}
          min={min * 100}
          max={100}
          step={STEP_PERCENT}
          value={percent}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber / 100)}
        />
      </span>
      <span aria-hidden="true">{percent}%</span>
    </span>
  );
}
