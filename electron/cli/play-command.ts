import type { Command } from 'commander';
import { definePlayForm, type PlayOptions, readPlayOptions } from '../launch/play-options.ts';

/** The default command: `heartbreaker [FILE]` plays. */
export function addPlayCommand(program: Command): void {
  const command = program.command('play', { isDefault: true }).description('play the game (the default)');
  definePlayForm(command).action(async () => {
    process.exitCode = await play(readPlayOptions(command)).catch((error: Error) => {
      console.error(`Heartbreaker cannot start: ${error.message}.`);
      return 1;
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
