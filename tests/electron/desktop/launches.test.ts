import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { followGpu } from '../../../electron/desktop/gpu.ts';
import { claimLaunch, desktopOf } from '../../../electron/desktop/launches.ts';
import { acquireLock } from '../../../electron/launch/lock.ts';
import { freshFolders } from '../../e2e/support/folders.ts';

const electron = vi.hoisted(() => ({ app: undefined }));
vi.mock('electron', () => electron);

beforeEach(() => {
  const app = new EventEmitter();
  const ready = once(app, 'ready');
  electron.app = Object.assign(app, {
    whenReady: () => ready,
    requestSingleInstanceLock: vi.fn(),
    setAppUserModelId: vi.fn(),
    releaseSingleInstanceLock: vi.fn(),
  });
});

function doubleClick(file) {
  const event = { preventDefault: vi.fn() };
  electron.app.emit('open-file', event, file);
  expect(event.preventDefault).toHaveBeenCalled();
}

/** Keeps what later launches ask for. */
function listen(context, lock) {
  const heard = [];
  lock.onLaunch((request) => heard.push(request) && 'running');
  context.onTestFinished(lock.release);
  return heard;
}

test('on a Mac, a file opened before ready, during the start or in play is played once', async (context) => {
  const { userData } = freshFolders(context);
  const claiming = claimLaunch('darwin', userData, { level: 3 });
  doubleClick('/early.hl');
  electron.app.emit('ready');
  const { lock, request } = await claiming;
  expect(request).toEqual({ file: '/early.hl' });

  doubleClick('/between.bd');
  const heard = listen(context, lock);
  doubleClick('/late.hbreplay');
  await acquireLock(userData, { level: 2 });
  expect(heard).toEqual([{ file: '/between.bd' }, { file: '/late.hbreplay' }, { level: 2 }]);
});

test('on a Mac, the file goes to a game that was started from a terminal', async (context) => {
  const { userData } = freshFolders(context);
  electron.app.emit('ready');
  const first = await claimLaunch('darwin', userData, { level: 3 });
  expect(first.request).toEqual({ level: 3 });
  const heard = listen(context, first.lock);

  const second = new EventEmitter();
  electron.app = Object.assign(second, { whenReady: () => once(second, 'ready') });
  const claiming = claimLaunch('darwin', userData, {});
  // Long enough for a launch that did not wait to hand over nothing.
  await new Promise((resolve) => setTimeout(resolve, 50));
  doubleClick('/mine.hl');
  second.emit('ready');
  expect(await claiming).toEqual({ answer: 'running' });
  expect(heard).toEqual([{ file: '/mine.hl' }]);
});

test("on Windows, the window is known by the id of the installer's shortcuts", async (context) => {
  electron.app.emit('ready');
  listen(context, (await claimLaunch('win32', freshFolders(context).userData, {})).lock);
  const [, appId] = /^appId: (.+)$/m.exec(readFileSync('electron-builder.yml', 'utf8'));
  expect(electron.app.setAppUserModelId).toHaveBeenCalledWith(appId);
});

test.for([
  { platform: 'win32', env: {} },
  { platform: 'linux', env: { WAYLAND_DISPLAY: 'wayland-0' } },
])(
  "on $platform $env, both launches ask for Electron's lock, which passes the foreground on",
  async (system, context) => {
    const { userData } = freshFolders(context);
    const { requestSingleInstanceLock, releaseSingleInstanceLock } = electron.app;
    electron.app.emit('ready');
    // Its answer decides nothing.
    requestSingleInstanceLock.mockReturnValue(false);
    const { lock } = await claimLaunch(desktopOf(system), userData, {});
    expect(requestSingleInstanceLock).toHaveBeenCalledTimes(1);
    const heard = listen(context, lock);

    requestSingleInstanceLock.mockReturnValue(true);
    expect(await claimLaunch(desktopOf(system), userData, { file: 'C:\\mine.hl' })).toEqual({ answer: 'running' });
    expect(requestSingleInstanceLock).toHaveBeenCalledTimes(2);
    expect(heard).toEqual([{ file: 'C:\\mine.hl' }]);

    lock.release();
    expect(releaseSingleInstanceLock).toHaveBeenCalledTimes(1);
    listen(context, (await claimLaunch(desktopOf({ platform: 'linux', env: {} }), userData, {})).lock);
    expect(requestSingleInstanceLock).toHaveBeenCalledTimes(2);
  },
);

test('the GPU is not given up before Electron has looked at it', () => {
  let status = 'disabled_software';
  electron.app.getGPUFeatureStatus = () => ({ gpu_compositing: status });
  const mayHaveGpu = followGpu();
  expect(mayHaveGpu()).toBe(true);
  electron.app.emit('gpu-info-update');
  expect(mayHaveGpu()).toBe(false);
  status = 'enabled';
  expect(mayHaveGpu()).toBe(true);
});
