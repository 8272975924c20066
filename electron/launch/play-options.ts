import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { APP_NAME } from '../app-info.ts';
import { parseLevelNumber, WRONG_CALL } from './arguments.ts';

/** What a launch asks to play. A second launch hands this to the first, so the path is absolute. */
export interface PlayRequest {
  file?: string;
  level?: number;
}

export interface PlayOptions {
  assets?: string;
  userData: string;
  theme?: string;
  browser: boolean;
  request: PlayRequest;
  /** Meant for Chromium or Node. */
  switches: string[];
}

/** The options for playing, which the `heartbreaker` command and the packaged executable share. */
export function definePlayForm(command: Command): Command {
  return (
    command
      .usage('[options] [FILE]')
      // A list, because switches that are meant for Chromium or Node end up in it too.
      .argument('[FILE...]', 'a level pack to go straight into')
      .option('--assets <DIR>', 'the folder that holds levels, textures and sounds')
      .option('--user-data <DIR>', 'the folder for progress and settings')
      .option('--level <N>', 'go straight into this level, counting from 1', parseLevelNumber)
      .option('--theme <NAME>', 'use this theme for every pack, for this launch')
      .option('--browser', 'play in the default browser instead of a window')
      .allowUnknownOption()
  );
}

/** Reads a command that was defined by `definePlayForm` and has been parsed. Relative paths start at `base`. */
export function readPlayOptions(command: Command, base = '.'): PlayOptions {
  const { assets, userData, theme, level, browser } = command.opts();
  const files = command.args.filter((word) => !word.startsWith('-'));
  if (files.length > 1) {
    command.error(`error: expected a command or one FILE, but got: ${files.join(' ')}`, { exitCode: WRONG_CALL });
  }
  return {
    assets: assets && resolve(base, assets),
    userData: resolve(base, userData || defaultUserData()),
    theme,
    browser: browser === true,
    request: { file: files[0] && pathOf(files[0], base, command), level },
    switches: command.args.filter((word) => word.startsWith('-')),
  };
}

/** Linux desktops may hand over a double-clicked file as a URL. */
function pathOf(file: string, base: string, command: Command): string {
  try {
    return file.startsWith('file:/') ? fileURLToPath(file) : resolve(base, file);
  } catch {
    return command.error(`error: ${file} is not the address of a file on this computer`, { exitCode: WRONG_CALL });
  }
}

export function formatPlayOptions({ assets, userData, theme, request, switches }: PlayOptions): string[] {
  const words = [...switches, `--user-data=${userData}`];
  if (assets) words.push(`--assets=${assets}`);
  if (theme) words.push(`--theme=${theme}`);
  if (request.level) words.push(`--level=${request.level}`);
  if (request.file) words.push(request.file);
  return words;
}

/** Where Electron would put it, worked out here so that the browser host finds the same folder. */
function defaultUserData(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', APP_NAME);
  if (process.platform === 'win32') return join(process.env.APPDATA || join(homedir(), 'AppData', 'Roaming'), APP_NAME);
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), APP_NAME);
}
