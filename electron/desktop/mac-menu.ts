import type { MenuItemConstructorOptions } from 'electron';
import { type Language, type Phrase, phrase } from '../../shared/words/phrase.ts';
import { translate } from '../../shared/words/wording.ts';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/**
 * Without these, macOS has no keys for quitting, copying, pasting or full screen. They are spelt out, because
 * Electron's own are always in English, and its View would add reloading, zoom and the developer tools.
 */
export function macMenu(language: Language): Item[] {
  const item = (role: Item['role'], label: Phrase, ...submenu: Item[]): Item => ({
    role,
    label: translate(language, label),
    ...(submenu.length > 0 && { submenu }),
  });
  return [
    {
      role: 'appMenu',
      submenu: [
        item('about', phrase('About Heartbreaker')),
        SEPARATOR,
        item('services', phrase('Services')),
        SEPARATOR,
        item('hide', phrase('Hide Heartbreaker')),
        item('hideOthers', phrase('Hide Others')),
        item('unhide', phrase('Show All')),
        SEPARATOR,
        item('quit', phrase('Quit Heartbreaker')),
      ],
    },
    item(
      'editMenu',
      phrase('Edit // a menu'),
      item('undo', phrase('Undo')),
      item('redo', phrase('Redo')),
      SEPARATOR,
      item('cut', phrase('Cut')),
      item('copy', phrase('Copy')),
      item('paste', phrase('Paste')),
      item('selectAll', phrase('Select All')),
    ),
    item('viewMenu', phrase('View // a menu'), item('togglefullscreen', phrase('Toggle Full Screen'))),
    item(
      'windowMenu',
      phrase('Window'),
      item('minimize', phrase('Minimize')),
      item('zoom', phrase('Zoom')),
      SEPARATOR,
      item('front', phrase('Bring All to Front')),
    ),
  ];
}
