import type { Saves } from '../../../electron/saves/saves.ts';
import type { Problem } from '../../../shared/library.ts';
import { wordsOf } from '../../../shared/words/wording.ts';

export const KEY = '0123456789abcdef';

/** A change to `progress` that can be told from every other by its mark. */
export function win(mark: string) {
  const record = { moves: 'RRD.', rules: 'dash', rulesVersion: 1, rewound: false, hinted: false, date: mark };
  return { type: 'win', key: KEY, name: 'First', win: record };
}

export function marksIn(saves: Saves) {
  return saves.data().progress.levels[KEY]?.wins.map(({ date }) => date) ?? [];
}

export const worded = (problems: Problem[]) =>
  problems.map(({ file, cause, instead }) => ({ file, cause: wordsOf(cause), instead: wordsOf(instead) }));
