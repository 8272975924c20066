import { execFile } from 'node:child_process';
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FOLDER_NAMES, type FolderName } from '../../shared/library.ts';
import { hashOf, idOf, readWithin } from './files.ts';
import { EFFECT, isOfKind, PACK, TEXTURE } from './kinds.ts';
import { entriesIn, type FoundFile } from './listing.ts';
import type { Place, Places } from './places.ts';
import { singleScan } from './shelf.ts';
import { mapFew } from './tasks.ts';

export const README = 'README.txt';
const GIT_OPTIONS = { encoding: 'buffer', maxBuffer: 64 * 1024 * 1024, timeout: 5000, windowsHide: true } as const;

export interface BuiltInFile extends FoundFile {
  folder: FolderName;
  bytes: Buffer;
  hash: string;
}

/** Leaves out the music that someone keeps in a checkout. */
function isShipped(folder: FolderName, name: string): boolean {
  return name === README || [PACK, TEXTURE, EFFECT].some((kind) => kind.folder === folder && isOfKind(kind, name));
}

function builtInFile(place: Place, folder: FolderName, name: string, bytes: Buffer): BuiltInFile {
  const hash = hashOf(bytes);
  const file = `${folder}/${name} (built in)`;
  const path = join(place.root, folder, name);
  return {
    place,
    folder,
    name,
    path,
    file,
    type: 'file',
    id: idOf(file + hash),
    size: bytes.length,
    changedAt: 0,
    bytes,
    hash,
  };
}

async function readFromFolders(place: Place): Promise<BuiltInFile[]> {
  const lists = await mapFew([...FOLDER_NAMES], async (folder) =>
    mapFew(await entriesIn(folder, place, (name) => isShipped(folder, name), singleScan()), ({ name, path }) =>
      readWithin(path, PACK.byteLimit).then(
        (bytes) => [builtInFile(place, folder, name, bytes)],
        () => [],
      ),
    ),
  );
  return lists.flat(2);
}

async function git(place: Place, args: string[], input = ''): Promise<Buffer> {
  const running = promisify(execFile)('git', args, { ...GIT_OPTIONS, cwd: place.root });
  running.child.stdin?.on('error', () => undefined).end(input);
  return (await running).stdout;
}

async function readFromLastCommit(place: Place): Promise<BuiltInFile[]> {
  await access(join(place.root, '.git'));
  const tree = await git(place, ['ls-tree', '-r', '-z', 'HEAD', '--', ...FOLDER_NAMES]);
  const blobs = [...tree.toString().matchAll(/ blob (\w+)\t(\w+)\/([^/\0]+)\0/g)]
    .map(([, object, folder, name]) => ({ object, folder: folder as FolderName, name }))
    .filter(({ folder, name }) => isShipped(folder, name));
  const sizedBlobs = await git(
    place,
    ['cat-file', '--batch=%(objectsize)'],
    blobs.map(({ object }) => `${object}\n`).join(''),
  );
  let at = 0;
  return blobs.map(({ folder, name }) => {
    const start = sizedBlobs.indexOf('\n', at) + 1;
    const end = start + Number(sizedBlobs.toString('latin1', at, start));
    at = end + 1;
    return builtInFile(place, folder, name, sizedBlobs.subarray(start, end));
  });
}

/** Where a checkout's folders are the player's to change, only its last commit still has the game's own files. */
export async function readBuiltIn({ builtIn, players }: Places): Promise<BuiltInFile[]> {
  const isPlayers = players.some(({ root }) => root === builtIn.root);
  const committed = isPlayers ? await readFromLastCommit(builtIn).catch(() => []) : [];
  return committed.length > 0 ? committed : readFromFolders(builtIn);
}
