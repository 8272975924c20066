import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parseBoards } from '../../shared/bubbles/board-text.ts';
import { startGame } from '../../shared/bubbles/game.ts';
import { playMoves } from '../../shared/bubbles/moves.ts';
import { solveGame } from '../../shared/bubbles/solver/solve.ts';
import { outsideData } from '../support/outside-data.ts';
import { cpuMilliseconds } from './cpu-clock.ts';

const BOARDS = outsideData('samegame/standard-20.txt');

/** Scores the solver on the twenty standard SameGame boards, with `seconds` of CPU time for each. */
export async function benchBubbles(seconds: number): Promise<void> {
  if (!existsSync(BOARDS)) {
    console.log(`Bubble Breaker solver: skipped, because ${BOARDS} is not there.`);
    return;
  }
  console.log(`Bubble Breaker solver, samegame style, ${seconds} s of CPU time a board`);
  let total = 0;
  for (const [index, parsed] of parseBoards(await readFile(BOARDS, 'utf8')).entries()) {
    if (!parsed.ok) throw new Error(`${BOARDS}:${parsed.line}: ${parsed.message}`);
    const game = startGame(parsed.board, 'samegame');
    const start = cpuMilliseconds();
    const { moves, end } = solveGame(game, { now: cpuMilliseconds, milliseconds: seconds * 1000 });
    const spent = (cpuMilliseconds() - start) / 1000;
    const replayed = playMoves(game, moves);
    if (!replayed.ok || !replayed.game.over || replayed.game.score !== end.score) {
      throw new Error(`The solver's game on board ${index + 1} does not replay to its score of ${end.score}.`);
    }
    total += end.score;
    console.log(`  board ${String(index + 1).padStart(2)} ${String(end.score).padStart(6)}  in ${spent.toFixed(2)} s`);
  }
  console.log(`  total    ${String(total).padStart(6)}`);
}
