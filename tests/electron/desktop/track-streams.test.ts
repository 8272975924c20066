import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { toWebStream } from '../../../electron/desktop/track-streams.ts';

function endlessTrack() {
  const source = new Readable({ read: () => source.push(Buffer.alloc(65_536)) });
  return { source, reader: toWebStream(source).getReader() };
}

test('abandoned tracks are closed, and the one being played is not', async () => {
  const playing = endlessTrack();
  const abandoned = [];
  for (let count = 0; count < 30; count++) {
    abandoned.push(endlessTrack().source);
    expect((await playing.reader.read()).done).toBe(false);
  }
  expect(abandoned.filter((source) => !source.destroyed)).toHaveLength(5);
  await playing.reader.cancel();
  expect(playing.source.destroyed).toBe(true);
});
