import { join } from 'node:path';
import { Command } from 'commander';
import { app, dialog, Menu } from 'electron';
import { APP_NAME, VERSION } from './app-info.ts';
import { runDesktopHost } from './desktop/desktop-host.ts';
import { claimLaunch, desktopOf } from './desktop/launches.ts';
import { declareProtocol } from './desktop/protocol.ts';
import { switchNetworkOff } from './desktop/security.ts';
import { WRONG_CALL } from './launch/arguments.ts';
import { definePlayForm, readPlayOptions } from './launch/play-options.ts';

/** In `electron SWITCHES FOLDER ARGUMENTS`, the game's own come after the folder. */
function ownArguments(): string[] {
  const words = process.argv.slice(1);
  if (!process.defaultApp) return words;
  return words.slice(
    words.findIndex((word, index) => !word.startsWith('-') && !/^(-r|--require)$/.test(words[index - 1])) + 1,
  );
}

/** The `heartbreaker` command falls back to the browser if Electron ends without having said this. */
function reportStarted(): void {
  if (process.connected) process.send?.('started');
}

async function main(): Promise<void> {
  const command = definePlayForm(new Command('heartbreaker').version(VERSION))
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_CALL))
    .parse(ownArguments(), { from: 'user' });
  // The portable exe runs the game in a temporary folder, which it deletes afterwards.
  const options = readPlayOptions(command, app.isPackaged ? process.env.PORTABLE_EXECUTABLE_DIR : undefined);

  // Chromium's caches get a folder of their own, so that the top holds only the player's data.
  app.setPath('userData', join(options.userData, 'chromium'));
  declareProtocol();
  switchNetworkOff();
  // F10, F11, Alt and Ctrl+R belong to the page. Said this early, Electron never builds its default menu.
  Menu.setApplicationMenu(null);

  const claim = await claimLaunch(desktopOf(process), options.userData, options.request);
  if ('answer' in claim) {
    console.log(claim.answer);
    return app.exit();
  }
  const { lock, request } = claim;
  if (options.browser) {
    const { runBrowserHost } = await import('./browser/browser-host.ts');
    await runBrowserHost({ ...options, request }, app.isPackaged, lock);
    app.exit();
  } else {
    await runDesktopHost({ ...options, request }, lock);
    reportStarted();
  }
}

main().catch(async (error: Error) => {
  const message = `${APP_NAME} cannot start: ${error.message}.`;
  console.error(message);
  // After a double click there is no terminal to read that in.
  if (!process.connected) await app.whenReady().then(() => dialog.showErrorBox(APP_NAME, message));
  app.exit(1);
});
