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
const MOST_ROUNDING = 4;
/** With no window by then, a slow load would look as if nothing had started. */
const REVEAL_AT_LATEST_MS = 1500;

/**
 * It stays hidden until `reveal`, because a visible page waits for the GPU process before it runs any script. One that
 * fills the screen shows at once, since only then is its size known.
 */
export function openWindow(saved: SavedFile<Placement, Placement>): BrowserWindow {
  const { bounds, maximized, fullScreen } = saved.data;
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => display.workArea);
  const asked = fitOnScreen(bounds, screens);
  const window = new BrowserWindow({
    ...asked,
    useContentSize: true,
    show: maximized || fullScreen,
    paintWhenInitiallyHidden: false,
    minWidth: MINIMUM_SIZE.width,
    minHeight: MINIMUM_SIZE.height,
    title: APP_NAME,
    // Windows and macOS take it from the program, which has it in every size.
    ...(process.platform === 'linux' && { icon: join(PAGE_FOLDER, 'icon.png') }),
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
  if (maximized) window.maximize();
  if (fullScreen) window.setFullScreen(true);
  rememberPlacement(window, asked, saved);
  return window;
}

export async function reveal(window: BrowserWindow, loaded: Promise<unknown>): Promise<void> {
  await Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, REVEAL_AT_LATEST_MS))]);
  if (window.isDestroyed()) return;
  if (!window.isVisible() && !window.isMinimized()) window.show();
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
    if (window.isDestroyed() || window.isMinimized() || !window.isVisible()) return;
    const fullScreen = window.isFullScreen();
    const placement: Placement = { fullScreen, maximized: fullScreen ? saved.data.maximized : window.isMaximized() };
    if (!fullScreen && !placement.maximized) {
      const [x, y] = window.getPosition();
      const [width, height] = window.getContentSize();
      frame ??= { x: frameOffset(x - asked.x), y: frameOffset(y - asked.y) };
      placement.bounds = {
        x: x - frame.x,
        y: y - frame.y,
        width: unrounded(width, asked.width),
        height: unrounded(height, asked.height),
      };
    }
    if (!isDeepStrictEqual({ ...saved.data, ...placement }, saved.data)) void saved.save(placement);
  }

  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(remember, SETTLE_MS);
  }

  window
    .on('show', rememberSoon)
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

/** At a scale such as 125%, Windows makes a window a little larger than was asked. Stored, that would add up. */
function unrounded(reported: number, asked: number): number {
  return Math.abs(reported - asked) <= MOST_ROUNDING ? asked : reported;
}
