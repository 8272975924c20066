import { win32 } from 'node:path';
import { findProgram, type System, THIS_SYSTEM } from './virtual-display.ts';

const WINDOWS_BROWSERS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const MAC_BROWSERS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const BROWSER_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];

/** Chromium, or a browser that is built on it. Windows and macOS do not put one on the PATH. */
export function findChromium(system = THIS_SYSTEM): string | undefined {
  return (
    system.env.CHROMIUM ||
    usualPlaces(system).find((file) => system.exists(file)) ||
    BROWSER_COMMANDS.map((name) => findProgram(name, system)).find(Boolean)
  );
}

function usualPlaces({ platform, env }: System): string[] {
  if (platform === 'win32') {
    const folders = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA];
    return WINDOWS_BROWSERS.flatMap((file) => folders.flatMap((folder) => (folder ? [win32.join(folder, file)] : [])));
  }
  const folders = platform === 'darwin' ? ['/Applications', `${env.HOME}/Applications`] : [];
  return MAC_BROWSERS.flatMap((name) => folders.map((folder) => `${folder}/${name}.app/Contents/MacOS/${name}`));
}
