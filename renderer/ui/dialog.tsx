import type { ComponentChildren, VNode } from 'preact';
import { Button, type ButtonProps } from './controls.tsx';
import { type ScreenBehaviour, ScreenFrame, useScreen } from './screen.tsx';
import type { ScreenStack } from './screen-stack.tsx';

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
  const close = (): void => {
    screen.close();
    onClosed?.();
  };
  return <Button {...props} onClick={close} />;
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
