import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import parseRange from 'range-parser';
import type { TrackTags } from '../../shared/library.ts';
import { statFile } from './files.ts';
import { TRACK_TYPES } from './kinds.ts';
import type { Entry } from './listing.ts';
import { extensionOf, stemOf } from './names.ts';

const TAG_LENGTH = 200;
const UNSATISFIABLE = -1;

export interface TrackResponse {
  status: number;
  headers: Record<string, string>;
  /** Read it to its end or destroy it: it holds the file open. */
  body?: Readable;
}

function tidy(tag: string | undefined): string | undefined {
  return (
    tag
      ?.slice(0, TAG_LENGTH)
      .replace(/\p{Cc}+/gu, ' ')
      .trim() || undefined
  );
}

export async function readTags(track: Entry | undefined): Promise<TrackTags> {
  if (!track) return { title: 'Unknown track' };
  try {
    await statFile(track.path);
    // Loaded here, to keep it out of the launch.
    const { parseFile } = await import('music-metadata');
    const { common } = await parseFile(track.path, { skipCovers: true, duration: false });
    const artist = tidy(common.artist);
    return { title: tidy(common.title) ?? stemOf(track.name), ...(artist && { artist }) };
  } catch {
    return { title: stemOf(track.name) };
  }
}

async function respond({ path, name }: Entry, range: string | null): Promise<TrackResponse> {
  const { size } = await statFile(path);
  const headers = { 'Accept-Ranges': 'bytes', 'Content-Type': TRACK_TYPES[extensionOf(name)] };
  const ranges = range?.startsWith('bytes=') ? parseRange(size, range, { combine: true }) : undefined;
  if (ranges === UNSATISFIABLE) return { status: 416, headers: { ...headers, 'Content-Range': `bytes */${size}` } };
  if (size === 0) return { status: 200, headers: { ...headers, 'Content-Length': '0' } };
  // HTTP lets a server answer a malformed or a many-part request with the whole file.
  const part = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  const { start, end } = part ?? { start: 0, end: size - 1 };
  return {
    status: part ? 206 : 200,
    headers: {
      ...headers,
      'Content-Length': String(end - start + 1),
      ...(part && { 'Content-Range': `bytes ${start}-${end}/${size}` }),
    },
    body: (await open(path)).createReadStream({ start, end }),
  };
}

export async function streamTrack(track: Entry | undefined, range: string | null): Promise<TrackResponse> {
  return (track && (await respond(track, range).catch(() => undefined))) ?? { status: 404, headers: {} };
}
