import type { ComponentChildren, VNode } from 'preact';
import { Button } from './controls.tsx';
import { type ScreenBehaviour, ScreenFrame, useScreen } from './screen.tsx';
import { t } from './words.ts';

export interface PageProps extends ScreenBehaviour {
  title: string;
  /** For the body. */
  class?: string;
  /** The right end of the header. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** A full-window menu with a heading and a way back. */
export function Page({ title, class: style = '', tools, children, ...behaviour }: PageProps): VNode {
  // The header comes last so that the focus starts in the body; the style sheet shows it on top.
  return (
    <ScreenFrame aria-label={title} behaviour={behaviour}>
      <div class="frame page">
        <div class={`page-body ${style}`}>{children}</div>
        <header>
          <h1>{title}</h1>
          <div class="buttons">{tools}</div>
          <BackButton />
        </header>
      </div>
    </ScreenFrame>
  );
}

export function BackButton(): VNode {
  const screen = useScreen();
  return <Button class="quiet" label={t('Back')} shortcut={t('Esc')} keyFirst onClick={() => screen.goBack()} />;
}
