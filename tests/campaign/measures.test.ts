import { describe, expect, test } from 'vitest';
import { wins } from '../../shared/caves/heartlight/play.ts';
import { greedyBotWins } from './greedy-bot.ts';
import { allowsWaiting, likeness, longestRush } from './measures.ts';

const dash = (...rows: string[]) => ({ rules: 'dash' as const, rows });

describe('waiting at the start', () => {
  test('is allowed under a resting stone', () => {
    expect(allowsWaiting(dash('@', '*!'), 'R')).toBe(true);
  });

  test('is not allowed under a falling one', () => {
    expect(allowsWaiting(dash('@', ' ', ' ', '*!'), 'R')).toBe(false);
  });

  test('is not allowed where a stone will block the way', () => {
    expect(allowsWaiting(dash('%@%', '% %', '% %', '* !', '%%%'), 'RR')).toBe(false);
  });
});

describe('the longest rush', () => {
  test('is nothing on a stroll', () => {
    expect(longestRush(dash('*..', '...', '..!'), 'RDRD')).toBe(0);
  });

  test('counts each turn made with a stone close behind, and a held key once', () => {
    const stairs = dash('@%%%', '*%%%', '.%%%', '.%%%', '..%%', '#.%%', '%.%%', '%.!%');
    expect(longestRush(stairs, 'DDDRDDDR')).toBe(1);
    const fuse = dash('@%%%%%', ' %*.%%', '&%%..%', '&%%%.%', '&&&&!%', '%%%%%%');
    expect(wins(fuse, '........RDRDD')).toBe(true);
    expect(longestRush(fuse, '........RDRDD')).toBe(4);
  });
});

describe('likeness', () => {
  const board = ['#..@...$', '#.##..@.', '*....##!'];

  test('sees through a mirror and a light edit', () => {
    expect(likeness(board, ['$...@..#', '.@..##.#', '!##....*'])).toBe(1);
    expect(likeness(board, ['#...@..$', '#.##..@.', '*....##!'])).toBeGreaterThan(0.8);
  });

  test('is not raised by a shared background', () => {
    expect(likeness(['*......$........', '..........!.....'], ['....!.......$...', '.*..............'])).toBeLessThan(
      0,
    );
  });
});

describe('the greedy bot', () => {
  test('lets a falling stone go by', () => {
    expect(greedyBotWins(dash('%@%', '% %', '* !', '% %'))).toBe(true);
  });

  test('does not think of clearing the grass behind a stone', () => {
    expect(greedyBotWins(dash('*@. ', '%$%%', '%!%%'))).toBe(false);
  });
});
