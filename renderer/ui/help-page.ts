import type { Press } from '../input/press.ts';
import { h, kbd } from './dom.ts';
import { Page } from './page.ts';
import { t } from './words.ts';

export type KeyRow = [what: string, keys: string[], gamepad?: string];

/** A page that the help key closes again. */
export class HelpPage extends Page {
  override onPress({ action, repeat }: Press): boolean {
    if (action === 'manual' && !repeat) this.close();
    return action === 'manual';
  }
}

export function keyTable(title: string, rows: KeyRow[]): HTMLElement {
  const heads = [title, t('Keys'), t('Gamepad')].map((head) => h('th', {}, head));
  const lines = rows.map(([what, keys, gamepad]) =>
    h(
      'tr',
      {},
      h('td', {}, what),
      h('td', {}, h('div', { class: 'caps' }, ...keys.filter(Boolean).map(kbd))),
      h('td', { class: 'muted' }, gamepad),
    ),
  );
  return h('div', { class: 'card' }, h('table', { class: 'key-table' }, h('tr', {}, ...heads), ...lines));
}
