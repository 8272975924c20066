// Making a theme's folder: from the loose files, or as a copy of a look.
import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import type { CallArgument, CallResults } from '../../shared/contract.ts';
import { foldName, unusedName } from '../../shared/file-names.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf } from '../disk/errors.ts';
import { readWithin } from '../disk/read.ts';
import type { FolderLibrary } from '../library/library.ts';
import type { FoundFile } from '../library/scan.ts';
import type { Home } from './home.ts';

type Made = CallResults['startTheme'];

export async function keepAsTheme(
  home: Home,
  library: FolderLibrary,
  { name, only }: CallArgument<'keepAsTheme'>,
): Promise<Made> {
  await library.refresh('textures', 'sounds');
  const loose = [...library.textures.content.loose, ...library.sounds.content.loose];
  const moving = loose.filter((file) => only?.some((other) => foldName(other) === foldName(file.name)) ?? true);
  // Of two files of one name the one in use is written last, and the other is kept. None goes until all are there.
  return makeTheme(home, library, name, moving.reverse(), async () => {
    for (const { path } of moving) await rm(path);
  });
}

export function startTheme(
  home: Home,
  library: FolderLibrary,
  { name, files }: CallArgument<'startTheme'>,
): Promise<Made> {
  const guide = library.own.named('textures', 'README.txt');
  return makeTheme(
    home,
    library,
    name,
    [...library.assetFiles(files), guide].filter((file) => file !== undefined),
  );
}

async function makeTheme(
  home: Home,
  library: FolderLibrary,
  wanted: string,
  files: FoundFile[],
  finish?: () => Promise<void>,
): Promise<Made> {
  try {
    const unused = unusedName(
      wanted,
      library.current.themes.map(({ name }) => name),
    );
    const theme = basename((await home.locateFree(['textures', unused], '')).path);
    for (const { name, path } of files)
      await home.write(await home.locate(['textures', theme, name]), await readWithin(path, LIMITS.textureBytes));
    await finish?.();
    return { theme };
  } catch (error) {
    return { problem: { file: `textures/${wanted}`, cause: causeOf(error), instead: message('themeUnfinished') } };
  } finally {
    await library.refresh('textures', 'sounds');
  }
}
