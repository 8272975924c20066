// Positions off a stored solution, as a player might reach them. Each is kept only if a blunt way back wins, so it is
// known to be winnable without asking the hint search, with which this file shares nothing but the rules.
import { blockOf, GRASS, HEART, has, SOFT } from '../../shared/caves/heartlight/blocks.ts';
import { type Cave, createCave } from '../../shared/caves/heartlight/cave.ts';
import { PLACES } from '../../shared/caves/heartlight/grid.ts';
import { movesOf, offsetOf } from '../../shared/caves/heartlight/moves.ts';
import { playMoves, RULE_SETS, wins } from '../../shared/caves/heartlight/play.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import { nextBelow, type Random } from '../../shared/random.ts';

export const STRAY_KINDS = ['steps', 'digging', 'early heart', 'swapped parts', 'idling'] as const;
export type StrayKind = (typeof STRAY_KINDS)[number];
type Solved = Pick<HeartlightLevel, 'rules' | 'rows'> & { solution: string };

const TRIES = 300;
const OPPOSITES: Record<string, string> = { U: 'D', D: 'U', L: 'R', R: 'L', '.': '.' };
/** Before and after the way back: none, one for the parity of pushes, and enough for things to land. */
const PAUSES = ['', '.', '.'.repeat(12), '.'.repeat(13)];

/** The moves from the level's start, or nothing if the level does not lend itself to this kind. */
export function drawStray(level: Solved, kind: StrayKind, random: Random): string | undefined {
  const { solution } = level;
  const after = (moves: string): Cave => playMoves(RULE_SETS[level.rules], createCave(level.rows), moves);
  const between = (low: number, high: number): number => low + nextBelow(random, high - low + 1);
  const roam = (length: number, longestRun: number): string => {
    let moves = '';
    while (moves.length < length) moves += 'UDLR.'[nextBelow(random, 5)].repeat(between(1, longestRun));
    return moves.slice(0, length);
  };

  for (let tries = 0; tries < TRIES; tries++) {
    const left = nextBelow(random, solution.length);
    const onRoute = solution.slice(0, left);
    const fork = after(onRoute);
    let astray = '';
    let finish = (_: string): string => solution.slice(left);
    if (kind === 'steps') astray = roam(between(1, 6), 1);
    else if (kind === 'digging') astray = roam(between(8, 50), 5);
    else if (kind === 'idling') astray = roam(between(0, 3), 1) + '.'.repeat(between(20, 400));
    else if (kind === 'early heart') {
      for (let count = between(1, 3); count > 0; count--) {
        const cave = after(onRoute + astray);
        const hearts = PLACES.filter((place) => blockOf(cave.cells[place]) === HEART);
        astray += walk(cave, hearts[nextBelow(random, hearts.length)]);
      }
    } else {
      const from = between(left, solution.length - 1);
      const to = between(from, solution.length - 1);
      const [skipped, done] = [from, to].map((tick) => after(solution.slice(0, tick)));
      if (skipped.heartsLeft === fork.heartsLeft || done.heartsLeft === skipped.heartsLeft) continue;
      astray = walk(fork, skipped.hero) + solution.slice(from, to);
      const madeUp = solution.slice(left, from);
      finish = (before) => madeUp + walk(after(before + madeUp), done.hero) + solution.slice(to);
    }

    const played = onRoute + astray;
    const there = after(played);
    if (there.outcome !== 'playing') continue;
    const ahead = after(solution.slice(0, played.length));
    if (kind !== 'idling' && (there.hero === fork.hero || there.hero === ahead.hero)) continue;
    if (kind === 'digging' && !PLACES.some((place) => fork.cells[place] === GRASS && there.cells[place] !== GRASS))
      continue;
    if ((kind === 'early heart' || kind === 'swapped parts') && there.heartsLeft === fork.heartsLeft) continue;

    const retraced = [...astray.replace(/\.+$/, '')].reverse().map((move) => OPPOSITES[move]);
    for (const pause of PAUSES) {
      for (const back of [walk(after(played + pause), fork.hero), retraced.join('')]) {
        const returns = PAUSES.map((second) => played + pause + back + second);
        if (returns.some((moves) => wins(level, moves + finish(moves)))) return played;
      }
    }
  }
  return undefined;
}

/** A shortest walk over the board as it stands, heedless of what it sets off. Empty if there is none. */
function walk({ cells, hero }: Cave, target: number): string {
  const ways = new Map([[hero, '']]);
  for (const [place, way] of ways) {
    if (place === target) return way;
    for (const move of movesOf('UDLR')) {
      const next = place + offsetOf(move);
      if (!ways.has(next) && (has(cells[next], SOFT) || cells[next] === HEART)) ways.set(next, way + move);
    }
  }
  return '';
}
