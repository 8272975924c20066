// The [replay] sections, and their notation for moves.

import { type Message, message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import { type Move, straightened } from '../../moves.ts';
import type { StoredReplay } from '../../set.ts';
import { lastOf, type WrittenCave } from './sections.ts';
import { flag, integer, partsOf } from './values.ts';

/** Some hours of play. */
const MOST_TICKS = 100_000;

/** In a file it is the capitals that hold fire. */
const MOVES = new Map<string, Move>([
  ...Object.entries({ u: 'U', d: 'D', l: 'L', r: 'R', ul: 'Q', ur: 'E', dl: 'Z', dr: 'C', '.': '.' } as const),
  ...Object.entries({ U: 'u', D: 'd', L: 'l', R: 'r', UL: 'q', UR: 'e', DL: 'z', DR: 'c', F: 'f' } as const),
]);

export function readReplay({ line, properties }: WrittenCave['replays'][number]): StoredReplay {
  const wordOf = (key: string): string => partsOf(lastOf(properties, key)?.text ?? '')[0] ?? '';
  const movements = properties.filter(({ key }) => key === 'movements').map(({ text }) => text);
  return {
    line,
    difficulty: integer(wordOf('level')) ?? 1,
    seed: (integer(wordOf('randomseed')) ?? 0) >>> 0,
    movements: movements.join(' '),
    claimsWin: flag(wordOf('success')) ?? false,
  };
}

/** The moves in our notation, or why there are none. Without `diagonalMoves`, a diagonal is its horizontal part. */
export function parseMovements(movements: string, diagonalMoves = false): string | Message {
  let moves = '';
  for (const [word] of movements.matchAll(/\S+/g)) {
    const [, name, count] = /^(\D+)(\d*)$/.exec(word) ?? [];
    const move = name?.includes('k') ? 'k' : MOVES.get(name);
    if (!move) return message('replayMove', { move: excerpt(word) });
    const ticks = count ? Number(count) : 1;
    if (moves.length + ticks > MOST_TICKS) return message('replayTooLong', { limit: MOST_TICKS });
    moves += (diagonalMoves ? move : straightened(move)).repeat(ticks);
  }
  return moves;
}

export function formatMovements(moves: string): string {
  const words = new Map<string, string>([...MOVES].map(([word, move]) => [move, word]));
  const runs = [...moves.matchAll(/(.)\1*/g)];
  return runs.map(([run, move]) => (words.get(move) ?? move) + (run.length > 1 ? run.length : '')).join(' ');
}
