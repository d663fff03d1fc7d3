import type { VNode } from 'preact';
import { useUiContext } from '../context.ts';
import './press-guard-overlay.css';

/** Covers the area in which the press guard blocks pointers, so that nothing under it receives them. */
export function PressGuardOverlay(): VNode | null {
  const area = useUiContext().pressGuard.blockedArea.value;
  if (!area) return null;
  if (area === 'anywhere') return <div class="press-guard-overlay" />;
  return <div class="press-guard-overlay local" style={{ left: `${area.x}px`, top: `${area.y}px` }} />;
}
