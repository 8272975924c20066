// When the lock is taken, and what macOS, Windows and Wayland add to it.
import { app } from 'electron';
import { APP_ID } from '../app-info.ts';
import { acquireLock, type Lock } from '../launch/lock.ts';
import type { PlayRequest } from '../launch/play-options.ts';

/** The lock and what to play first, or else the answer of the game that is running already. */
type Claim = { lock: Lock; request: PlayRequest } | { answer: string };

type Desktop = NodeJS.Platform | 'wayland';

export function desktopOf({ platform, env }: Pick<NodeJS.Process, 'platform' | 'env'>): Desktop {
  return platform === 'linux' && env.WAYLAND_DISPLAY ? 'wayland' : platform;
}

/** Must be called before Electron is ready. */
export async function claimLaunch(desktop: Desktop, userData: string, request: PlayRequest): Promise<Claim> {
  if (desktop === 'darwin') return claimOnMac(userData, request);
  // Without it, the window and a pinned shortcut are two buttons in the taskbar.
  if (desktop === 'win32') app.setAppUserModelId(APP_ID);
  // The lock loads slow parts of Node. Any earlier, that would hold up the start of the GPU process.
  await app.whenReady();
  return (desktop === 'win32' || desktop === 'wayland' ? claimWithElectronsLock : claim)(userData, request);
}

async function claim(userData: string, request: PlayRequest): Promise<Claim> {
  const lock = await acquireLock(userData, request);
  return 'answer' in lock ? lock : { lock, request };
}

/** A double-clicked file is no argument there, but an event. The one that starts the game comes before `ready`. */
async function claimOnMac(userData: string, typed: PlayRequest): Promise<Claim> {
  let latest = typed;
  let handler: ((request: PlayRequest) => string) | undefined;
  app.on('open-file', (event, file) => {
    event.preventDefault();
    latest = { file };
    handler?.(latest);
  });
  await app.whenReady();
  const claimed = await claim(userData, latest);
  if ('answer' in claimed) return claimed;
  const { lock, request } = claimed;
  const onLaunch: Lock['onLaunch'] = (next) => {
    handler = next;
    lock.onLaunch(next);
    if (latest !== request) next(latest);
  };
  return { lock: { ...lock, onLaunch }, request };
}

/**
 * On Windows and Wayland only a new launch may take the foreground. Electron's own lock passes that right on to the
 * running game, and then raises `second-instance`. It decides nothing here, as a browser host cannot hold it.
 */
async function claimWithElectronsLock(userData: string, request: PlayRequest): Promise<Claim> {
  const claimed = await claim(userData, request);
  app.requestSingleInstanceLock();
  if ('answer' in claimed) return claimed;
  const { lock } = claimed;
  function release(): void {
    // First, so that a launch which waits for our lock finds both free.
    app.releaseSingleInstanceLock();
    lock.release();
  }
  return { lock: { ...lock, release }, request };
}
