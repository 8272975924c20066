import type { MenuItemConstructorOptions } from 'electron';

/**
 * Without these, macOS has no keys for quitting, copying, pasting or full screen. View is spelt out, because
 * Electron's own would add reloading, zoom and the developer tools.
 */
export const MAC_MENU: MenuItemConstructorOptions[] = [
  { role: 'appMenu' },
  { role: 'editMenu' },
  { role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] },
  { role: 'windowMenu' },
];
