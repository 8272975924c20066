import type { Readable } from 'node:stream';

/** Electron does not always say when the page has stopped reading a track, so only the most recently read files stay open. */
const MOST_OPEN = 6;
const open = new Set<Readable>();

export function closedWhenStale(source: Readable): Readable {
  open.add(source);
  // With an error, so that a page which reads on does not take the track to have ended.
  for (const stale of [...open].slice(0, -MOST_OPEN)) stale.destroy(new Error('The page has left this track.'));
  return source
    .pause()
    .on('data', () => open.delete(source) && open.add(source))
    .on('error', () => {})
    .on('close', () => open.delete(source));
}
