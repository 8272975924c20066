import { stat } from 'node:fs/promises';
import pMap from 'p-map';
import type { PackProblem } from '../../shared/caves/level.ts';
import { isPackName } from '../../shared/file-kinds.ts';
import { foldName, inNaturalOrder } from '../../shared/file-names.ts';
import { type PackEntry, pathOfPack } from '../../shared/library.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { causeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, idOf } from '../disk/read.ts';
import type { OwnFile, OwnFiles } from './own-files.ts';
import type { PackIndex } from './pack-index.ts';
import type { IndexedFile } from './pack-summary.ts';
import type { Places } from './places.ts';
import type { FolderScan, FoundFile } from './scan.ts';

export interface LoadedPack {
  source: FoundFile;
  /** It counts no levels if only the editor can use it. */
  pack: PackEntry;
}

export function isPlayable({ pack }: LoadedPack): boolean {
  return pack.count > 0;
}

/** Lists the packs: those in the folders, then those named on the command line. */
export class Packs {
  private readonly opened = new Set<string>();

  /** By real path, the id of the pack that shows each file's levels. */
  private ids = new Map<string, string>();
  /** Set once the built-in packs are used as a fallback, so that they stay when the player adds a first pack. */
  private usesFallbackPacks = false;
  /** The files that come after one that has not been read, so the numbers of their levels may still change. */
  afterUnread = new Set<FoundFile>();

  constructor(
    private readonly places: Places,
    private readonly own: OwnFiles,
    private readonly index: PackIndex,
  ) {}

  open(path: string): void {
    this.opened.add(path);
  }

  async idFor(path: string): Promise<string | undefined> {
    return this.ids.get(await realPathOf(path));
  }

  /** `isWhole` is false if some of the folder has yet to be listed. */
  async read(listed: FoundFile[], scan: FolderScan, isWhole: boolean): Promise<LoadedPack[]> {
    const { root } = this.places.home;
    // Only a mistyped --assets can cause this.
    if (!this.places.seeded && !(await stat(root).catch(() => undefined)))
      scan.report({ file: root }, message('noSuchHome'), message('usesBuiltIn'));
    const asked = await pMap(this.opened, realPathOf);
    const files = await this.byRealPath(inFolderOrder(listed), scan);
    const urgent = [...files].flatMap(([file, realPath]) => (asked.includes(realPath) ? file : []));
    const inOrder = [...files.keys()];
    const read = await this.index.of(inOrder, urgent, scan);
    const unread = inOrder.findIndex((file) => !read.has(file));
    this.afterUnread = new Set(unread < 0 ? [] : inOrder.slice(unread));

    const shown = new Map<string, LoadedPack>();
    this.ids = new Map();
    for (const [file, pack] of read) {
      report(file, pack, scan);
      const realPath = files.get(file) ?? file.path;
      // Our copies in a former home are no longer updated, so they are ignored.
      const leftBehind =
        file.place.role === 'other' && file.within.length === 0 && this.own.isRecorded('levels', file, pack.hash);
      if ((pack.summary.count === 0 && !pack.editable) || (leftBehind && !asked.includes(realPath))) continue;
      // The same pack in both places shows once.
      const found = this.load(file, pack);
      const key = `${foldName(pathOfPack(found.pack))} ${pack.hash}`;
      const loaded = shown.get(key) ?? found;
      shown.set(key, loaded);
      if (isPlayable(loaded)) this.ids.set(realPath, loaded.pack.id);
    }

    const packs = [...shown.values()];
    const isListed = new Set(listed);
    const inFolders = packs.filter((loaded) => isPlayable(loaded) && isListed.has(loaded.source));
    const present = new Set(inFolders.map(({ source }) => this.builtInFor(source)));
    const lacking = this.own.in('levels').filter((own) => isPackName(own.name) && !present.has(own));
    this.usesFallbackPacks = lacking.length > 0 && (this.usesFallbackPacks || (isWhole && inFolders.length === 0));
    if (!this.usesFallbackPacks) return packs;
    return [...(await pMap(lacking, async (file) => this.load(file, await this.index.read(file)))), ...packs];
  }

  /** The game's own pack that this file is, or stands in for. */
  builtInFor({ within, name }: FoundFile): OwnFile | undefined {
    return within.length === 0 ? this.own.named('levels', name) : undefined;
  }

  /** The listed files, plus opened files that are not listed. Real paths are looked up only if a file was opened. */
  private async byRealPath(listed: FoundFile[], scan: FolderScan): Promise<Map<FoundFile, string>> {
    const resolve = async ({ path }: FoundFile): Promise<string> => (this.opened.size > 0 ? realPathOf(path) : path);
    const files = new Map(await pMap(listed, async (file) => [file, await resolve(file)] as const, FEW_AT_ONCE));
    for (const path of this.opened) {
      const realPath = await realPathOf(path);
      if ([...files.values()].includes(realPath)) continue;
      await scan.file(path).then(
        (file) => files.set(file, realPath),
        (error) => scan.report({ file: path }, causeOf(error), message('packSkipped')),
      );
    }
    return files;
  }

  private load(source: FoundFile, { summary, hash }: IndexedFile): LoadedPack {
    const { path, name, within } = source;
    const pack = {
      ...summary,
      id: idOf(path),
      revision: hash.slice(0, 16),
      fileName: name,
      folder: within.join('/') || undefined,
      campaign: this.builtInFor(source) !== undefined,
    };
    return { source, pack };
  }
}

/** The files at the top come first, and then each subfolder's. */
function inFolderOrder(files: FoundFile[]): FoundFile[] {
  // Only an extension is cut off a name for sorting, so a dot in a folder's name does no harm.
  const named = files.map((file) => ({ file, name: `${file.within.join('\x01')}\0${file.name}` }));
  return inNaturalOrder(named).map(({ file }) => file);
}

function report(
  { file }: FoundFile,
  { summary, caves, editable, problems, warnings }: IndexedFile,
  scan: FolderScan,
): void {
  const skipped = message(editable ? 'packForEditor' : 'packSkipped');
  const tell = (remarks: PackProblem[], instead: Message): void => {
    for (const { line, message: cause } of remarks) scan.problems.push({ file, line, cause, instead });
  };
  if (caves && problems.length > 0) {
    const cause = message('setPartlyPlayable', { playable: summary.count, count: caves });
    scan.problems.push({
      file,
      cause,
      instead: summary.count > 0 ? message('otherCavesLeftOut') : skipped,
      details: problems,
    });
  } else {
    tell(problems, summary.count > 0 ? message('restOfPackLoaded') : skipped);
  }
  tell(warnings, summary.count > 0 ? message('packLoaded') : skipped);
}
