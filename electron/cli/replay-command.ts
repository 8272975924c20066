import { type Command, InvalidArgumentError } from 'commander';
import { createCave, formatCave, splitRows } from '../../shared/caves/cave.ts';
import type { Outcome } from '../../shared/caves/engine.ts';
import { isMoveString } from '../../shared/caves/moves.ts';
import { playMoves, RULE_SETS } from '../../shared/caves/play.ts';
import { counted, parseLevelNumber, pickLevel, printJson, printLine, readPack } from './io.ts';

const OUTCOMES: Record<Outcome, string> = { won: 'Won', lost: 'Lost', playing: 'Still playing' };

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play moves in a level, stopping at a win or a loss')
    .argument('<file>', 'an .xml or .hl pack')
    .requiredOption('--level <n>', "the level's place in the file, from 1", parseLevelNumber)
    .requiredOption('--moves <moves>', 'one of U, D, L, R or . for each tick', parseMoves)
    .option('--json', 'print the outcome and the board after each tick as JSON')
    .action(replay);
}

export function parseMoves(text: string): string {
  const wrong = [...text].findIndex((char) => !isMoveString(char));
  if (wrong >= 0) throw new InvalidArgumentError(`Move ${wrong + 1} is not one of U, D, L, R and ".".`);
  return text;
}

function replay(file: string, options: { level: number; moves: string; json?: boolean }): void {
  const { rules, rows } = pickLevel(file, readPack(file), options.level);
  const frames: string[] = [];
  const end = playMoves(RULE_SETS[rules], createCave(rows), options.moves, (cave) => frames.push(formatCave(cave)));
  if (options.json) {
    printJson({ outcome: end.outcome, heartsLeft: end.heartsLeft, frames });
    return;
  }
  printLine(splitRows(formatCave(end)).join('\n'));
  printLine(
    `${OUTCOMES[end.outcome]} after ${counted(end.tick, 'tick')}, with ${counted(end.heartsLeft, 'heart')} left.`,
  );
}
