import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type { ICommonTagsResult } from 'music-metadata';
import parseRange from 'range-parser';
import { TRACK_TYPES } from '../../shared/file-kinds.ts';
import { extensionOf, stemOf } from '../../shared/file-names.ts';
import type { TrackTags } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { statFile } from '../disk/read.ts';
import type { Entry } from './scan.ts';

const TAG_LENGTH = 200;
/** No real track needs a gain this large, so such a tag is damaged. */
const IMPLAUSIBLE_GAIN_DB = 40;
/** The library reads an ID3 tag whole, so a larger one is not read a second time to look for a cover. */
const LARGEST_TAG_WITH_COVER = 2 * LIMITS.coverBytes;
const UNSATISFIABLE = -1;

export interface TrackResponse {
  status: number;
  headers: Record<string, string>;
  /** Read it to its end or destroy it: it holds the file open. */
  body?: Readable;
}

export async function readTags(track: Entry | undefined): Promise<TrackTags | null> {
  if (!track) return null;
  try {
    await statFile(track.path);
    // Loaded here, to keep them out of the launch.
    const [{ parseFile }, { textDecode }] = await Promise.all([
      import('music-metadata'),
      import('@borewit/text-codec'),
    ]);
    const { common, format, native } = await parseFile(track.path, { skipCovers: true, duration: false });
    // Old tags are officially Latin-1, but taggers use Windows-1252's quotes and dashes in place of its control codes.
    const tidy = (tag = ''): string =>
      tag
        .slice(0, TAG_LENGTH)
        .replace(/[\x80-\x9f]/g, (char) => textDecode(Uint8Array.of(char.charCodeAt(0)), 'windows-1252'))
        .replace(/\p{Cc}+/gu, ' ')
        .trim();
    // The library splits ID3v2.3's one artist at every slash.
    const parts = (native['ID3v2.3'] ?? native['ID3v2.2'] ?? []).filter(({ id }) => id === 'TPE1' || id === 'TP1');
    const artist = tidy(parts.map(({ value }) => value).join('/') || common.artist);
    const title = tidy(common.title) || stemOf(track.name);
    return { title, ...(artist && { artist }), codec: format.codec, gainDb: replayGainOf(common) };
  } catch {
    return { title: stemOf(track.name) };
  }
}

/** Tracks are shuffled, so an album's gain serves only where the track has none. */
function replayGainOf(tags: ICommonTagsResult): number | undefined {
  const [gain, peak] = tags.replaygain_track_gain
    ? [tags.replaygain_track_gain, tags.replaygain_track_peak]
    : [tags.replaygain_album_gain, tags.replaygain_album_peak];
  if (!gain || !Number.isFinite(gain.dB) || Math.abs(gain.dB) >= IMPLAUSIBLE_GAIN_DB) return undefined;
  // A track is raised only until its peak reaches full scale. The library's `peak.dB` takes the peak for a power.
  const headroomDb = peak && peak.ratio > 0 ? -20 * Math.log10(peak.ratio) : Number.POSITIVE_INFINITY;
  return Math.min(gain.dB, Math.max(0, headroomDb));
}

/** The picture's bytes are not examined here, since only the sandboxed page decodes pictures. */
export async function readCover(track: Entry | undefined): Promise<{ bytes: Uint8Array } | null> {
  if (!track) return null;
  try {
    await statFile(track.path);
    if ((await id3TagBytes(track.path)) > LARGEST_TAG_WITH_COVER) return null;
    const { parseFile } = await import('music-metadata');
    const { picture = [] } = (await parseFile(track.path, { duration: false, skipPostHeaders: true })).common;
    const usable = picture.filter(({ data }) => data.length <= LIMITS.coverBytes);
    const cover = usable.find(({ type }) => type === 'Cover (front)') ?? usable[0];
    // A copy, since IPC would send the whole buffer that the picture is a part of.
    return cover ? { bytes: new Uint8Array(cover.data) } : null;
  } catch {
    return null;
  }
}

/** Zero if the file does not start with an ID3v2 tag. */
async function id3TagBytes(path: string): Promise<number> {
  const file = await open(path);
  const { buffer: header } = await file.read(Buffer.alloc(10), 0, 10, 0).finally(() => file.close());
  if (header.toString('latin1', 0, 3) !== 'ID3') return 0;
  // Each byte of the size holds seven bits.
  return header.subarray(6).reduce((size, byte) => size * 128 + byte, 0);
}

async function respond({ path, name }: Entry, range: string | null): Promise<TrackResponse> {
  const { size } = await statFile(path);
  const headers = { 'Accept-Ranges': 'bytes', 'Content-Type': TRACK_TYPES[extensionOf(name)] ?? 'application/zip' };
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
