import { atan2, cos, sin } from '../../core/math.ts';

const native = { sin: Math.sin, cos: Math.cos, atan2: Math.atan2 };
Object.assign(Math, { sin, cos, atan2 });

export function restoreNativeTrig(): void {
  Object.assign(Math, native);
}
