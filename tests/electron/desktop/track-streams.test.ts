import { Readable } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { closedWhenStale } from '../../../electron/desktop/track-streams.ts';

function endlessTrack() {
  const track = { chunks: 0, stream: new Readable() };
  track.stream._read = () => track.stream.push(Buffer.alloc(65_536, track.chunks++));
  closedWhenStale(track.stream);
  return track;
}

test('abandoned tracks are closed, and the one being played is not', async () => {
  const playing = endlessTrack().stream;
  const abandoned = [];
  for (let count = 0; count < 30; count++) {
    abandoned.push(endlessTrack().stream);
    expect(playing.read()).not.toBeNull();
    await turn();
  }
  expect(abandoned.filter((stream) => !stream.destroyed)).toHaveLength(5);
  expect(playing.destroyed).toBe(false);
});

test('a track is read no faster than the page takes it', async () => {
  const track = endlessTrack();
  await turn();
  expect(track.chunks).toBe(0);
  expect(track.stream.read(1)).toEqual(Buffer.of(0));
  await turn();
  expect(track.chunks).toBeLessThanOrEqual(2);
});
