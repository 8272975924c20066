// The two ways in which the renderer writes into home: a dropped file, and a pack from the editor.

import { parsePack } from '../../shared/caves/formats/pack.ts';
import type { CallArgument, CallResults } from '../../shared/contract.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Queue } from '../../shared/queue.ts';
import { wordsOf } from '../../shared/words/message.ts';
import { writeAtomically } from '../disk/atomic-write.ts';
import { codeOf } from '../disk/errors.ts';
import { causeOf, checkSize, Fault } from './faults.ts';
import { hashOf, readWithin, statFile } from './files.ts';
import { checkNotEmpty } from './inspector.ts';
import { EFFECT, isOfKind, type Kind, meaningOf, PACK, TEXTURE, TRACK, unknownNameCause } from './kinds.ts';
import { type Entry, locate } from './listing.ts';
import { faultInName, portableName } from './names.ts';
import type { OwnFiles } from './own-files.ts';
import type { Places } from './places.ts';
import { recordKey } from './seed-record.ts';
import { singleScan } from './shelf.ts';

function nullIfAbsent(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

function revisionAt(path: string, kind: Kind): Promise<string | null> {
  return readWithin(path, kind.byteLimit).then(hashOf, nullIfAbsent);
}

/** Throws unless the game could use the file, so that a bad drop never replaces a good file. */
function kindOfDrop(fileName: string, bytes: Buffer): Kind {
  const named = [TEXTURE, EFFECT].find((kind) => isOfKind(kind, fileName));
  const kind = named ?? [PACK, TRACK].find((other) => isOfKind(other, fileName));
  if (!kind) {
    throw new Fault('The game takes levels (XML, HL), textures (PNG), effects (WAV) and music (MP3, Ogg, FLAC, M4A).');
  }
  checkNotEmpty(bytes.length);
  checkSize(bytes.length, Math.min(kind.byteLimit, LIMITS.droppedFileBytes));
  if (named && !meaningOf<string>(named, fileName)) throw new Fault(unknownNameCause(named, fileName));
  named?.check(bytes);
  if (kind === PACK) {
    const { levels, problems } = parsePack(fileName, bytes);
    if (levels.length === 0) throw new Fault(wordsOf(problems[0].message));
  }
  return kind;
}

export class HomeWrites {
  private readonly queue = new Queue();

  constructor(
    private readonly places: Places,
    private readonly own: OwnFiles,
    private readonly onWritten: (kind: Kind, path: string) => Promise<void>,
  ) {}

  addFile({ fileName, bytes, overwrite }: CallArgument<'addFile'>): Promise<CallResults['addFile']> {
    return this.queue.run(async () => {
      try {
        const kind = kindOfDrop(fileName, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
        const target = await this.targetFor(kind, portableName(fileName));
        const allowed = async (): Promise<boolean> =>
          !(await statFile(target.path).catch(nullIfAbsent)) || overwrite || this.isSpareCopy(kind, target);
        return { status: (await this.write(kind, target, bytes, allowed)) ? 'added' : 'exists', file: target.file };
      } catch (error) {
        return { status: 'refused', problem: { file: fileName, cause: causeOf(error), instead: 'It was not added.' } };
      }
    });
  }

  writePack({ fileName, text, revision }: CallArgument<'writePack'>): Promise<CallResults['writePack']> {
    return this.queue.run(async () => {
      try {
        if (!isOfKind(PACK, fileName)) throw new Fault('The name of a pack must end in .xml or .hl.');
        const bytes = Buffer.from(text);
        checkSize(bytes.length, PACK.byteLimit);
        const target = await this.targetFor(PACK, fileName);
        const unchanged = async (): Promise<boolean> => (await revisionAt(target.path, PACK)) === revision;
        return (await this.write(PACK, target, bytes, unchanged))
          ? { status: 'saved', revision: hashOf(bytes), file: target.file }
          : { status: 'conflict', revision: await revisionAt(target.path, PACK) };
      } catch (error) {
        const problem = { file: `levels/${fileName}`, cause: causeOf(error), instead: 'The pack was not saved.' };
        return { status: 'failed', problem };
      }
    });
  }

  async readPack({ name, path, place }: Entry): Promise<CallResults['readPack']> {
    const builtIn = place.role === 'built-in' ? this.own.builtIn.get(recordKey('levels', name)) : undefined;
    const bytes = builtIn?.bytes ?? (await readWithin(path, PACK.byteLimit).catch(() => undefined));
    if (!bytes) return null;
    const target = builtIn ? undefined : await this.targetFor(PACK, name).catch(() => undefined);
    return { fileName: name, bytes: new Uint8Array(bytes), revision: target?.path === path ? hashOf(bytes) : null };
  }

  finished(): Promise<void> {
    return this.queue.drained();
  }

  private async targetFor(kind: Kind, fileName: string): Promise<Entry> {
    const fault = faultInName(fileName);
    if (fault) throw new Fault(fault);
    return locate(kind.folder, this.places.home, fileName, singleScan());
  }

  /** The game's own copy of a texture or an effect, which nobody will miss. */
  private async isSpareCopy(kind: Kind, target: Entry): Promise<boolean> {
    if (!this.places.seeded || kind === PACK || kind === TRACK) return false;
    const hash = await revisionAt(target.path, kind).catch(() => null);
    return hash !== null && this.own.isUntouched(kind.folder, { ...target, hash });
  }

  private async write(
    kind: Kind,
    { path }: Entry,
    bytes: Uint8Array,
    allowed: () => Promise<boolean>,
  ): Promise<boolean> {
    if (!(await allowed())) return false;
    const written = await writeAtomically(path, bytes, allowed);
    if (written) await this.onWritten(kind, path);
    return written;
  }
}
