import { stat } from 'node:fs/promises';
import pMap from 'p-map';
import type { Pack, PackProblem } from '../../shared/caves/level.ts';
import { isPackName, isSetName } from '../../shared/file-kinds.ts';
import { foldName, inNaturalOrder } from '../../shared/file-names.ts';
import type { LibraryPack } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { realPathOf } from '../disk/atomic-write.ts';
import { causeOf } from '../disk/errors.ts';
import { FEW_AT_ONCE, hashOf, idOf, readWithin } from '../disk/read.ts';
import type { OwnFiles } from './own-files.ts';
import type { PackCache } from './pack-cache.ts';
import type { Places } from './places.ts';
import { FileCache, type FolderScan, type FoundFile } from './scan.ts';

export interface LoadedPack {
  source: FoundFile;
  /** Its list of levels is empty if only the editor can use it. */
  pack: LibraryPack;
}

interface ReadPack extends Pack {
  hash: string;
  /** No level plays, but the editor can open it. */
  editable: boolean;
}

export function isPlayable({ pack }: LoadedPack): boolean {
  return pack.levels.length > 0;
}

/** Reads the packs: those in the folders, then those named on the command line. */
export class Packs {
  private readonly opened = new Set<string>();
  private readonly packs = new FileCache((file) => this.readFile(file));
  /** By real path, the id of the pack that shows each file's levels. */
  private ids = new Map<string, string>();
  /** Set once the built-in packs are used as a fallback, so that they stay when the player adds a first pack. */
  private usesFallbackPacks = false;
  /** The only .bd sets read before `readEverySet`, apart from opened ones. Reading dozens would slow the launch. */
  private earlySets: Set<string> | undefined = new Set();
  private unread: FoundFile[] = [];
  /** How many levels are counted before the first unread set. */
  private levelsKnown = 0;

  constructor(
    private readonly places: Places,
    private readonly own: OwnFiles,
    private readonly cache: PackCache,
  ) {}

  open(path: string): void {
    this.opened.add(path);
  }

  readEverySet(): void {
    this.earlySets = undefined;
  }

  /** Asks for a level (numbered across all packs) or a pack (by file name). Returns whether another scan is needed. */
  ensureLoaded(wanted: number | string, loaded: LoadedPack[]): boolean {
    if (typeof wanted === 'string' && this.unread.some(({ name }) => name === wanted)) {
      this.earlySets?.add(wanted);
      return true;
    }
    // A missing pack may have been renamed to one of the unread sets.
    const isKnown =
      typeof wanted === 'number' ? wanted <= this.levelsKnown : loaded.some(({ pack }) => pack.fileName === wanted);
    if (isKnown || this.unread.length === 0) return false;
    this.readEverySet();
    return true;
  }

  async idFor(path: string): Promise<string | undefined> {
    return this.ids.get(await realPathOf(path));
  }

  async read(listed: FoundFile[], scan: FolderScan): Promise<LoadedPack[]> {
    const { root } = this.places.home;
    // Only a mistyped --assets can cause this.
    if (!this.places.seeded && !(await stat(root).catch(() => undefined)))
      scan.report({ file: root }, message('noSuchHome'), message('usesBuiltIn'));
    const asked = await pMap(this.opened, realPathOf);
    const files = await this.byRealPath(inNaturalOrder(listed), scan);
    const ownFiles = this.own.in('levels').filter(({ name }) => isPackName(name));
    const canWait = ([{ name }, realPath]: [FoundFile, string]): boolean =>
      isSetName(name) && this.earlySets?.has(name) === false && !asked.includes(realPath);
    const unread = [...files].filter(canWait).map(([file]) => file);
    const order = [...files.keys()];
    const due = order.filter((file) => !unread.includes(file));
    const read = await this.packs.of(due, scan, message('packSkipped'));

    const shown = new Map<string, LoadedPack>();
    this.ids = new Map();
    for (const [file, pack] of read) {
      report(file, pack, scan);
      const realPath = files.get(file) ?? file.path;
      // Our copies in a former home are no longer updated, so they are ignored.
      const leftBehind = file.place.role === 'other' && this.own.isRecorded('levels', file, pack.hash);
      if ((pack.levels.length === 0 && !pack.editable) || (leftBehind && !asked.includes(realPath))) continue;
      // The same pack in both places shows once.
      const key = `${foldName(file.name)} ${pack.hash}`;
      const loaded = shown.get(key) ?? this.load(file, pack);
      shown.set(key, loaded);
      if (isPlayable(loaded)) this.ids.set(realPath, loaded.pack.id);
    }

    const packs = [...shown.values()];
    const inFolders = packs.filter((loaded) => isPlayable(loaded) && listed.includes(loaded.source));
    if (inFolders.length === 0 && unread.length > 0) {
      this.readEverySet();
      return this.read(listed, scan);
    }
    const known = inFolders.filter(({ source }) => order.indexOf(source) < order.indexOf(unread[0]));
    this.unread = unread;
    this.levelsKnown = known.reduce((sum, { pack }) => sum + pack.levels.length, 0);
    const lacking = ownFiles.filter(
      (own) => !inFolders.some(({ source }) => this.own.named('levels', source.name) === own),
    );
    this.usesFallbackPacks = lacking.length > 0 && (this.usesFallbackPacks || inFolders.length === 0);
    if (!this.usesFallbackPacks) return packs;
    return [...(await pMap(lacking, async (file) => this.load(file, await this.readFile(file)))), ...packs];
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

  private async readFile({ path, name }: FoundFile): Promise<ReadPack> {
    const bytes = await readWithin(path, LIMITS.levelFileBytes);
    const hash = hashOf(bytes);
    const pack = await this.cache.parse(path, name, bytes, hash);
    const editable = pack.levels.length === 0 && !isSetName(name) && (await opensInEditor(name, bytes));
    return { ...pack, hash, editable };
  }

  private load(source: FoundFile, { name, theme, levels, leftOut, lives }: Pack): LoadedPack {
    const campaign = this.own.named('levels', source.name) !== undefined;
    return {
      source,
      pack: {
        id: idOf(source.path),
        fileName: source.name,
        name,
        theme,
        levels,
        campaign,
        ...(leftOut && { leftOut }),
        ...(lives && { lives }),
      },
    };
  }
}

async function opensInEditor(name: string, bytes: Uint8Array): Promise<boolean> {
  const { readDraftPack } = await import('../../shared/caves/heartlight/formats/draft.ts');
  return !('refusal' in readDraftPack(name, bytes));
}

function report(
  { file }: FoundFile,
  { levels, caves, editable, problems, warnings }: ReadPack,
  scan: FolderScan,
): void {
  const skipped = message(editable ? 'packForEditor' : 'packSkipped');
  const tell = (remarks: PackProblem[], instead: Message): void => {
    for (const { line, message: cause } of remarks) scan.problems.push({ file, line, cause, instead });
  };
  if (caves && problems.length > 0) {
    const cause = message('setPartlyPlayable', { playable: levels.length, count: caves });
    scan.problems.push({
      file,
      cause,
      instead: levels.length > 0 ? message('otherCavesLeftOut') : skipped,
      details: problems,
    });
  } else {
    tell(problems, levels.length > 0 ? message('restOfPackLoaded') : skipped);
  }
  tell(warnings, levels.length > 0 ? message('packLoaded') : skipped);
}
