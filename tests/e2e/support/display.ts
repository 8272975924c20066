import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, type TestContext } from 'vitest';
import { findProgram, startVirtualDisplay, type VirtualDisplay } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';

// Vitest loads this module afresh for each test file, so each file has a display, and the focus, to itself.
let own: Promise<VirtualDisplay> | undefined;
afterAll(async () => (await own)?.stop());

/** The environment for a program that opens a window. On Linux it also makes the system's language English. */
export async function displayEnvironment(context: TestContext): Promise<Record<string, string>> {
  const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env as Record<string, string>;
  const env: Record<string, string> = { ...inherited, LANGUAGE: 'en_US' };
  if (process.platform !== 'linux') return env;
  if (!findProgram('Xvfb')) {
    need(context, env.DISPLAY || env.WAYLAND_DISPLAY, 'a display, or Xvfb');
    return env;
  }
  own ??= startVirtualDisplay();
  const { WAYLAND_DISPLAY: __, ...x11 } = env;
  return { ...x11, DISPLAY: (await own).name, XDG_SESSION_TYPE: 'x11' };
}

/** For tests of focus, full screen and real keys. */
export function needDesktop(context: TestContext) {
  for (const program of ['Xvfb', 'openbox', 'xdotool']) need(context, findProgram(program), program);
}

/** Runs xdotool on this file's display, never on the user's own. */
export async function xdotool(context: TestContext, ...args: string[]) {
  needDesktop(context);
  const env = await displayEnvironment(context);
  return (await promisify(execFile)('xdotool', args, { env, timeout: 30_000 })).stdout.trim();
}
