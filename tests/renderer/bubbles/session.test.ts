import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formatSaved, parseSaved } from '../../../electron/saves/file-format.ts';
import { whatWentWell } from '../../../renderer/bubbles/menus/verdict.ts';
import { beginAttempt } from '../../../renderer/bubbles/play/attempt.ts';
import { bestOfDay, dailyDeal, daysInARow } from '../../../renderer/bubbles/play/deals.ts';
import { Session } from '../../../renderer/bubbles/play/session.ts';
import { groupAt } from '../../../shared/bubbles/game.ts';
import { formatMoves } from '../../../shared/bubbles/moves.ts';
import { type Deal, numberedGame } from '../../../shared/bubbles/numbered.ts';
import { numberedPuzzle } from '../../../shared/bubbles/puzzles.ts';
import { type BubbleSaves, bubblesDocument, GAMES_KEPT, recordsOf } from '../../../shared/saves/bubbles.ts';
import { after } from '../../shared/bubbles/boards.ts';
import { groupsOf, playOut } from './games.ts';

const DEAL: Deal = { number: 7, style: 'standard', size: '11x12' };
const GREEDY = playOut(numberedGame(DEAL));

let clock = 0;
const attemptAt = (deal: Partial<Deal> = {}) => beginAttempt({ ...DEAL, ...deal }, new Date(++clock));

function read(text: string) {
  const parsed = parseSaved(bubblesDocument, text);
  if (parsed.state !== 'good') throw new Error(`The file is ${parsed.state}`);
  return parsed.data;
}

/** A session whose changes pass the host's check, and which is reopened through the text of the file. */
function open(stored: BubbleSaves = read('{"format":1}'), fresh = attemptAt()) {
  let saves = stored;
  const save = (change) => {
    saves = bubblesDocument.apply(saves, v.parse(bubblesDocument.changeSchema, change));
  };
  const session = new Session({ history: () => saves.history, save }, fresh);
  return {
    session,
    saves: () => saves,
    records: () => recordsOf(saves, DEAL),
    play: (moves) => moves.map((move) => session.pop(move)),
    undo: (steps: number) => Array.from({ length: steps }, () => session.undo()),
    reopen: (edit = (_: BubbleSaves) => {}) => {
      const copy = read(formatSaved(bubblesDocument, { data: saves, unknown: [] }));
      edit(copy);
      return open(copy, attemptAt({ number: 999 }));
    },
  };
}

describe('history', () => {
  test('a new game is undone like a pop', () => {
    const { session, play } = open();
    play(GREEDY.moves.slice(0, 3));
    const before = session.position;
    session.start(attemptAt({ number: 8, size: '15x15' }));
    expect(session.position.game.board.columns).toBe(15);
    session.undo();
    expect(session.position).toEqual(before);
    expect(before.attempt.rewound).toBe(false);
    session.redo();
    expect(session.position.attempt.number).toBe(8);
  });

  test('reopening keeps the present, and what lies behind and ahead of it', () => {
    const first = open();
    first.play(GREEDY.moves.slice(0, 5));
    first.session.start(attemptAt({ number: 8, style: 'megashift' }));
    first.undo(3);
    const { session, undo } = first.reopen();
    expect(session.position).toEqual(first.session.position);
    expect(session.position.made).toBe(3);
    undo(3);
    expect([session.position.game, session.reach('undo')]).toEqual([numberedGame(DEAL), undefined]);
    for (let step = 0; step < 6; step++) session.redo();
    expect([session.position.attempt.style, session.reach('redo')]).toEqual(['megashift', undefined]);
  });

  test('after a finished game, reopening deals a new one', () => {
    const first = open();
    first.play(GREEDY.moves);
    const { session } = first.reopen();
    expect(session.position.attempt.number).toBe(999);
    session.undo();
    expect(session.position.game).toEqual(GREEDY.end);
  });

  test('the oldest game makes room', () => {
    const { session, saves, undo } = open();
    for (let number = 1; number <= GAMES_KEPT; number++) session.start(attemptAt({ number: 100 + number }));
    expect(saves().history.games).toHaveLength(GAMES_KEPT);
    undo(GAMES_KEPT + 5);
    expect(session.position.attempt.number).toBe(101);
  });

  test('a pop in the game before leaves the game under way whole', () => {
    const { session, play, undo } = open();
    play(GREEDY.moves.slice(0, 2));
    session.start(attemptAt());
    play(GREEDY.moves.slice(0, 4));
    const underWay = session.position.game;
    undo(4);
    expect(session.reach('undo')).toBe('game');
    undo(1);
    play([GREEDY.moves[2]]);
    expect(session.reach('redo')).toBe('game');
    for (let step = 0; step < 5; step++) session.redo();
    expect(session.position.game).toEqual(underWay);
  });

  test('whatever is done, and however often the file is reopened, only a pop changes moves, and only in its own game', () => {
    const deeds = fc.array(fc.constantFrom('pop', 'pop', 'undo', 'undo', 'undo', 'redo', 'start', 'reopen'), {
      size: 'medium',
    });
    fc.assert(
      fc.property(deeds, (list) => {
        let game = open();
        const movesByGame = () =>
          Object.fromEntries(game.saves().history.games.map(({ started, moves }) => [started, moves]));
        for (const deed of list) {
          const { session } = game;
          const expected = movesByGame();
          if (deed === 'reopen') game = game.reopen();
          else if (deed === 'start') session.start(attemptAt());
          else if (deed !== 'pop') session[deed]();
          else if (!session.position.game.over) {
            delete expected[session.position.attempt.started];
            session.pop(groupsOf(session.position.game)[0][0]);
          }
          expect(movesByGame()).toMatchObject(expected);
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('a game that was left with moves undone comes back as it was left', () => {
    const { session, play, undo } = open();
    play(GREEDY.moves.slice(0, 5));
    undo(2);
    session.start(attemptAt());
    undo(1);
    expect([session.position.made, session.reach('redo')]).toEqual([3, 'move']);
  });

  test.each([
    ['an illegal move', { moves: '99,99' }],
    ['moves that are not moves', { moves: 'left' }],
    ['other rules', { rulesVersion: 2 }],
    ['an unknown style', { style: 'spiral' }],
    ['an unknown size', { size: '9999x9999' }],
    ['an unknown grade', { style: 'puzzle', grade: 'fiendish' }],
    ['no such number', { number: 0.5 }],
    ['another shape', { moves: [[0, 0]], hinted: 'twice' }],
  ])('a stored game with %s stays untouched, is mentioned once, and is stepped over', (_, damage) => {
    const first = open();
    first.play(GREEDY.moves.slice(0, 2));
    const earlier = first.session.position;
    first.session.start(attemptAt({ number: 8 }));
    const second = first.reopen((saves) => Object.assign(saves.history.games[1], damage));
    expect(second.session.position.attempt.number).toBe(999);
    expect([second, second.reopen()].map(({ session }) => session.foundUnplayable)).toEqual([true, false]);
    expect(second.saves().history.games[1]).toEqual({ ...first.saves().history.games[1], ...damage });
    second.undo(1);
    expect(second.session.position).toEqual(earlier);
  });

  test.each([
    [{ move: 500 }, 7, 2],
    [{ move: -4 }, 7, 0],
    [{ game: 3 }, 999, 0],
    [{ games: [] }, 999, 0],
  ])('a present of %o still opens', (damage, number, made) => {
    const first = open();
    first.play(GREEDY.moves.slice(0, 2));
    const { position } = first.reopen((saves) => Object.assign(saves.history, damage)).session;
    expect([position.attempt.number, position.made]).toEqual([number, made]);
  });
});

describe('records', () => {
  test('a game counts once, at its best, however it is undone and finished again', () => {
    const [worse, better] = [GREEDY, playOut(numberedGame(DEAL), 'smallest')];
    expect(better.end.score).toBeGreaterThan(worse.end.score);
    let game = open();
    game.play(worse.moves);
    game.undo(1);
    game.session.redo();
    expect(game.records()).toMatchObject({ played: 1, total: worse.end.score, best: [{ rewound: false }] });
    game.undo(worse.moves.length);
    game = game.reopen();
    game.session.noteHint();
    game.play(better.moves);
    game.undo(better.moves.length);
    game.play(worse.moves);
    const { score } = better.end;
    const best = [{ score, moves: formatMoves(better.moves), rulesVersion: 1, hinted: true, rewound: true }];
    expect(game.records()).toMatchObject({ played: 1, total: score, best });
  });

  test('a puzzle resumes, counts once it is cleared, and leaves the scores alone', () => {
    const { solution } = numberedPuzzle('easy', 3);
    const first = open(undefined, attemptAt({ style: 'puzzle', grade: 'easy', number: 3 }));
    first.play(solution.slice(0, -1));
    expect(first.saves().cleared).toBeUndefined();
    const { play, undo, saves } = first.reopen();
    play(solution.slice(-1));
    undo(1);
    play(solution.slice(-1));
    expect([saves().cleared, saves().records]).toEqual([{ easy: [3] }, {}]);
  });

  test('the game of the day keeps its best score, if it was begun on its day', () => {
    const day = new Date(2027, 0, 31, 9);
    const deal = dailyDeal(day);
    const [worse, better] = ['largest', 'smallest']
      .map((pick) => playOut(numberedGame(deal), pick))
      .sort((a, b) => a.end.score - b.end.score);
    const { session, play, saves } = open(undefined, beginAttempt(deal, new Date(2027, 0, 30)));
    play(worse.moves);
    expect([saves().days, saves().lateDays]).toEqual([undefined, undefined]);
    for (const [minute, { moves }] of [better, worse].entries()) {
      session.start(beginAttempt(deal, new Date(2027, 0, 31, 9, minute)));
      play(moves);
    }
    expect(saves().days).toEqual({ 20270131: better.end.score });
  });

  test('an earlier day is marked in the calendar, but mends no run of days', () => {
    const deal = dailyDeal(new Date(2027, 0, 30));
    const { moves, end } = playOut(numberedGame(deal));
    const { play, saves } = open(undefined, beginAttempt(deal, new Date(2027, 0, 31, 9)));
    play(moves);
    expect([bestOfDay(saves(), deal), daysInARow(saves(), new Date(2027, 0, 31))]).toEqual([end.score, 0]);
  });

  test('a custom game of a classic size has records of its own, and resumes as itself', () => {
    const { session, play, records, saves, reopen } = open(undefined, attemptAt({ colours: 3 }));
    play(playOut(session.position.game).moves);
    expect([records().played, Object.keys(saves().records)]).toEqual([0, ['standard 11x12 3 colours']]);
    session.undo();
    expect(reopen().session.position.game).toEqual(session.position.game);
  });

  test('what went well is said of the moves that were not undone', () => {
    const { session, play, undo, saves } = open();
    const poor = playOut(numberedGame(DEAL), 'smallest');
    play(GREEDY.moves);
    undo(GREEDY.moves.length);
    play(poor.moves);
    const sizes = poor.moves.map(
      (move, made) => groupAt(after(numberedGame(DEAL), poor.moves.slice(0, made)).board, move).length,
    );
    const size = Math.max(...sizes);
    const said = whatWentWell(session.position, saves(), poor.end.score);
    expect(said[0]).toBe(`Your biggest pop: ${size} bubbles, for ${size * (size - 1)} points.`);
    expect(said.join()).not.toMatch(/no undo|computer/);
    expect(whatWentWell(session.position, saves(), poor.end.score - 1)).toContain('You beat the computer!');
  });

  test('each style and size keeps its five best, and the total of every finished game', () => {
    const { session, play, records, saves } = open();
    const scores = [1, 2, 3, 4, 5, 6, 7].map((number) => {
      session.start(attemptAt({ number }));
      play(playOut(session.position.game).moves);
      return session.position.game.score;
    });
    session.start(attemptAt({ style: 'shifter' }));
    play(playOut(session.position.game).moves);
    expect(records()).toMatchObject({ played: 7, total: scores.reduce((sum, score) => sum + score) });
    expect(records().best.map(({ score }) => score)).toEqual(scores.sort((a, b) => b - a).slice(0, 5));
    expect(Object.keys(saves().records)).toEqual(['standard 11x12', 'shifter 11x12']);
  });
});

test('a file of format 1 resumes, and keeps the fields that this version does not know', () => {
  const stored = read(
    readFileSync(new URL('../../fixtures/saves/bubbles-history-format-1.json', import.meta.url), 'utf8'),
  );
  for (const part of [stored, stored.history, ...stored.history.games]) Object.assign(part, { note: 'mine' });
  const { session, saves, records } = open(stored);
  expect(session.position).toMatchObject({ attempt: { number: 42 }, made: 2 });
  expect(records()).toMatchObject({ played: 1, total: GREEDY.end.score });
  expect(saves()).toMatchObject(stored);
});

test('a file with custom games and a late day opens whole', () => {
  const text = readFileSync(new URL('../../fixtures/saves/bubbles-custom-format-1.json', import.meta.url), 'utf8');
  const { session, saves } = open(read(text));
  const { format: _, ...stored } = JSON.parse(text);
  expect(session.position).toMatchObject({ attempt: { size: '7x5', colours: 4, clearable: true }, made: 2 });
  expect(saves()).toEqual(stored);
  expect(Object.keys(saves().lateDays)).toEqual(['20270101']);
});
