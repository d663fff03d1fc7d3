import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button, Meter } from './components/controls.tsx';
import { Panel } from './components/dialog.tsx';
import { useUiContext } from './context.ts';

export function LoadingScreen({ progress }: { readonly progress?: ReadonlySignal<number> }): VNode {
  return (
    <div class="loading" role="status">
      <h1>{progress ? 'Reheating…' : 'Grilling…'}</h1>
      {progress && <Meter ratio={progress.value} />}
    </div>
  );
}

export function LoadFailedScreen({ onRetry }: { readonly onRetry: () => void }): VNode {
  const { machine } = useUiContext();
  return (
    <Panel title="Out of stock" class="narrow" describedBy="error-message">
      <p id="error-message">The city could not be loaded. Check your connection.</p>
      <div class="row">
        <Button isPrimary icon="icon/retry" onPress={onRetry}>
          Retry
        </Button>
        <Button icon="icon/home" onPress={() => machine.showTitle()}>
          Title
        </Button>
      </div>
    </Panel>
  );
}

export function CrashScreen(): VNode {
  const { machine } = useUiContext();
  return (
    <Panel title="Butterfingers" class="narrow" describedBy="error-message">
      <p id="error-message">Something went wrong, and it was not your fault. Your run counts as it stood.</p>
      <Button isPrimary icon="icon/home" onPress={() => machine.showTitle()}>
        Back to the title
      </Button>
    </Panel>
  );
}
