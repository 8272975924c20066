import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { BrowserWindow, screen } from 'electron';
import { APP_NAME, APP_ROOT } from '../app-info.ts';
import type { SavedFile } from '../saves/saved-file.ts';
import { PAGE_FOLDER } from '../services/pages.ts';
import { type Area, fitOnScreen, MINIMUM_SIZE, type Placement } from './placement.ts';

/** Dragging reports every pixel, and maximising reports the new size before the new state. */
const SETTLE_MS = 250;
const THICKEST_FRAME = 64;

export function openWindow(saved: SavedFile<Placement, Placement>): BrowserWindow {
  const { bounds, maximized, fullScreen } = saved.data;
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
  const asked = fitOnScreen(bounds, screens);
  const window = new BrowserWindow({
    ...asked,
    useContentSize: true,
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: APP_NAME,
    backgroundColor: '#120f1c',
    webPreferences: {
      preload: join(APP_ROOT, 'dist', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  // Later, since decoding it would hold up the page. macOS takes the icon from the bundle.
  if (process.platform !== 'darwin')
    window.webContents.once('dom-ready', () => window.setIcon(join(PAGE_FOLDER, 'icon.png')));
  if (maximized) window.maximize();
  if (fullScreen) window.setFullScreen(true);
  rememberPlacement(window, asked, saved);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

function rememberPlacement(window: BrowserWindow, asked: Area, saved: SavedFile<Placement, Placement>): void {
  let timer: NodeJS.Timeout | undefined;
  let frame: { x: number; y: number } | undefined;

  function remember(): void {
    clearTimeout(timer);
    if (window.isDestroyed() || window.isMinimized()) return;
    const fullScreen = window.isFullScreen();
    const placement: Placement = { fullScreen, maximized: fullScreen ? saved.data.maximized : window.isMaximized() };
    if (!fullScreen && !placement.maximized) {
      const [x, y] = window.getPosition();
      const [width, height] = window.getContentSize();
      frame ??= { x: frameOffset(x - asked.x), y: frameOffset(y - asked.y) };
      placement.bounds = { x: x - frame.x, y: y - frame.y, width, height };
    }
    if (!isDeepStrictEqual({ ...saved.data, ...placement }, saved.data)) void saved.save(placement);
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
  rememberSoon();
}

/**
 * X11 window managers put the frame where the window was asked to be, but report where its inside is.
 * Unless that is taken off again, the window creeps down by a title bar at every launch.
 */
function frameOffset(distance: number): number {
  return distance > 0 && distance <= THICKEST_FRAME ? distance : 0;
}
