// A theme's folder as a whole: making one, comparing a dropped one with it, removing it and putting it back.
import { rm } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import pMap from 'p-map';
import type { CallArgument, CallResults } from '../../shared/contract.ts';
import { foldName, unusedName } from '../../shared/file-names.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, hashAt, readWithin } from '../disk/read.ts';
import type { FolderLibrary } from '../library/library.ts';
import { type FoundFile, isLink } from '../library/scan.ts';
import type { Home } from './home.ts';
import { copyToDisk, filesIn, type Kept } from './kept-files.ts';

type Made = CallResults['startTheme'];

export async function keepAsTheme(
  home: Home,
  library: FolderLibrary,
  { name, only }: CallArgument<'keepAsTheme'>,
): Promise<Made> {
  await library.refresh('textures', 'sounds');
  const loose = [...library.textures.content.loose, ...library.sounds.content.loose];
  const moving = loose.filter((file) => only?.some((other) => foldName(other) === foldName(file.name)) ?? true);
  // Reversed, so that of two files with one name, the one in use is written last. The originals are deleted at the end.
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

export async function compareTheme(
  home: Home,
  library: FolderLibrary,
  { name, files }: CallArgument<'compareTheme'>,
): Promise<CallResults['compareTheme']> {
  await library.refresh('textures');
  const present = library.filesOfTheme(name);
  if (present.length === 0) return 'free';
  const dropped = new Map(files.map((file) => [foldName(file.name), file.hash]));
  const isDropped = async (file: FoundFile): Promise<boolean> =>
    dropped.get(foldName(file.name)) === (await hashAt(file.path, LIMITS.textureBytes).catch(() => null));
  if (present.length === dropped.size && (await pMap(present, isDropped, FEW_AT_ONCE)).every(Boolean)) return 'same';
  const { path } = await home.locate(['textures', name]);
  const isInside = present.every((file) => file.path.startsWith(path + sep)) && !(await isLink(path));
  return isInside ? 'taken' : 'elsewhere';
}

export async function removeTheme(home: Home, name: string): Promise<CallResults['removeTheme']> {
  try {
    await home.remove(await home.locate(['textures', name]));
    return null;
  } catch (error) {
    return { file: `textures/${name}`, cause: causeOf(error), instead: message('notReplaced') };
  }
}

export async function restoreTheme(
  home: Home,
  { from: [, name], path }: Kept,
  ifTaken: CallArgument<'restoreKept'>['ifTaken'],
): Promise<CallResults['addFile']> {
  try {
    const present = await home.locate(['textures', name]);
    const isInUse = (await filesIn(present.path).catch(() => [])).length > 0;
    if (isInUse && ifTaken === 'replace') await home.remove(present);
    const entry = isInUse ? await home.locateFree(['textures', name], '') : present;
    for (const inner of await filesIn(path)) await copyToDisk(join(path, ...inner), join(entry.path, ...inner));
    return { status: 'added', file: entry.file };
  } catch (error) {
    const problem = { file: `textures/${name}`, cause: causeOf(error), instead: message('themeUnfinished') };
    return { status: 'refused', problem };
  }
}
