import { type Inspected, Inspector } from './inspector.ts';
import { isOfKind, meaningOf, type NamedKind, unknownNameCause } from './kinds.ts';
import { type Entry, type FoundFile, SKIPPED } from './listing.ts';
import { extensionOf, stemOf } from './names.ts';
import type { OwnFiles } from './own-files.ts';
import type { Places } from './places.ts';
import { recordKey } from './seed-record.ts';
import type { Scan } from './shelf.ts';
import { topFiles } from './top-files.ts';

/** Every frame is decoded and kept, so a film exported as frames must not all come in. */
const FRAME_LIMIT = 256;
/** More missing files than this share one notice. */
const MISSING_NOTICES = 3;

/** For each name its candidates, best first, each a list of frames. */
export type Candidates<Name extends string> = Partial<Record<Name, FoundFile[][]>>;

interface Usable extends Inspected<true> {
  frame?: number;
}

/** Finds the textures, or the effects. */
export class NamedAssets<Name extends string> {
  private readonly inspector: Inspector<true>;

  constructor(
    private readonly kind: NamedKind<Name>,
    private readonly places: Places,
    private readonly own: OwnFiles,
  ) {
    this.inspector = new Inspector({
      byteLimit: kind.byteLimit,
      instead: `The game uses the next ${kind.noun} of this name, or its built-in one.`,
      judge: async (bytes) => {
        kind.check(bytes);
        return { value: true, remarks: [] };
      },
    });
  }

  async read(scan: Scan): Promise<Candidates<Name>> {
    const { kind, own } = this;
    const known = await this.listKnown(scan);
    const entries = known.filter(({ name }) => isOfKind(kind, name));
    const usable = (await this.inspector.inspect(entries, scan)).filter(
      (file) => file.value && !own.isLeftBehind(kind.folder, file),
    );
    const filesByName = this.byName(usable);
    const lookalikes = this.byName(known.filter(({ name }) => !isOfKind(kind, name)));
    const candidates: Candidates<Name> = {};
    for (const name of kind.names) {
      const files = filesByName.get(name) ?? [];
      const ranked = this.rank(files);
      this.reportHidden(files, ranked[0], scan);
      // Once the player has a version that works, the file that it was made from is no mistake.
      if (files.every((file) => own.isUntouched(kind.folder, file)))
        this.reportFormat(lookalikes.get(name) ?? [], scan);
      const all = [...ranked, ...this.builtIn(name)];
      if (all.length > 0) candidates[name] = all;
    }
    this.reportMissing(entries, scan);
    return candidates;
  }

  private async listKnown(scan: Scan): Promise<Entry[]> {
    const { kind } = this;
    const wanted = (name: string): boolean => isOfKind(kind, name) || kind.lookalikes.includes(extensionOf(name));
    const entries = await topFiles(kind.folder, this.places.players, wanted, scan);
    return entries.filter(({ name, file }) => {
      if (meaningOf(kind, name)) return true;
      if (isOfKind(kind, name)) scan.problems.push({ file, cause: unknownNameCause(kind, name), instead: SKIPPED });
      return false;
    });
  }

  private byName<File extends Entry>(files: File[]): Map<Name, (File & { frame?: number })[]> {
    const groups = new Map<Name, (File & { frame?: number })[]>(this.kind.names.map((name) => [name, []]));
    for (const file of files) {
      const meaning = meaningOf(this.kind, file.name);
      if (meaning) groups.get(meaning.name)?.push({ ...file, frame: meaning.frame });
    }
    return groups;
  }

  private builtIn(name: Name): FoundFile[][] {
    const file = this.own.builtIn.get(recordKey(this.kind.folder, name + this.kind.extensions[0]));
    if (!file) return [];
    try {
      // In a copy of the source with no history, this is the very file that the player may have damaged.
      this.kind.check(file.bytes);
      return [[file]];
    } catch {
      return [];
    }
  }

  /** By place; in a place frames beat plain files, and of two spellings the player's, then the newer, wins. */
  private rank(files: Usable[]): Usable[][] {
    const untouched = (file: Usable): number => Number(this.own.isUntouched(this.kind.folder, file));
    const preferred = [...files].sort((a, b) => untouched(a) - untouched(b) || b.changedAt - a.changedAt);
    return this.places.players.flatMap((place) => {
      const here = preferred.filter((file) => file.place === place);
      const byNumber = new Map<number, Usable>();
      for (const file of here)
        if (file.frame !== undefined && !byNumber.has(file.frame)) byNumber.set(file.frame, file);
      const frames = [...byNumber].sort(([a], [b]) => a - b).map(([, file]) => file);
      const plain = here.filter((file) => file.frame === undefined).map((file) => [file]);
      return frames.length > 0 ? [frames.slice(0, FRAME_LIMIT), ...plain] : plain;
    });
  }

  private reportHidden(files: Usable[], shown: Usable[], scan: Scan): void {
    for (const file of files) {
      if (shown.some(({ hash }) => hash === file.hash) || this.own.isUntouched(this.kind.folder, file)) continue;
      const twin = shown.find(({ frame }) => frame === file.frame);
      const surplus = !twin && file.frame !== undefined && file.place === shown[0].place;
      const cause = surplus
        ? `A texture can have at most ${FRAME_LIMIT} frames.`
        : `It is hidden by ${(twin ?? shown[0]).file}. Remove or rename that to use this one.`;
      scan.problems.push({ file: file.file, cause, instead: SKIPPED });
    }
  }

  private reportFormat(lookalikes: Entry[], scan: Scan): void {
    for (const { name, file } of lookalikes) {
      const cause = `The game looks for ${stemOf(name)}${this.kind.extensions[0]}. Save it in that format.`;
      scan.problems.push({ file, cause, instead: SKIPPED });
    }
  }

  /** A folder given with --assets may hold just a few replacements, and then nothing is missing from it. */
  private reportMissing(entries: Entry[], scan: Scan): void {
    const { folder, shipped, extensions, noun } = this.kind;
    const present = new Set(entries.map(({ name }) => meaningOf(this.kind, name)?.name));
    const missing = shipped.filter((name) => !present.has(name)).map((name) => name + extensions[0]);
    if (!this.places.seeded && missing.length > shipped.length / 2) return;
    if (missing.length > MISSING_NOTICES) {
      const cause = `These files are missing: ${missing.join(', ')}.`;
      scan.problems.push({ file: folder, cause, instead: `The game uses its built-in ${noun}s.` });
      return;
    }
    for (const name of missing) {
      const instead = `The game uses its built-in ${noun}.`;
      scan.problems.push({ file: `${folder}/${name}`, cause: 'The file is missing.', instead });
    }
  }
}
