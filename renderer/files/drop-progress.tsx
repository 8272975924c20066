import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Screen } from '../ui/screen.tsx';
import type { ScreenStack } from '../ui/screen-stack.tsx';
import { t } from '../ui/words.ts';

/** A drop of more files than this takes long enough to need a count, and a way out. */
const MANY_FILES = 20;

/** Shows how far one stage of a drop has come. */
export class DropProgress {
  isCancelled = false;
  readonly #done = signal(0);
  readonly #dialog?: Screen;

  constructor(screens: ScreenStack, title: string, total: number) {
    const cancel = (): void => {
      this.isCancelled = true;
      this.end();
    };
    if (total > MANY_FILES)
      this.#dialog = screens.open(<ProgressDialog title={title} done={this.#done} goal={total} cancel={cancel} />);
  }

  step(): void {
    this.#done.value++;
  }

  end(): void {
    this.#dialog?.close();
  }
}

function ProgressDialog({
  title,
  done,
  goal,
  cancel,
}: {
  title: string;
  done: ReadonlySignal<number>;
  goal: number;
  cancel(): void;
}): VNode {
  return (
    <Dialog title={title} class="question adding" onBack={cancel}>
      <p>{t('{value} of {goal}', { value: done.value, goal })}</p>
      <progress aria-hidden="true" max={goal} value={done.value} />
      <div class="buttons">
        <Button label={t('Cancel')} onClick={cancel} />
      </div>
    </Dialog>
  );
}
