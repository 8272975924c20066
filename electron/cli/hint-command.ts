import type { Command } from 'commander';
import type { StartOptions } from '../../shared/caves/engine.ts';
import { optionsOf, solutionFor } from '../../shared/caves/engines.ts';
import type { Hint } from '../../shared/caves/hints/hints.ts';
import { wordDirections } from '../../shared/caves/hints/keys.ts';
import { wordsOf } from '../../shared/words/wording.ts';
import {
  counted,
  DIFFICULTY_OPTION,
  loadHints,
  MOVES_HELP,
  PACK_FILE,
  parseLevelNumber,
  parseSeconds,
  pickLevel,
  printJson,
  printLine,
  readPack,
  SEED_OPTION,
} from './io.ts';
import { checkMoves } from './replay-command.ts';
import { PROOFS } from './solve-command.ts';

interface Options extends StartOptions {
  level: number;
  moves: string;
  seconds: number;
  json?: boolean;
}

export function addHintCommand(program: Command): void {
  program
    .command('hint')
    .description('give the hint that H would, after some moves in a level')
    .argument('<file>', PACK_FILE)
    .requiredOption('--level <n>', "the level's place in the file, from 1", parseLevelNumber)
    .requiredOption('--moves <moves>', `the moves so far: ${MOVES_HELP}`)
    .addOption(DIFFICULTY_OPTION)
    .addOption(SEED_OPTION)
    .option('--seconds <s>', 'the longest time to search', parseSeconds, 10)
    .option('--json', 'print the status and the moves to the win as JSON')
    .action(giveHint);
}

async function giveHint(file: string, given: Options): Promise<void> {
  const { moves: played, seconds, json } = given;
  const level = pickLevel(file, readPack(file), given.level);
  checkMoves(level, played);
  const options = optionsOf(given);
  const question = { level, options, played, wins: [solutionFor(level, options) ?? ''], seconds };
  const { result, hint } = (await loadHints(level)).answer(question, () => performance.now());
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
