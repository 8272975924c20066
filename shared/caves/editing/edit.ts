import type { EditedLevel, EditedPack } from './level-editor.ts';

/** Any change to a pack: its name and theme, and a range of levels that replaces another range. */
export interface Edit {
  name: string;
  theme?: string;
  /** Only if it changes, since it may be long. */
  frame?: EditedPack['frame'];
  at: number;
  remove: number;
  insert: EditedLevel[];
}

export const EMPTY_PACK: EditedPack = { name: '', levels: [] };

export function applyEdit(pack: EditedPack, { name, theme, frame, at, remove, insert }: Edit): EditedPack {
  const levels = [...pack.levels.slice(0, at), ...insert, ...pack.levels.slice(at + remove)];
  return { ...pack, name, theme, ...(frame && { frame }), levels };
}

/** Levels are never changed in place, so the ones that both packs share are the same objects. */
export function editBetween(earlier: EditedPack, { name, theme, frame, levels: after }: EditedPack): Edit {
  const before = earlier.levels;
  const shorter = Math.min(before.length, after.length);
  let at = 0;
  while (at < shorter && before[at] === after[at]) at++;
  let tail = 0;
  while (at + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const change = { at, remove: before.length - at - tail, insert: after.slice(at, after.length - tail) };
  return { name, theme, ...(frame !== earlier.frame && { frame }), ...change };
}

export function samePack(a: EditedPack, b: EditedPack): boolean {
  const { remove, insert } = editBetween(a, b);
  return a.name === b.name && a.theme === b.theme && remove === 0 && insert.length === 0;
}
