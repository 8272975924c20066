import type { Readable } from 'node:stream';

/** Electron does not always say when a page has left a track, so only the most recently read stay open. */
const MOST_OPEN = 6;
const open = new Set<Readable>();

/** Reads only as fast as the page does, which Node 18's `Readable.toWeb` does not. */
export function toWebStream(source: Readable): ReadableStream<Uint8Array> {
  open.add(source.once('close', () => open.delete(source)));
  for (const stale of [...open].slice(0, -MOST_OPEN)) stale.destroy();

  const chunks = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller): Promise<void> {
      if (open.delete(source)) open.add(source);
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void source.destroy(),
  });
}
