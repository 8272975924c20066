import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { definePlayForm, type PlayOptions, readPlayOptions } from '../launch/play-options.ts';
import { CommandError, FILE_PROBLEM } from './io.ts';

/** With no command, `heartbreaker [FILE]` plays. */
export function addPlayCommand(program: Command): void {
  definePlayForm(program.helpCommand(true)).action(async () => {
    const options = readPlayOptions(program);
    const { file } = options.request;
    // A mistyped command lands here too, and should not open a window.
    if (file && !existsSync(file))
      throw new CommandError(FILE_PROBLEM, `${file} cannot be read: no such file or directory.`);
    process.exitCode = await play(options).catch((error: Error) => {
      throw new CommandError(FILE_PROBLEM, `Heartbreaker cannot start: ${error.message}.`);
    });
  });
}

/** The hosts load on demand, so that the other commands start without them. */
async function play(options: PlayOptions): Promise<number> {
  if (!options.browser) {
    const { runElectron } = await import('../launch/run-electron.ts');
    try {
      return await runElectron(options);
    } catch (error) {
      console.log(`${(error as Error).message}, so the game will run in your browser.`);
    }
  }
  const { acquireLock } = await import('../launch/lock.ts');
  const lock = await acquireLock(options.userData, options.request);
  if ('answer' in lock) {
    console.log(lock.answer);
  } else {
    const { runBrowserHost } = await import('../browser/browser-host.ts');
    await runBrowserHost(options, false, lock);
  }
  return 0;
}
