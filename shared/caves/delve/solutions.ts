// A stored replay counts as a solution only after we have played it and it has won.

import { type Message, message } from '../../words/message.ts';
import { excerpt } from '../one-line.ts';
import { type CaveDefinition, DIFFICULTIES } from './cave-definition.ts';
import { parseMovements } from './formats/bdcff/replays.ts';
import { outcomeOf } from './game.ts';
import { playMoves } from './play.ts';
import type { CaveSet, PlayableCave, SetProblem, StoredReplay } from './set.ts';
import { startGame, stepsToStart } from './start.ts';

export interface Solution {
  difficulty: number;
  seed: number;
  /** In our notation, up to the winning one. */
  moves: string;
}

/** In cells visited. For one cave that is some 20,000 ticks at the usual size. */
const MOST_STEPS = { inCave: 20_000_000, inSet: 50_000_000 };
/** The fixed cost of starting a game and of playing a tick, also in cells visited. */
const OVERHEAD = { game: 5000, tick: 50 };

interface Budget {
  steps: number;
}

/** For each difficulty that has one, the first replay that really wins. Easiest first. */
export function solutionsOf({ cave, replays }: Pick<PlayableCave, 'cave' | 'replays'>): Solution[] {
  const budget = { steps: MOST_STEPS.inCave };
  const solutions: Solution[] = [];
  for (const replay of replays) {
    if (budget.steps < 0) break;
    if (solutions.some(({ difficulty }) => difficulty === replay.difficulty)) continue;
    const { solution } = judge(cave, replay, budget);
    if (solution) solutions.push(solution);
  }
  return solutions.sort((first, second) => first.difficulty - second.difficulty);
}

/** Replays that cannot be read, or that claim a win and lose. None of them keeps a cave from being played. */
export function replayWarnings({ caves }: CaveSet): SetProblem[] {
  const budget = { steps: MOST_STEPS.inSet };
  const warnings: SetProblem[] = [];
  for (const { number, name, cave, replays } of caves.filter((entry) => entry.playable)) {
    for (const [index, replay] of replays.entries()) {
      if (budget.steps < 0) return warnings;
      const { fault: reason } = judge(cave, replay, budget);
      if (!reason) continue;
      const ignored = message('replayIgnored', { replay: index + 1, number, name: excerpt(name), reason });
      warnings.push({ line: replay.line, message: ignored });
    }
  }
  return warnings;
}

/** A replay that loses and does not claim to win gives neither a solution nor a warning. */
function judge(cave: CaveDefinition, replay: StoredReplay, budget: Budget): { solution?: Solution; fault?: Message } {
  const { difficulty, seed, claimsWin } = replay;
  const moves = parseMovements(replay.movements, cave.settings.diagonalMoves);
  const ticks = typeof moves === 'string' ? moves.length : 0;
  budget.steps -= OVERHEAD.game + stepsToStart(cave) + ticks * (cave.width * cave.height + OVERHEAD.tick);
  if (budget.steps < 0) return { fault: message('replayUnchecked') };
  if (typeof moves !== 'string') return { fault: moves };
  if (!DIFFICULTIES.some((known) => known === difficulty)) {
    return { fault: message('replayDifficulty', { level: difficulty }) };
  }
  const game = playMoves(startGame(cave, { difficulty, seed }), moves);
  if (outcomeOf(game) === 'won') return { solution: { difficulty, seed, moves: moves.slice(0, game.tick) } };
  return claimsWin ? { fault: message('replayStale') } : {};
}
