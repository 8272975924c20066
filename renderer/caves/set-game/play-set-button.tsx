import type { VNode } from 'preact';
import type { LibraryPack } from '../../../shared/library.ts';

/** The way into playing a set as one game. It shows nothing for a pack that cannot be played so. */
export function PlaySetButton(_: { pack: LibraryPack }): VNode | null {
  return null;
}
