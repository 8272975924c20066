// One picture or effect at a time, as the Make it yours page changes them.

import { readFile } from 'node:fs/promises';
import { withItsExtras } from '../../shared/asset-names.ts';
import type { CallArgument, CallResults } from '../../shared/contract.ts';
import { effectNamed, faultInSize, isPictureName, isSoundName, KINDS, textureNamed } from '../../shared/file-kinds.ts';
import { foldName } from '../../shared/file-names.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf, Fault } from '../disk/errors.ts';
import { hashOf } from '../disk/read.ts';
import type { FolderLibrary } from '../library/library.ts';
import { type FoundFile, isLink } from '../library/scan.ts';
import type { Home } from './home.ts';

type Asset = CallArgument<'replaceAsset'>['asset'];

export async function replaceAsset(
  home: Home,
  library: FolderLibrary,
  { asset, file }: CallArgument<'replaceAsset'>,
): Promise<CallResults['replaceAsset']> {
  const { folder } = asset;
  let failing = `${folder}/${file?.name ?? asset.name}`;
  try {
    const byteLimit = KINDS[folder === 'textures' ? 'texture' : 'effect'].byteLimit;
    const fault =
      file && (isFileOf(asset, file.name) ? faultInSize(file.bytes.length, byteLimit) : message('unknownKind'));
    if (fault) throw new Fault(fault);
    await library.refresh(folder);
    const keptBefore = new Set((await home.kept.list()).map(({ id }) => id));
    const earlier = library[folder].content.loose.filter(({ name }) => isFileOf(asset, name));
    // The new file goes in first, so that a failure leaves the player with the earlier ones.
    const entry = file && (await home.locate([folder, file.name]));
    // A link is removed first, or the write would change the file that it points to.
    if (entry && (await isLink(entry.path))) await home.remove(entry);
    if (file && entry) await home.write(entry, file.bytes);
    for (const { name, path, place, file: shown } of earlier.filter(({ path }) => path !== entry?.path)) {
      failing = shown;
      if (place.role !== 'home' && file) continue;
      if (place.role !== 'home') throw new Fault(message('notInHome'));
      await home.remove({ asked: [folder, name], file: shown, path });
      // The folder goes back to holding the game's own copy.
      const own = library.own.named(folder, name);
      const isFree = own && foldName(name) !== foldName(file?.name ?? '');
      if (isFree) await home.write(await home.locate([folder, own.name]), await readFile(own.path));
    }
    return { kept: (await home.kept.list()).flatMap(({ id }) => (keptBefore.has(id) ? [] : id)) };
  } catch (error) {
    return { problem: { file: failing, cause: causeOf(error), instead: message('notChanged') } };
  } finally {
    await library.refresh(folder);
  }
}

function isFileOf(asset: Asset, fileName: string): boolean {
  if (asset.folder === 'sounds') return isSoundName(fileName) && effectNamed(fileName)?.name === asset.name;
  const name = isPictureName(fileName) && textureNamed(fileName)?.name;
  return withItsExtras(asset.name).some((wanted) => wanted === name);
}

/** The path of a file that the player may edit: their own, or else a loose copy of the game's. */
export async function editablePath(home: Home, library: FolderLibrary, file: FoundFile): Promise<string> {
  if (file.place.role !== 'built-in') return file.path;
  const folder = isPictureName(file.name) ? 'textures' : 'sounds';
  const entry = await home.locate([folder, file.name]);
  const bytes = await readFile(file.path);
  if ((await home.contentsAt(entry, hashOf(bytes))) !== 'same') await home.write(entry, bytes);
  await library.refresh(folder);
  return entry.path;
}
