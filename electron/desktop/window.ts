import { join } from 'node:path';
import { BrowserWindow, screen } from 'electron';
import { APP_NAME, APP_ROOT } from '../app-info.ts';
import type { SavedFile } from '../saves/saved-file.ts';
import { PAGE_FOLDER } from '../services/pages.ts';
import { fitOnScreen, MINIMUM_SIZE, type Placement } from './placement.ts';

/** Dragging reports every pixel, and maximising reports the new size before the new state. */
const SETTLE_MS = 250;

export function openWindow(saved: SavedFile<Placement, Placement>): BrowserWindow {
  const { bounds, maximized, fullScreen } = saved.data;
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
  const window = new BrowserWindow({
    ...fitOnScreen(bounds, screens),
    useContentSize: true,
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: APP_NAME,
    backgroundColor: '#120f1c',
    icon: join(PAGE_FOLDER, 'icon.png'),
    webPreferences: {
      preload: join(APP_ROOT, 'dist', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  if (maximized) window.maximize();
  if (fullScreen) window.setFullScreen(true);
  rememberPlacement(window, saved);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

function rememberPlacement(window: BrowserWindow, saved: SavedFile<Placement, Placement>): void {
  let timer: NodeJS.Timeout | undefined;

  function remember(): void {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized()) return;
    const fullScreen = window.isFullScreen();
    const placement: Placement = { fullScreen, maximized: fullScreen ? saved.data.maximized : window.isMaximized() };
    if (!fullScreen && !placement.maximized) {
      const [x, y] = window.getPosition();
      const [width, height] = window.getContentSize();
      placement.bounds = { x, y, width, height };
    }
    void saved.save(placement);
  }

  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(remember, SETTLE_MS);
  }

  window
    .on('resize', rememberSoon)
    .on('move', rememberSoon)
    .on('maximize', rememberSoon)
    .on('unmaximize', rememberSoon);
  window.on('enter-full-screen', rememberSoon).on('leave-full-screen', rememberSoon).on('close', remember);
}
