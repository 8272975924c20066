// Folders and ZIPs. They are opened here, in the sandbox, and the host only ever sees single files with checked names.
import {
  BlobReader,
  BlobWriter,
  configure,
  Uint8ArrayReader,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { CP437, CP852 } from 'iconv-tiny';
import type { Dropped } from '../../shared/drop-plan.ts';
import { stemOf } from '../../shared/file-names.ts';
import { LIMITS } from '../../shared/limits.ts';
import { LANGUAGES } from '../../shared/words/languages.ts';
import { message } from '../../shared/words/message.ts';
import { Unusable } from '../state/asset-loader.ts';
import { language } from '../ui/words.ts';

// The CSP allows no worker made from a blob.
configure({ useWebWorkers: false });

const CODE_PAGES = { 437: CP437, 852: CP852 };
/** Stored, Deflate and Deflate64. */
const KNOWN_METHODS = [0, 8, 9];
const METHOD_NAMES: Record<number, string> = { 12: 'BZip2', 14: 'LZMA', 93: 'Zstandard', 95: 'XZ', 98: 'PPMd' };

export interface DroppedFile extends Dropped {
  /** Set if its ZIP does not say how its name is spelt, and that matters. */
  assumedCodePage?: number;
  /** As a Problem names it. */
  label: string;
  read(): Promise<Blob>;
}

export function checkArchiveSize(size: number): void {
  if (size > LIMITS.archiveBytes) throw new Unusable(message('tooLarge', { mib: LIMITS.archiveBytes / 2 ** 20 }));
}

/** Lists an archive from its directory alone, so that one past the limits is refused before anything is unpacked. */
export async function filesInZip(name: string, zip: Blob): Promise<DroppedFile[]> {
  checkArchiveSize(zip.size);
  const files: DroppedFile[] = [];
  let [entries, unpacked] = [0, 0];
  const { zipCodePage } = LANGUAGES[language.value.tag];
  const codePage = CODE_PAGES[zipCodePage].create();
  try {
    // Names that climb out are harmless, because `planDrop` makes every path anew.
    for await (const entry of new ZipReader(new BlobReader(zip), {
      filenameValidation: 'tolerant',
      decodeText: (bytes, encoding) => (encoding === 'utf-8' ? undefined : codePage.decode(bytes)),
    }).getEntriesGenerator()) {
      checkCount(++entries);
      if (entry.directory) continue;
      if (entry.encrypted) throw new Unusable(message('lockedArchive'));
      const method = entry.compressionMethod;
      if (!KNOWN_METHODS.includes(method))
        throw new Unusable(message('archiveMethod', { method: METHOD_NAMES[method] ?? `#${method}` }));
      unpacked += entry.uncompressedSize;
      if (unpacked > LIMITS.archiveBytes)
        throw new Unusable(message('unpacksTooLarge', { mib: LIMITS.archiveBytes / 2 ** 20 }));
      files.push({
        path: [stemOf(name), ...entry.filename.split(/[\\/]/)],
        label: `${name}/${entry.filename}`,
        size: entry.uncompressedSize,
        inZip: true,
        assumedCodePage: entry.filenameUTF8 || /^[ -~]*$/.test(entry.filename) ? undefined : zipCodePage,
        read: () =>
          entry.getData(new BlobWriter(), { checkSignature: true }).catch(() => {
            throw new Unusable(message('damagedArchive'));
          }),
      });
    }
  } catch (error) {
    throw error instanceof Unusable ? error : new Unusable(message('damagedArchive'));
  }
  return files;
}

export async function filesInFolder(top: FileSystemDirectoryEntry): Promise<DroppedFile[]> {
  const files: DroppedFile[] = [];
  const folders = [{ folder: top, path: [top.name] }];
  for (const { folder, path } of folders) {
    const reader = folder.createReader();
    // It hands out a hundred at a time.
    const readMore = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await readMore(); entries.length > 0; entries = await readMore()) {
      checkCount(files.length + folders.length + entries.length - 1);
      for (const entry of entries) {
        const inner = [...path, entry.name];
        if (entry.isDirectory) folders.push({ folder: entry as FileSystemDirectoryEntry, path: inner });
        else
          files.push(
            asDropped(
              await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
              inner,
            ),
          );
      }
    }
  }
  return files;
}

export function asDropped(file: File, path = [file.name]): DroppedFile {
  return { path, label: path.join('/'), size: file.size, read: async () => file };
}

export async function zipOf(files: [path: string, bytes: Uint8Array][]): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter());
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(bytes));
  return writer.close();
}

function checkCount(count: number): void {
  if (count > LIMITS.droppedFiles) throw new Unusable(message('tooManyDropped', { limit: LIMITS.droppedFiles }));
}
