import type { ComponentChildren, VNode } from 'preact';
import type { Press } from '../input/press.ts';
import { Button } from './controls.tsx';
import { isNarrow } from './rems.ts';
import { type ScreenBehaviour, ScreenFrame, useScreen } from './screen.tsx';
import { scrollOnPress } from './scrolling.ts';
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

export type KeyRow = [what: string, keys: string[], gamepad?: string];

/** A page that the help key closes again. */
export function HelpPage(props: PageProps): VNode {
  const screen = useScreen();
  function onPress(press: Press): boolean {
    if (press.action === 'manual' && !press.repeat) screen.close();
    // In the narrow layout the page is longer than the window.
    const body = screen.element.querySelector<HTMLElement>('.page-body');
    if (isNarrow() && scrollOnPress(body, press)) return true;
    return press.action === 'manual' || (props.onPress?.(press) ?? false);
  }
  return <Page {...props} onPress={onPress} />;
}

export function KeyTable({
  title,
  rows,
  children,
}: {
  title: string;
  rows: KeyRow[];
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="card">
      <table class="key-table">
        <tr>
          {[title, t('Keys'), t('Gamepad')].map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
        {rows.map(([what, keys, gamepad]) => (
          <tr key={what}>
            <td>{what}</td>
            <td>
              <div class="caps">{keys.map((key) => key && <kbd>{key}</kbd>)}</div>
            </td>
            <td class="muted">{gamepad}</td>
          </tr>
        ))}
      </table>
      {children}
    </div>
  );
}
