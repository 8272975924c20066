import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../shared/history.ts';

const append = (text, letter) => text + letter;

test('undoes and redoes, and stops at both ends', () => {
  const history = new History('', append);
  history.play('a');
  history.redo();
  expect([history.state, history.canUndo, history.canRedo]).toEqual(['a', true, false]);
  history.undo();
  history.undo();
  expect([history.state, history.canUndo, history.canRedo]).toEqual(['', false, true]);
});

test('moves given at the start lie ahead, and a new move drops those not reached', () => {
  const history = new History('', append, 'abcd');
  expect([history.state, history.stateAt(3), history.position]).toEqual(['', 'abc', 0]);
  history.seek(2);
  history.play('x');
  expect([history.state, history.moves.join('')]).toEqual(['abx', 'abx']);
});

test('any mix of moves, jumps and looks agrees with a plain list', () => {
  const action = fc.tuple(fc.constantFrom('play', 'play', 'seek', 'look'), fc.nat(25));
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.array(action, { maxLength: 80, size: 'max' }),
      (spacing, actions) => {
        const history = new History('', append, [], spacing);
        let moves = '';
        let position = 0;
        for (const [kind, number] of actions) {
          const target = Math.min(number, moves.length);
          if (kind === 'play') {
            const letter = String.fromCharCode(97 + number);
            history.play(letter);
            moves = moves.slice(0, position++) + letter;
          } else if (kind === 'seek') {
            history.seek(number);
            position = target;
          } else {
            expect(history.stateAt(target)).toBe(moves.slice(0, target));
          }
          expect([history.state, history.played.join('')]).toEqual(Array(2).fill(moves.slice(0, position)));
        }
      },
    ),
    { seed: 4 },
  );
});

test('an undo late in a long game replays only the moves since a checkpoint', () => {
  let steps = 0;
  const history = new History(0, (total) => ++steps && total + 1, Array(10_000).fill('.'), 32);
  history.seek(10_000);
  steps = 0;
  history.undo();
  expect(history.state).toBe(9_999);
  expect(steps).toBeLessThan(32);
});

test('undoing a long game to its start replays each move only a few times', () => {
  let steps = 0;
  const history = new History(0, (total) => ++steps && total + 1, Array(20_000).fill('.'), 16);
  history.seek(20_000);
  steps = 0;
  while (history.canUndo) history.undo();
  expect(history.state).toBe(0);
  expect(steps / 20_000).toBeLessThan(16);
});
