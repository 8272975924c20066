import { expect, test } from 'vitest';
import { packOfSet } from '../../../../shared/caves/any-pack.ts';
import { ELEMENTS } from '../../../../shared/caves/delve/elements.ts';
import { readSet } from '../../../../shared/caves/delve/formats/bdcff/read-set.ts';
import { rowsOf } from '../../../../shared/caves/delve/game.ts';
import { startGame } from '../../../../shared/caves/delve/start.ts';
import { tick } from '../../../../shared/caves/delve/tick.ts';
import { readTraces } from '../../../support/traces.ts';

export const CROWDED = readTraces(new URL('../../../fixtures/boulder/crowded.jsonl.gz', import.meta.url));

export const LATER_CROWDED = readTraces(new URL('../../../fixtures/boulder/later-crowded.jsonl.gz', import.meta.url));

export const readText = (text: string) => readSet('set.bd', new TextEncoder().encode(text));

/** A file of one cave. Its own lines start on line 5, if `game` is empty. */
export const fileOf = (cave: string, game = '') =>
  `[BDCFF]\nVersion=0.5\n[game]\n${game && `${game}\n`}[cave]\n${cave}\n[/cave]\n[/game]\n[/BDCFF]\n`;

export const entryOf = (cave: string, game = '') => readText(fileOf(cave, game)).caves[0];

/** In a file, a line that starts with one of these two is a tag or a comment. */
const spelt = (chars: string) => chars.replaceAll('[', '⌈').replaceAll(';', '⌊');
const EVERY_CODE = ELEMENTS.map(({ char, name }) => `${spelt(char)}=${name}`);

/**
 * A level of rows of frame characters, walled in with steel on the right and below unless `properties` give a Size.
 * The board wraps, so that closes all four sides. `properties` are BDCFF lines, divided by commas.
 */
export function levelOf(rows: string[], properties = '') {
  const size = `Size=${Math.max(3, rows[0].length + 1)} ${Math.max(3, rows.length + 1)}`;
  const lines = [size, 'HatchingDelay=1', ...properties.split(', '), '[map]', ...rows.map(spelt), '[/map]'];
  return packOfSet(readText(fileOf(lines.join('\n'), `[mapcodes]\n${EVERY_CODE.join('\n')}\n[/mapcodes]`))).levels[0];
}

export const gameOf = (rows: string[], properties = '', options = {}) =>
  startGame(levelOf(rows, properties).cave, options);

/**
 * A test of a strip of pictures divided by `|`: the board at the start, then after each move.
 * `with` gives the cave's properties. The other options but `seed` are what the game must hold in the end.
 */
export function film(name: string, moves: string, strip: string, { with: properties = '', seed = 0, ...end } = {}) {
  test(name, () => {
    const expected = strip.match(/\|.*\|/g);
    const start = expected.map((line) => line.split('|')[1]);
    const game = gameOf(start, properties, { seed });
    let seen = start.map((row) => `|${row}|`);
    for (const move of moves) {
      tick(game, move);
      const rows = rowsOf(game);
      seen = seen.map((line, row) => `${line}${rows[row].slice(0, start[row].length)}|`);
    }
    expect(seen.join('\n')).toBe(expected.join('\n'));
    expect(game).toMatchObject(end);
  });
}
