import type { Command } from 'commander';
import type { StartOptions } from '../../shared/caves/engine.ts';
import { optionsOf } from '../../shared/caves/engines.ts';
import { levelLabel } from '../../shared/caves/heartlight/formats/judge.ts';
import type { SolveResult, UnwinnableReason } from '../../shared/caves/hints/hints.ts';
import type { PackLevel } from '../../shared/caves/level.ts';
import {
  counted,
  DIFFICULTY_OPTION,
  FILE_PROBLEM,
  formatProblem,
  loadHints,
  PACK_FILE,
  parseLevelNumber,
  parseSeconds,
  pickLevel,
  printJson,
  printLine,
  readPack,
  SEED_OPTION,
} from './io.ts';

interface Options extends StartOptions {
  level?: number;
  seconds: number;
  json?: boolean;
}

export const PROOFS: Record<UnwinnableReason, string> = {
  lost: 'the hero is lost',
  heart: 'a heart is destroyed',
  exit: 'it has no exit',
  unreachable: 'a heart or the exit is out of reach',
  quota: 'too few hearts are left, and nothing can make more',
  hero: 'it has no hero',
  exhausted: 'every line of play fails',
};

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('search for a win in each level, ignoring stored solutions')
    .argument('<file>', PACK_FILE)
    .option('--level <n>', 'only the level at this place in the file, from 1', parseLevelNumber)
    .addOption(DIFFICULTY_OPTION)
    .addOption(SEED_OPTION)
    .option('--seconds <s>', 'the longest time to spend on a level', parseSeconds, 10)
    .option('--json', 'print a line of JSON for each level')
    .action(solve);
}

async function solve(file: string, options: Options): Promise<void> {
  const pack = readPack(file);
  const levels = options.level === undefined ? pack.levels : [pickLevel(file, pack, options.level)];
  for (const { fault } of options.level === undefined ? pack.places : []) {
    if (!fault) continue;
    console.error(formatProblem(file, fault));
    process.exitCode = FILE_PROBLEM;
  }
  for (const level of levels) {
    await solveLevel(level, options);
    // Lets Node write the line, and notice a closed pipe, before the next search blocks the thread.
    await new Promise(setImmediate);
  }
}

async function solveLevel(level: PackLevel, options: Options): Promise<void> {
  const { number, name } = level;
  const { seconds, json } = options;
  const result = (await loadHints(level)).solve(level, optionsOf(options), { seconds, now: () => performance.now() });
  if (json) printJson({ level: number, moves: result.status === 'solved' ? result.moves : null });
  else printLine(`${levelLabel(number, name)}: ${describe(result, seconds)}`);
}

function describe(result: SolveResult, seconds: number): string {
  if (result.status === 'solved') return `won in ${counted(result.moves.length, 'move')}: ${result.moves}`;
  if (result.status === 'unwinnable') return `cannot be won: ${PROOFS[result.reason]}.`;
  return `no win found in ${counted(seconds, 'second')}.`;
}
