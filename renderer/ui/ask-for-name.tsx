import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, TextInput } from './controls.tsx';
import { CloseButton, Dialog } from './dialog.tsx';
import { useScreen } from './screen.tsx';
import type { ScreenStack } from './screen-stack.tsx';
import { t } from './words.ts';

interface Naming {
  title: string;
  text: string;
  suggestion: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  /** Why a name will not do. */
  faultIn(name: string): string | undefined;
}

/** Answers with the name, or undefined if the player backs out. */
export function askForName(screens: ScreenStack, naming: Naming): Promise<string | undefined> {
  return new Promise((resolve) => {
    screens
      .open(<NameDialog {...naming} answer={resolve} />)
      .lifetime.addEventListener('abort', () => resolve(undefined));
  });
}

function NameDialog({
  title,
  text,
  suggestion,
  confirm,
  faultIn,
  answer,
}: Naming & { answer(name: string): void }): VNode {
  const screen = useScreen();
  const field = useRef<HTMLInputElement>(null);
  const [{ typed, fault }, setState] = useState<{ typed: string; fault?: string }>({ typed: suggestion });

  function finish(): void {
    const found = faultIn(typed.trim());
    setState({ typed, fault: found });
    if (found) return;
    answer(typed.trim());
    screen.close();
  }

  return (
    <Dialog title={title} class="question naming" onFront={() => field.current?.select()}>
      <p>{text}</p>
      <TextInput
        label={t('Name')}
        value={typed}
        maxLength={40}
        inputRef={field}
        onChange={(typed) => setState({ typed })}
        onEnter={finish}
      />
      <p class="fault" role="alert">
        {fault}
      </p>
      <div class="buttons">
        <Button label={confirm} class="primary" onClick={finish} />
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}
