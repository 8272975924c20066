import { expect, test, vi } from 'vitest';
import { reveal } from '../../../electron/desktop/window.ts';

vi.mock('electron', () => ({}));

function hiddenWindow(context) {
  vi.useFakeTimers();
  context.onTestFinished(() => void vi.useRealTimers());
  const no = () => false;
  return { isDestroyed: no, isVisible: no, isMinimized: no, show: vi.fn(), setIcon: vi.fn() };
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
