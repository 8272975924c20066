import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { streamTrack } from '../../../electron/library/playback.ts';
import { eventually, fixture, Install } from './support.ts';

async function withTrack(name: string, content: string | Buffer) {
  const install = new Install();
  install.put(`game/sounds/${name}`, content);
  const library = await install.launchAsItIs();
  library.startWatching();
  await eventually(() => library.current.tracks).toHaveLength(1);
  const stream = (url: string, range: string | null) => streamTrack(library.streamed(url), range);
  return { install, library, stream, url: library.current.tracks[0].url };
}

function id3v2(frames: Record<string, Buffer>) {
  const body = Buffer.concat(
    Object.entries(frames).flatMap(([name, data]) => {
      const header = Buffer.from(name.padEnd(10, '\0'));
      header.writeUInt32BE(data.length, 4);
      return [header, data];
    }),
  );
  const size = Buffer.from([21, 14, 7, 0].map((shift) => (body.length >> shift) & 127));
  return Buffer.concat([Buffer.from('ID3\x03\0\0'), size, body]);
}

const BARE = fixture('music/untagged.mp3');
const ID3V1 = Buffer.from(`TAG${'Old title'.padEnd(30, '\0')}${'Old artist'.padEnd(95, '\0')}`);
const COVER = Buffer.concat([Buffer.from('\0image/jpeg\0\x03\0'), Buffer.alloc(8_000_000)]);

test.for(['id3v23-vbr.mp3', 'id3v24.mp3', 'tagged.ogg', 'tagged.flac', 'tagged.m4a'])('tags of %s', async (name) => {
  const { install, url } = await withTrack(name.toUpperCase(), fixture(`music/${name}`));
  expect(await install.calls.readTags(url)).toEqual({
    title: 'Żółw <b>',
    artist: 'The Moles',
    codec: expect.any(String),
  });
});

test.for<[string, Buffer | string, object]>([
  ['ID3v1', Buffer.concat([BARE, ID3V1]), { title: 'Old title', artist: 'Old artist' }],
  [
    'a large cover',
    Buffer.concat([id3v2({ APIC: COVER, TIT2: Buffer.from('\0Covered') }), BARE]),
    { title: 'Covered' },
  ],
  [
    'an endless title',
    Buffer.concat([id3v2({ TIT2: Buffer.from(`\0${'a'.repeat(9000)}`) }), BARE]),
    { title: 'a'.repeat(200) },
  ],
  ['a blank title', Buffer.concat([id3v2({ TIT2: Buffer.from('\0  ') }), BARE]), { title: 'My song #1' }],
  ['a slash in the artist', fixture('awkward/slash-in-artist.mp3'), { title: 'Both', artist: 'Salt/Pepper' }],
  ['quotes in an old tag', fixture('awkward/quotes-in-old-tag.mp3'), { title: 'We’re Off – Déjà' }],
  ['no tags', BARE, { title: 'My song #1' }],
  ['a truncated file', fixture('music/id3v24.mp3').subarray(0, 20), { title: 'My song #1' }],
  ['renamed text', 'These are words.', { title: 'My song #1' }],
])('tags with %s', async ([, content, tags]) => {
  const { install, url } = await withTrack('My song #1.mp3', content);
  const { codec: _, ...named } = await install.calls.readTags(url);
  expect(named).toEqual(tags);
});

const userTexts = (texts: Record<string, string>) =>
  Buffer.concat(Object.entries(texts).map(([name, text]) => id3v2({ TXXX: Buffer.from(`\0${name}\0${text}`) })));

test.for<[string, Record<string, string>, number | undefined]>([
  ['the track', { REPLAYGAIN_TRACK_GAIN: '-7.50 dB', REPLAYGAIN_ALBUM_GAIN: '-3.00 dB' }, -7.5],
  ['the album alone', { replaygain_album_gain: '+3.00 dB' }, 3],
  ['a peak that leaves less room', { REPLAYGAIN_TRACK_GAIN: '+25.00 dB', REPLAYGAIN_TRACK_PEAK: '0.1' }, 20],
  ['a peak of nothing', { REPLAYGAIN_TRACK_GAIN: '+2.00 dB', REPLAYGAIN_TRACK_PEAK: '0' }, 2],
  ['words', { REPLAYGAIN_TRACK_GAIN: 'loud' }, undefined],
  ['an absurd gain', { REPLAYGAIN_TRACK_GAIN: '+900 dB' }, undefined],
])('ReplayGain from %s', async ([, texts, gainDb]) => {
  const { install, url } = await withTrack('a.mp3', Buffer.concat([userTexts(texts), BARE]));
  expect((await install.calls.readTags(url)).gainDb).toBe(gainDb);
});

const picture = (kind: number, bytes: string) =>
  id3v2({ APIC: Buffer.from(`\0image/png\0${String.fromCharCode(kind)}\0${bytes}`) });

test.for<[string, Buffer[], string | null]>([
  ['a back and a front', [picture(4, 'back'), picture(3, 'front')], 'front'],
  ['only a back', [picture(4, 'back')], 'back'],
  ['a huge picture', [id3v2({ APIC: COVER })], null],
  ['a huge tag', [id3v2({ APIC: Buffer.from('\0image/png\0\x03\0front'), PRIV: Buffer.alloc(9_000_000) })], null],
  ['no picture', [], null],
])('the cover of a track with %s', async ([, pictures, expected]) => {
  const { install, url } = await withTrack('a.mp3', Buffer.concat([...pictures, BARE]));
  const cover = await install.calls.readCover(url);
  expect(cover && Buffer.from(cover.bytes).toString()).toBe(expected);
});

test.for<[string | null, number, string | undefined, string | undefined]>([
  [null, 200, undefined, '0123456789'],
  ['bytes=0-', 206, 'bytes 0-9/10', '0123456789'],
  ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
  ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
  ['bytes=-3', 206, 'bytes 7-9/10', '789'],
  ['bytes=10-', 416, 'bytes */10', undefined],
  ['bytes=0-1,5-6', 200, undefined, '0123456789'],
  ['lines=1-2', 200, undefined, '0123456789'],
])('Range: %s', async ([range, status, contentRange, content]) => {
  const { stream, url } = await withTrack('a.mp3', '0123456789');
  const response = await stream(url, range);
  expect(response).toMatchObject({ status, headers: { 'Content-Type': 'audio/mpeg', 'Accept-Ranges': 'bytes' } });
  expect(response.headers['Content-Range']).toBe(contentRange);
  expect(response.headers['Content-Length']).toBe(content?.length.toString());
  expect(response.body && (await text(response.body))).toBe(content);
});

test('a deleted track plays out what is open, and is then not found', async () => {
  const { install, stream, url } = await withTrack('a.mp3', 'music');
  const { body } = await stream(url, null);
  install.remove('game/sounds/a.mp3');
  expect(body && (await text(body))).toBe('music');
  expect((await stream(url, null)).status).toBe(404);
});

test('only the id of a track streams', async () => {
  const { install, library, stream } = await withTrack('a.mp3', 'music');
  for (const url of [
    install.path('game/sounds/a.mp3'),
    `track/${library.current.own.effects[0].Pop[0].id}`,
    '__proto__',
  ]) {
    expect(await stream(url, null)).toEqual({ status: 404, headers: {} });
  }
});
