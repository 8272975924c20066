// What the page asks to have written into home: a dropped file, a pack from the editor, or a kept file put back.
import { readFile } from 'node:fs/promises';
import pMap from 'p-map';
import type { CallArgument, CallResults } from '../../shared/contract.ts';
import { faultInSize, isPackName, isZipName, KINDS, kindOf } from '../../shared/file-kinds.ts';
import { FOLDER_NAMES, type KeptFile, type Problem } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { causeOf, Fault } from '../disk/errors.ts';
import { FEW_AT_ONCE, hashAt, hashOf, readWithin } from '../disk/read.ts';
import { isArchive } from '../library/folders.ts';
import type { FolderLibrary } from '../library/library.ts';
import type { OwnFile } from '../library/own-files.ts';
import { isLink } from '../library/scan.ts';
import type { Home, HomePath } from './home.ts';
import { restoreTheme } from './theme-folders.ts';

type Added = CallResults['addFile'];
type IfTaken = CallArgument<'addFile'>['ifTaken'];

export class Additions {
  constructor(
    private readonly home: Home,
    private readonly library: FolderLibrary,
  ) {}

  findTaken(files: CallArgument<'findTaken'>): Promise<boolean[]> {
    return pMap(files, ({ path, hash }) => this.isTaken(path, hash), FEW_AT_ONCE);
  }

  /** The page has already checked that it decodes. The library sees it at the next `refresh`, sent once per drop. */
  async addFile({ path, bytes, ifTaken }: CallArgument<'addFile'>): Promise<Added> {
    const name = path[path.length - 1];
    const kind = kindOf(name, bytes.length, path[0] === 'sounds' && path.length > 2);
    const fault = kind
      ? faultInSize(bytes.length, Math.min(KINDS[kind].byteLimit, LIMITS.droppedFileBytes))
      : message('unknownKind');
    if (fault) return { status: 'refused', problem: { file: name, cause: fault, instead: message('notAdded') } };
    this.library[path[0]].postpone();
    return this.add(path, async () => bytes, ifTaken);
  }

  /** Called after the archive was unpacked into home. The archive itself moves to the kept files. */
  async removeArchive(id: string): Promise<Problem | null> {
    const files = FOLDER_NAMES.flatMap((folder) =>
      [...this.library[folder].files.values()].map((file) => ({ ...file, folder })),
    );
    const archive = files.find((file) => file.id === id && isArchive(file));
    if (!archive) return null;
    const { folder, name, file, path } = archive;
    try {
      await this.home.remove({ asked: [folder, name], file, path });
      await this.library.refresh(folder);
      return null;
    } catch (error) {
      return { file, cause: causeOf(error), instead: message('notChanged') };
    }
  }

  /** The pack moves to the kept files. */
  async removePack(id: string): Promise<Problem | null> {
    const source = this.library.packFile(id);
    if (!source) return null;
    try {
      const entry = await this.home.locateInside(['levels', ...source.within, source.name]);
      if (entry.path !== source.path) throw new Fault(message('outsideHome'));
      await this.home.remove(entry);
      await this.library.refresh('levels');
      return null;
    } catch (error) {
      return { file: source.file, cause: causeOf(error), instead: message('notChanged') };
    }
  }

  async readPack(id: string): Promise<CallResults['readPack']> {
    const source = this.library.packFile(id);
    const bytes = source && (await readWithin(source.path, LIMITS.levelFileBytes).catch(() => undefined));
    if (!bytes) return null;
    const entry = await this.home.locate(['levels', source.name]).catch(() => undefined);
    return {
      fileName: source.name,
      bytes: new Uint8Array(bytes),
      revision: entry?.path === source.path ? hashOf(bytes) : null,
    };
  }

  async writePack({ fileName, text, revision }: CallArgument<'writePack'>): Promise<CallResults['writePack']> {
    try {
      const bytes = Buffer.from(text);
      const fault = isPackName(fileName) ? faultInSize(bytes.length, LIMITS.levelFileBytes) : message('notAPackName');
      if (fault) throw new Fault(fault);
      const entry = await this.home.locate(['levels', fileName]);
      const present = (): Promise<string | null> => hashAt(entry.path, LIMITS.levelFileBytes);
      const unchanged = async (): Promise<boolean> => (await present()) === revision;
      if (!(await unchanged()) || !(await this.home.write(entry, bytes, unchanged)))
        return { status: 'conflict', revision: await present() };
      await this.copyFallbackPacks();
      await this.library.refresh('levels');
      return { status: 'saved', revision: hashOf(bytes), file: entry.file };
    } catch (error) {
      const problem = { file: `levels/${fileName}`, cause: causeOf(error), instead: message('packNotSaved') };
      return { status: 'failed', problem };
    }
  }

  /** The player's kept files, newest first, and then the game's own files that were deleted or changed. */
  async listKept(): Promise<KeptFile[]> {
    const { own, levels, textures, sounds } = this.library;
    const replaced = (['textures', 'sounds'] as const).flatMap((folder) =>
      (folder === 'textures' ? textures : sounds).content.loose.flatMap(({ name }) => own.named(folder, name) ?? []),
    );
    const ownPacks = own.in('levels').filter(({ name }) => isPackName(name));
    const lost = await pMap(ownPacks, async (file) => {
      const shown = levels.content.some(({ source }) => this.library.packs.builtInFor(source) === file);
      return !shown || (await this.isTaken(pathOf(file))) ? [file] : [];
    });
    const entries = [...new Set([...lost.flat(), ...replaced])].map((file) => ({
      id: file.id,
      from: pathOf(file),
      date: undefined,
      isTheme: false,
    }));
    return pMap(
      [...(await this.home.kept.list()), ...entries],
      async ({ id, from, date, isTheme }) => ({
        id,
        date,
        file: from.join('/'),
        taken: isTheme ? this.library.filesOfTheme(from[1]).length > 0 : await this.isTaken(from as HomePath),
      }),
      FEW_AT_ONCE,
    );
  }

  async restoreKept({ id, ifTaken }: CallArgument<'restoreKept'>): Promise<Added | null> {
    const own = this.library.own.in(...FOLDER_NAMES).find((file) => file.id === id);
    const kept = (await this.home.kept.list()).find((file) => file.id === id);
    const source = own ? { from: pathOf(own), path: own.path } : kept;
    if (!source) return null;
    const read = (): Promise<Uint8Array> => readFile(source.path);
    const from = source.from as HomePath;
    let added: Added;
    if (kept?.isTheme) added = await restoreTheme(this.home, kept, ifTaken);
    // A ZIP goes to `exports`, because in its old folder it would be unpacked and removed again.
    else if (isZipName(from[1])) added = await this.addToExports(from[1], read);
    else added = await this.add(from, read, ifTaken);
    if (kept && added.status !== 'refused') await this.home.kept.forget(kept);
    await this.library.refresh(...FOLDER_NAMES);
    return added;
  }

  private async addToExports(name: string, read: () => Promise<Uint8Array>): Promise<Added> {
    try {
      return { status: 'added', file: await this.home.export(name, await read()) };
    } catch (error) {
      return { status: 'refused', problem: { file: name, cause: causeOf(error), instead: message('notAdded') } };
    }
  }

  private async add(path: HomePath, read: () => Promise<Uint8Array>, ifTaken: IfTaken): Promise<Added> {
    try {
      const bytes = await read();
      let entry = await this.home.locateInside(path);
      const standing = await this.home.contentsAt(entry, hashOf(bytes));
      if (standing === 'same') return { status: 'same', file: entry.file };
      if (standing !== 'free' && ifTaken === 'rename') entry = await this.home.locateFree(entry.asked);
      // Otherwise the write would change the link's target.
      if (await isLink(entry.path)) await this.home.remove(entry);
      await this.home.write(entry, bytes);
      if (path[0] === 'levels') await this.copyFallbackPacks();
      return { status: 'added', file: entry.file };
    } catch (error) {
      return {
        status: 'refused',
        problem: { file: path[path.length - 1], cause: causeOf(error), instead: message('notAdded') },
      };
    }
  }

  /** A name that cannot be used is reported when the file is added. */
  private isTaken(path: HomePath, hash?: string): Promise<boolean> {
    return this.home
      .locateInside(path)
      .then((entry) => this.home.contentsAt(entry, hash))
      .then(
        (standing) => standing === 'taken',
        () => false,
      );
  }

  /** The built-in packs are used only while the folder has no packs, so copy them in with the player's first pack. */
  private async copyFallbackPacks(): Promise<void> {
    for (const { source } of this.library.levels.content) {
      if (source.place.role !== 'built-in') continue;
      const entry = await this.home.locate(['levels', source.name]);
      // If a copy fails, the built-in pack is still used until the game quits, and Put back offers it afterwards.
      const isFree = async (): Promise<boolean> => (await this.home.contentsAt(entry)) === 'free';
      if (await isFree().catch(() => false))
        await this.home.write(entry, await readFile(source.path), isFree).catch(() => false);
    }
  }
}

function pathOf({ folder, name }: OwnFile): HomePath {
  return [folder, name] as HomePath;
}
