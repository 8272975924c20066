import { expect, test, vi } from 'vitest';
import { openWindow, reveal } from '../../../electron/desktop/window.ts';

// As on Windows at 125%, where a window comes out larger than was asked.
vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events');
  const display = { workArea: { x: 0, y: 0, width: 1536, height: 824 } };
  class BrowserWindow extends EventEmitter {
    constructor({ x, y, width, height, icon }) {
      super();
      for (const name of ['isDestroyed', 'isMinimized', 'isFullScreen', 'isMaximized']) this[name] = () => false;
      Object.assign(this, {
        icon,
        isVisible: () => true,
        getPosition: () => [x, y],
        getContentSize: () => [width + 2, height + 1],
      });
    }
  }
  return { BrowserWindow, screen: { getPrimaryDisplay: () => display, getAllDisplays: () => [display] } };
});

function hiddenWindow(context) {
  vi.useFakeTimers();
  context.onTestFinished(() => void vi.useRealTimers());
  const no = () => false;
  return { isDestroyed: no, isVisible: no, isMinimized: no, show: vi.fn() };
}

test('the window shows as soon as its page has loaded', async (context) => {
  const window = hiddenWindow(context);
  await reveal(window, Promise.resolve());
  expect(window.show).toHaveBeenCalledOnce();
});

test('the window does not wait for good for a page that never finishes loading', async (context) => {
  const window = hiddenWindow(context);
  void reveal(window, new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(1000);
  expect(window.show).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1000);
  expect(window.show).toHaveBeenCalledOnce();
});

test('at a fractional scale the window does not grow from launch to launch, but keeps a size that it is given', () => {
  const saved = {
    data: { bounds: { x: 9, y: 9, width: 901, height: 601 } },
    save: (data) => Object.assign(saved, { data }),
  };
  for (let launch = 0; launch < 3; launch++) openWindow(saved).emit('close');
  expect(saved.data.bounds).toMatchObject({ width: 901, height: 601 });
  Object.assign(openWindow(saved), { getContentSize: () => [1000, 700] }).emit('close');
  expect(saved.data.bounds).toMatchObject({ width: 1000, height: 700 });
});

test.for([
  ['win32', false],
  ['linux', true],
])('on %s, the window is given an icon of its own: %s', ([platform, hasIcon], context) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  context.onTestFinished(() => void vi.restoreAllMocks());
  expect(openWindow({ data: {}, save() {} }).icon !== undefined).toBe(hasIcon);
});
