import { expect, test } from 'vitest';
import { copyGame, countKind, outcomeOf, rowsOf } from '../../shared/caves/delve/game.ts';
import { playMoves } from '../../shared/caves/delve/play.ts';
import { checkSet } from './delve-checks.ts';
import { survives } from './delve-measures.ts';

const { startsOf } = checkSet('08-clockwork.bd', 'Clockwork', {
  'Spare Key': ['unlocked', 'too few hearts on foot'],
  Removals: ['pushedBox', 'too few hearts on foot'],
  Demolition: ['lit', 'too few hearts on foot'],
  Mainspring: ['clockTaken'],
  Points: ['switched', 'too few hearts on foot'],
  Crumbs: ['bitten'],
  'Second Hand': ['popped', 'too few hearts on foot'],
  'Dry Rot': ['grew', 'too few hearts on foot'],
  'Musical Chairs': ['teleported', 'too few hearts on foot'],
  'The Great Wheel': ['gravityChanged', 'too few hearts on foot'],
});

const wait = (ticks) => '.'.repeat(ticks);
const HATCHING = wait(15);

test('Mainspring is too long to walk in and out of without a clock', () => {
  for (const game of startsOf('Mainspring')) {
    const board = rowsOf(game).join('');
    const steps = new Map([[board.indexOf('X'), 0]]);
    for (const [place, count] of steps) {
      for (const next of [place - 1, place + 1, place - game.setup.width, place + game.setup.width])
        if (!steps.has(next) && !/w/i.test(board[next])) steps.set(next, count + 1);
    }
    const lastHeart = [...steps].filter(([place]) => board[place] === 'd')[game.needed - 1];
    expect(2 * lastHeart[1] * game.setup.frameMilliseconds).toBeGreaterThan(game.clock);
  }
});

test('Points sends one butterfly to the dolls, unless the switch is thrown for it', () => {
  const toRightStones = `RRRDDDDDDRRRRRUUUUUl${wait(60)}`;
  for (const game of startsOf('Points')) {
    expect(survives(game, HATCHING + toRightStones)).toBe(false);
    expect(survives(game, `${HATCHING}DDrUU${toRightStones}`)).toBe(true);
  }
});

test('Crumbs loses its hearts to a biter whose wrong trail is left whole', () => {
  for (const game of startsOf('Crumbs')) {
    const heartsAfter = (moves) => countKind(playMoves(copyGame(game), HATCHING + moves + wait(200)).cells, 'diamond');
    expect(heartsAfter('RRRDd')).toBeLessThan(game.needed);
    expect(heartsAfter('RRRDRRRRdLLLLd')).toBeGreaterThanOrEqual(game.needed);
  }
});

test('Second Hand runs out of time before the biter has let a heart down', () => {
  for (const game of startsOf('Second Hand')) {
    const after = playMoves(game, wait(400));
    expect([outcomeOf(after), rowsOf(after)[1].match(/d/g).length]).toEqual(['lost', 6]);
  }
});

test('Dry Rot is lost by whoever does not cut the branch', () => {
  for (const game of startsOf('Dry Rot')) expect(playMoves(game, wait(500)).dollHurt).toBe(true);
});
