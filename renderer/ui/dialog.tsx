import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps, TextInput } from './controls.tsx';
import { type ScreenBehaviour, ScreenFrame, useScreen } from './screen.tsx';
import type { ScreenStack } from './screen-stack.tsx';
import { t } from './words.ts';

interface DialogProps extends ScreenBehaviour {
  title: string;
  /** For the panel. */
  class?: string;
  /** Comes before the key is routed as a press. */
  onKeyDown?(event: KeyboardEvent): void;
  children?: ComponentChildren;
}

/** A panel over the screen behind it. */
export function Dialog({ title, class: style = '', onKeyDown, children, ...behaviour }: DialogProps): VNode {
  return (
    <ScreenFrame class="backdrop" onKeyDown={onKeyDown} behaviour={{ ...behaviour, isOverlay: true }}>
      <div class={`panel ${style}`} role="dialog" aria-modal="true" aria-label={title}>
        <h2>{title}</h2>
        {children}
      </div>
    </ScreenFrame>
  );
}

/** Closes its screen, and then acts. */
export function CloseButton({ onClosed, ...props }: ButtonProps & { onClosed?: () => void }): VNode {
  const screen = useScreen();
  return <Button {...props} onClick={() => screen.close(onClosed)} />;
}

/** `choices` are labels by id, the safe one first. Answers with an id, or undefined if the player backs out. */
export function ask<Id extends string>(
  screens: ScreenStack,
  title: string,
  text: string,
  choices: Record<Id, string>,
): Promise<Id | undefined> {
  return new Promise((resolve) => {
    const choose = (id: Id): void => {
      resolve(id);
      screen.close();
    };
    const screen = screens.open(
      <Dialog title={title} class="question">
        <p>{text}</p>
        <div class="buttons">
          {(Object.keys(choices) as Id[]).map((id) => (
            <Button label={choices[id]} key={id} onClick={() => choose(id)} />
          ))}
        </div>
      </Dialog>,
    );
    screen.lifetime.addEventListener('abort', () => resolve(undefined));
  });
}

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
