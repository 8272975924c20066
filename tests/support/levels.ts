import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { LEVEL_CHARS } from '../../shared/caves/heartlight/blocks.ts';
import { wordsOf } from '../../shared/words/wording.ts';

export const levelFixture = (name: string) => fileURLToPath(new URL(`../fixtures/levels/${name}`, import.meta.url));
export const levelText = (name: string) => readFileSync(levelFixture(name), 'utf8');

/** The given rows at the top left of an otherwise empty board. */
export const board = (...rows: string[]) => Array.from({ length: 12 }, (_, row) => (rows[row] ?? '').padEnd(20));

/** Boards with one hero, an exit, and every other block scattered between empty cells. */
export const anyBoard = fc
  .tuple(
    fc.array(fc.constantFrom(...LEVEL_CHARS.replace('*', ''), ...'     '), { minLength: 240, maxLength: 240 }),
    fc.uniqueArray(fc.nat(239), { minLength: 2, maxLength: 2 }),
  )
  .map(([cells, [hero, exit]]) => cells.with(hero, '*').with(exit, '!').join('').match(/.{20}/g));

export const anyMoves = fc.string({ unit: fc.constantFrom(...'UDLR.'), minLength: 1, maxLength: 60, size: 'max' });

/** A pack with its problems and warnings in English. */
export function worded(pack) {
  const word = (problems) => problems.map(({ line, message }) => ({ line, message: wordsOf(message) }));
  return { ...pack, problems: word(pack.problems), warnings: word(pack.warnings) };
}
