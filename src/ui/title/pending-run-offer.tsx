import type { VNode } from 'preact';
import { CITIES } from '../../content/cities/index.ts';
import { MODES } from '../../content/modes/index.ts';
import { Chip } from '../components/chip.tsx';
import { Button } from '../components/controls.tsx';
import { useUiContext } from '../context.ts';
import { formatScore } from '../format.ts';

/** Offers the run that a closed tab, or the browser's Back, left unfinished. */
export function PendingRunOffer(): VNode | null {
  const { machine } = useUiContext();
  const run = machine.pendingRun.value;
  if (!run) return null;
  const { city, mode } = run.config;
  return (
    <Chip
      icon={`pin/${city}`}
      heading={run.isFirstTry ? 'Your one first try is still warm' : 'Your run is still warm'}
      text={`${CITIES[city].name}, ${MODES[mode].name}: ${formatScore(run.score, mode)}`}
    >
      <Button class="accent" onPress={() => machine.openPendingRun()}>
        Resume
      </Button>
      <Button onPress={() => machine.openPendingRun(() => machine.finishRun())}>Finish</Button>
    </Chip>
  );
}
