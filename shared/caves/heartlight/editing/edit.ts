import type { DraftLevel, DraftPack } from '../formats/draft.ts';

/** Any change to a pack: its name and theme, and a range of levels that replaces another range. */
export interface Edit {
  name: string;
  theme?: string;
  at: number;
  remove: number;
  insert: DraftLevel[];
}

export const EMPTY_PACK: DraftPack = { name: '', levels: [] };

export function applyEdit(pack: DraftPack, { name, theme, at, remove, insert }: Edit): DraftPack {
  const { levels } = pack;
  return { ...pack, name, theme, levels: [...levels.slice(0, at), ...insert, ...levels.slice(at + remove)] };
}

/** Levels are never changed in place, so the ones that both packs share are the same objects. */
export function editBetween({ levels: before }: DraftPack, { name, theme, levels: after }: DraftPack): Edit {
  const shorter = Math.min(before.length, after.length);
  let at = 0;
  while (at < shorter && before[at] === after[at]) at++;
  let tail = 0;
  while (at + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { name, theme, at, remove: before.length - at - tail, insert: after.slice(at, after.length - tail) };
}

export function samePack(a: DraftPack, b: DraftPack): boolean {
  const { remove, insert } = editBetween(a, b);
  return a.name === b.name && a.theme === b.theme && remove === 0 && insert.length === 0;
}
