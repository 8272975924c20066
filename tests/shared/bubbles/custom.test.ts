import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countBubbles, PALETTES } from '../../../shared/bubbles/board.ts';
import { formatBoardCode, mentionsBoard, parseBoardCode } from '../../../shared/bubbles/board-code.ts';
import { pop } from '../../../shared/bubbles/game.ts';
import { canPromiseClear, dealOf, numberedGame, promisedClear, readDeal } from '../../../shared/bubbles/numbered.ts';
import { starScores, starsForPuzzle, starsForScore } from '../../../shared/bubbles/rating.ts';
import { STYLE_NAMES } from '../../../shared/bubbles/styles.ts';
import { playOut } from '../../renderer/bubbles/games.ts';
import { after, gameOf, legalMoves, rowsOf } from './boards.ts';

const side = fc.integer({ min: 2, max: 30 });
const deals = fc
  .tuple(
    fc.constantFrom(...STYLE_NAMES),
    side,
    side,
    fc.constantFrom(3, 4, 5),
    fc.boolean(),
    fc.integer({ min: 1, max: 999_999_999 }),
  )
  .map(([style, columns, rows, colours, wish, number]) =>
    dealOf({ style, size: `${columns}x${rows}`, colours, clearable: wish && canPromiseClear(style) }, number),
  );

// Written by the code of commit d192f7e. Players share numbers, so it must never be updated to suit a change.
test('every style, size and grade deals the boards and columns that it did before there were custom games', () => {
  const lines = readFileSync(new URL('../../fixtures/numbered-bubbles.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  expect(lines).toHaveLength(72);
  for (const { deal, ...dealt } of lines.map((line) => JSON.parse(line))) {
    const game = numberedGame(deal);
    expect({ rows: rowsOf(game), nextColumn: game.nextColumn, seed: game.seed }, JSON.stringify(deal)).toEqual(dealt);
  }
});

// Nor must this.
test('custom games are the same for ever', () => {
  const boards = ['2x2', '5x9', '30x3', '30x30'].flatMap((size) =>
    [3, 4, 5].flatMap((colours) =>
      [false, true].map((clearable) =>
        rowsOf(numberedGame({ style: 'standard', size, colours, clearable, number: 77 })),
      ),
    ),
  );
  expect(createHash('sha256').update(boards.join()).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"04e36c7dbea5433f"`,
  );
});

test('a custom board is full, has a move and only its colours, and clears if it says so', () => {
  const check = (deal) => {
    const game = numberedGame(deal);
    const { columns, rows, cells } = game.board;
    expect([`${columns}x${rows}`, countBubbles(game.board), game.over]).toEqual([deal.size, columns * rows, false]);
    expect(PALETTES[deal.colours ?? 5]).toEqual(expect.arrayContaining([...new Set([...cells, ...game.nextColumn])]));
    if (deal.clearable) expect(countBubbles(after(game, promisedClear(deal)).board)).toBe(0);
    else expect(promisedClear(deal)).toBeUndefined();
  };
  const corners = ['2x2', '3x3', '2x30', '30x2', '30x30'].flatMap((size) =>
    [3, 4, 5].map((colours) => [{ style: 'samegame', size, colours, clearable: true, number: 1 }]),
  );
  fc.assert(fc.property(deals, check), { seed: 1, numRuns: 120, examples: corners });
});

test('the columns that come into a game of three colours have only those', () => {
  const columns = [];
  for (let number = 1; number <= 5; number++) {
    let game = numberedGame({ style: 'megashift', size: '4x4', colours: 3, number });
    for (let move = 0; move < 60 && !game.over; move++) {
      const before = game.nextColumn;
      game = pop(game, legalMoves(game.board).at(-1));
      if (game.nextColumn !== before) columns.push(game.nextColumn);
    }
  }
  expect(new Set(columns.flat())).toEqual(new Set(PALETTES[3]));
});

test.for([
  { size: '31x5' },
  { size: '1x5' },
  { size: '05x5' },
  { size: '5x' },
  { size: 5 },
  { colours: 2 },
  { colours: 6 },
  { style: 'shifter', clearable: true },
  { number: 0 },
])('%o is no deal', (fault) => {
  const deal = { style: 'standard', size: '5x5', number: 1 };
  expect([readDeal(deal), readDeal({ ...deal, ...fault })]).toEqual([deal, undefined]);
});

test('a code gives its board back among other words, and nothing if it is cut short', () => {
  const check = (deal, place) => {
    const code = formatBoardCode(deal);
    const cut = 1 + (place % (code.length - 1));
    expect(parseBoardCode(`Try [this]: ${code.slice(0, cut)}\r\n${code.slice(cut)} 12`)).toEqual(deal);
    expect(parseBoardCode(code.slice(0, cut))).toBeUndefined();
  };
  fc.assert(fc.property(deals, fc.nat(), check), {
    seed: 1,
    examples: [[{ style: 'puzzle', grade: 'hard', number: 9 }, 3]],
  });
});

test.for([
  ['[BB1-standard-10x16-42]', { style: 'standard', size: '10x16', number: 42 }],
  [
    '[BB1-samegame-12x20-4colours-clearable-7]',
    { style: 'samegame', size: '12x20', colours: 4, clearable: true, number: 7 },
  ],
  ['[BB1-puzzle-easy-3]', { style: 'puzzle', grade: 'easy', number: 3 }],
  ['[BB1-standard-99x99-1]', undefined],
  ['[BB1-constructor-10x16-1]', undefined],
  ['[BB2-standard-10x16-1]', undefined],
])('%s is %o', ([code, deal]) => {
  expect([mentionsBoard(code), parseBoardCode(code)]).toEqual([true, deal]);
});

test('stars go by what simple players score on the same board', () => {
  // Popping the pair first joins the others, for 2 + 12. Otherwise there are three pairs.
  const scores = starScores(gameOf('001100'));
  expect(scores.at(-1)).toBe(14);
  expect([6, 14].map((score) => starsForScore(score, false, scores))).toEqual([1, 5]);
  expect([6, 14].map((score) => starsForScore(score, true, scores))).toEqual([2, 5]);

  const start = numberedGame({ style: 'standard', size: '10x16', number: 7 });
  expect(starScores(start)).toEqual(starScores(start));
  expect(starScores(start).at(-1)).toBeGreaterThan(playOut(start, 'smallest').end.score);
});

test.for([
  [0, false, false, 5],
  [0, true, false, 4],
  [0, true, true, 3],
  [4, false, false, 2],
  [5, false, false, 1],
])('a puzzle with %i left, hints %s and undo %s has %i stars', ([left, hinted, rewound, stars]) => {
  expect(starsForPuzzle(left, { hinted, rewound })).toBe(stars);
});
