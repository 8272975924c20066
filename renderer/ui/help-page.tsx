import type { ComponentChildren, VNode } from 'preact';
import type { Press } from '../input/press.ts';
import { Page, type PageProps } from './page.tsx';
import { useScreen } from './screen.tsx';
import { t } from './words.ts';

export type KeyRow = [what: string, keys: string[], gamepad?: string];

/** A page that the help key closes again. */
export function HelpPage(props: PageProps): VNode {
  const screen = useScreen();
  function onPress({ action, repeat }: Press): boolean {
    if (action === 'manual' && !repeat) screen.close();
    return action === 'manual';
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
