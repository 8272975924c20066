import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyGame, outcomeOf } from '../../../../shared/caves/delve/game.ts';
import { delveHints } from '../../../../shared/caves/delve/hints/advise.ts';
import { playMoves } from '../../../../shared/caves/delve/play.ts';
import { proveLoss } from '../../../../shared/caves/delve/solver/proofs.ts';
import { startGame } from '../../../../shared/caves/delve/start.ts';
import { movesToWin } from '../../../../shared/caves/engines.ts';
import { advise } from '../../../../shared/caves/hints/hints.ts';
import { wordDirections } from '../../../../shared/caves/hints/keys.ts';
import { wordsOf } from '../../../../shared/words/wording.ts';
import { steppingClock } from '../heartlight/hints/support.ts';
import { CROWDED, LATER_CROWDED, levelOf, readText } from './support.ts';

const HATCHING = '.....';
const caveOf = (rows, needed = 1, more = '') => levelOf(rows, `DiamondsRequired=${needed}${more && `, ${more}`}`);
const solve = (level, seconds = 10) => delveHints.solve(level, {}, { seconds, now: steppingClock() });

function ask(level, played, wins = [], seconds = 10) {
  const { result, hint } = delveHints.answer({ level, played, wins, seconds }, steppingClock(0.25));
  if (result.status === 'solved') expect(movesToWin(level, { moves: played + result.moves })).toBeDefined();
  return {
    ...result,
    way: hint?.stretch.way,
    goal: hint && [wordsOf(hint.goal.words), hint.goal.cell.column, hint.goal.cell.row],
    words: hint?.stretch.directions.map((part) => wordDirections(part, wordsOf).replaceAll('\u00a0', ' ')).join(' '),
  };
}

const BUTTERFLY = caveOf(['P..r...X', '........', '........', '........', '..   ...', '..C. ...', '..   ...'], 5);
const MAGIC = caveOf(['P.r.r.X', '.......', '.MMMMM.', '.......', '.......'], 2);

test.for([
  ['a stone dropped on a butterfly', BUTTERFLY],
  ['stones dropped through a magic wall', MAGIC],
  ['an amoeba that is shut in', caveOf(['P...r...X', '.........', 'WWWW.WWWW', 'WaaaaaaaW'], 5, 'AmoebaThreshold=12')],
  ['a wall that a blast opens', caveOf(['P...rw.', '.....w.', '.....wd', '....QwX'])],
  ['a key and its door', caveOf(['ā.PĄdX'])],
  ['a teleporter', caveOf(['P*W* dX'])],
  ['a diagonal step', caveOf(['PWW', 'WdX'], 1, 'DiagonalMovement=true')],
  ['an exit that is open from the start', caveOf(['P...Y'], 9)],
])('the solver wins with %s', ([, level]) => {
  const { status, moves } = solve(level);
  expect(status).toBe('solved');
  expect(movesToWin(level, { moves })).toBe(moves);
});

test.for([
  ['hero', ['.dX'], 1],
  ['exit', ['Pd.'], 1],
  ['unreachable', ['PdWX'], 1],
  ['quota', ['Pd.rX', '.....'], 2],
  ['exhausted', ['PQd', 'WWX'], 1],
])('it proves a loss by "%s"', ([reason, rows, needed]) => {
  expect(solve(caveOf(rows, needed))).toEqual({ status: 'unwinnable', reason });
});

test.for(['C', 'a', 'M', 'n', '=', '}', '$', 'g'])('too few hearts is no proof while there is a "%s"', (maker) => {
  expect(solve(caveOf(['Pd.XWr..', `....W.${maker}.`], 50), 0.02)).toEqual({ status: 'unknown' });
});

test('no position on the way to a win is called lost', () => {
  let wins = 0;
  for (const trace of [...CROWDED, ...LATER_CROWDED].filter(({ outcome }) => outcome === 'won')) {
    const { cave } = readText(trace.bdcff).caves[trace.cave - 1];
    const check = (game) => expect(proveLoss(cave, game), trace.name).toBeUndefined();
    const start = startGame(cave, trace);
    check(start);
    playMoves(start, trace.moves, check);
    wins++;
  }
  expect(wins).toBeGreaterThan(20);
});

test('on any small board, a win is a win, and a proof outlasts random play', () => {
  const row = fc.string({ unit: fc.constantFrom(...'   ....ddrrwWQCaMsXn=*!'), minLength: 5, maxLength: 5 });
  const walks = fc.array(fc.string({ unit: fc.constantFrom(...'UDLRudlr.'), minLength: 40, maxLength: 40 }), {
    minLength: 20,
  });
  const check = (rows, needed, tries) => {
    const level = caveOf(['P.d.X', ...rows].reverse(), needed);
    const { status } = ask(level, '', [], 0.01);
    if (status !== 'unwinnable') return;
    const start = startGame(level.cave);
    for (const moves of tries) expect(outcomeOf(playMoves(copyGame(start), moves))).not.toBe('won');
  };
  const boards = fc.array(row, { minLength: 3, maxLength: 3 });
  fc.assert(fc.property(boards, fc.integer({ min: 1, max: 4 }), walks, check), { numRuns: 60, seed: 1 });
});

test('a hint names the next goal and the keys, and leaves the hatching out', () => {
  expect(ask(caveOf(['P..d', 'WWW.', 'WWWX']), '')).toMatchObject({
    goal: ['Go for this heart', 3, 0],
    words: 'Right 3, down 2.',
  });
  expect(ask(caveOf(['ā.PĄdX']), HATCHING).goal).toEqual(['Pick this up', 0, 0]);
  expect(ask(caveOf(['Pr  W', 'WW.dX']), HATCHING).words).toBe('Push right 2, down, right 2.');
  expect(ask(MAGIC, HATCHING).goal[0]).toBe('Drop this through the magic wall');
  expect(ask(BUTTERFLY, HATCHING).goal).toEqual(['Drop this on the creature', 3, 0]);
});

test('an arrow points the way of its key, wherever the hero comes out', () => {
  const [entering, next] = ask(caveOf(['P*W* dX']), HATCHING).way;
  expect(entering).toMatchObject({ column: 0, facing: { column: 1, row: 0 } });
  expect(next.column).toBe(4);
});

test('it says where to hurry, and takes a way that needs none if there is one', () => {
  const shaft = ['WWrW', 'P.dW', 'WW.W', 'WW.X'];
  expect(ask(caveOf(shaft), HATCHING).words).toMatch(/^Right 2\. Hurry: down 2, right\.$/);
  const choice = caveOf(['WWrW', 'P.d.', 'WW..', 'WW.X']);
  expect(ask(choice, HATCHING, [`${HATCHING}RRDDR`]).words).toBe('Right 3, down 2.');
});

test('a known win is taken up again after a few steps off it, sooner than the cave can be solved', () => {
  const level = caveOf(
    ['P......r....', '............', '............', '............', '......   ...', '......C. ..X', '......   ...'],
    8,
  );
  const { moves } = solve(level);
  const played = `${HATCHING}DDUU...`;
  expect(ask(level, played, [], 0.001).status).toBe('unknown');
  expect(ask(level, played, [moves], 0.001).status).toBe('solved');
});

test('with no win from here, it finds the last point that has one', () => {
  const doomed = caveOf(['WWWWrW', 'XdP..W', 'WWWW.W']);
  const advice = [];
  const played = `${HATCHING}RRD..`;
  advise(delveHints, { level: doomed, played, wins: [], seconds: 1 }, steppingClock(), (item) => advice.push(item));
  expect(advice.find(({ type }) => type === 'result').result).toEqual({ status: 'unwinnable', reason: 'lost' });
  const { position, moves } = advice.findLast(({ type }) => type === 'earlier');
  expect(position).toBeGreaterThanOrEqual(HATCHING.length);
  expect(movesToWin(doomed, { moves: played.slice(0, position) + moves })).toBeDefined();
});
