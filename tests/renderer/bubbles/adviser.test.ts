import { expect, test, vi } from 'vitest';
import { beginAttempt } from '../../../renderer/bubbles/play/attempt.ts';
import { historyOf } from '../../../renderer/bubbles/play/session.ts';
import { Adviser } from '../../../renderer/bubbles/solver/adviser.ts';
import { countBubbles } from '../../../shared/bubbles/board.ts';

vi.mock('../../../renderer/bubbles/solver/ask-solver.ts', () => ({
  askSolver: (_wanted, _game, _cancel, answer) => answer({ status: 'unknown' }),
}));

test('hints lead from the start of a puzzle to its clear, even if no search ends in time', () => {
  const history = historyOf(beginAttempt({ style: 'puzzle', grade: 'hard', number: 1 }));
  const adviser = new Adviser(new AbortController().signal, () => expect.fail('Nothing was proved.'));
  while (!history.state.game.over) {
    adviser.follow(history.state);
    adviser.askForHint(history.state, (hint) => history.play(typeof hint === 'string' ? expect.fail(hint) : hint));
  }
  expect(countBubbles(history.state.game.board)).toBe(0);
});
