import type { Command } from 'commander';
import { answer, type Hint } from '../../shared/caves/heartlight/hints/advise.ts';
import { wordDirections } from '../../shared/caves/heartlight/hints/stretch.ts';
import { wordsOf } from '../../shared/words/wording.ts';
import { counted, forSolver, parseLevelNumber, parseSeconds, pickLevel, printJson, printLine, readPack } from './io.ts';
import { checkMoves } from './replay-command.ts';
import { PROOFS } from './solve-command.ts';

interface Options {
  level: number;
  moves: string;
  seconds: number;
  json?: boolean;
}

export function addHintCommand(program: Command): void {
  program
    .command('hint')
    .description('give the hint that H would, after some moves in a level')
    .argument('<file>', 'an .xml or .hl pack')
    .requiredOption('--level <n>', "the level's place in the file, from 1", parseLevelNumber)
    .requiredOption('--moves <moves>', 'the moves so far: one of U, D, L, R or . for each tick')
    .option('--seconds <s>', 'the longest time to search', parseSeconds, 10)
    .option('--json', 'print the status and the moves to the win as JSON')
    .action(giveHint);
}

function giveHint(file: string, { level: number, moves: played, seconds, json }: Options): void {
  const level = forSolver(file, pickLevel(file, readPack(file), number));
  checkMoves(level, played);
  const { result, hint } = answer({ level, played, wins: [level.solution ?? ''], seconds }, () => performance.now());
  if (json) printJson({ status: result.status, moves: result.status === 'solved' ? result.moves : null });
  else if (result.status === 'unwinnable') printLine(`There is no win from here: ${PROOFS[result.reason]}.`);
  else if (result.status === 'unknown') printLine(`No win found in ${counted(seconds, 'second')}.`);
  else if (hint) printSteps(level.hint, hint, result.moves);
  else printLine('These moves win already.');
}

function printSteps(line: string | undefined, { goal, stretch }: Hint, moves: string): void {
  if (line) printLine(`The author says: ${line}`);
  printLine(`${wordsOf(goal.words)}: column ${goal.cell.column + 1}, row ${goal.cell.row + 1}.`);
  printLine(stretch.directions.map((part) => wordDirections(part, wordsOf).replaceAll('\u00a0', ' ')).join(' '));
  printLine(`To the win, in ${counted(moves.length, 'move')}: ${moves}`);
}
