import { expect, test } from 'vitest';
import { createCave, formatCave, splitRows } from '../../shared/caves/heartlight/cave.ts';

/** A small cave, walled in with metal. */
export const caveOf = (...rows: string[]) =>
  createCave(Array.from({ length: 12 }, (_, row) => (rows[row] ?? '').padEnd(20, '%')));

/**
 * Makes a test of a strip of pictures divided by `|`: the board at the start, then after each move.
 * `end` is what the cave must then hold besides.
 */
export const filmsOf =
  (rules) =>
  (name: string, moves: string, strip: string, end = {}) =>
    test(name, () => {
      const expected = strip.match(/\|.*\|/g);
      const start = expected.map((line) => line.split('|')[1]);
      const cave = caveOf(...start);
      let seen = start.map((row) => `|${row}|`);
      for (const move of moves) {
        rules.tick(cave, move);
        const rows = splitRows(formatCave(cave));
        seen = seen.map((line, row) => `${line}${rows[row].slice(0, start[row].length)}|`);
      }
      expect(seen.join('\n')).toBe(expected.join('\n'));
      expect(cave).toMatchObject(end);
    });
