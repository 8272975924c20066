import type { Command } from 'commander';
import { createCave } from '../../shared/caves/heartlight/cave.ts';
import { levelLabel } from '../../shared/caves/heartlight/formats/judge.ts';
import { RULE_SETS } from '../../shared/caves/heartlight/play.ts';
import { type SolveResult, solveCave, type UnwinnableReason } from '../../shared/caves/heartlight/solver/solve.ts';
import type { HeartlightLevel, PackLevel } from '../../shared/caves/level.ts';
import {
  counted,
  FILE_PROBLEM,
  formatProblem,
  forSolver,
  parseLevelNumber,
  parseSeconds,
  pickLevel,
  printJson,
  printLine,
  readPack,
} from './io.ts';

interface Options {
  level?: number;
  seconds: number;
  json?: boolean;
}

export const PROOFS: Record<UnwinnableReason, string> = {
  lost: 'the hero is lost',
  heart: 'a heart is destroyed',
  exit: 'it has no exit',
  unreachable: 'a heart or the exit is out of reach',
  exhausted: 'every line of play fails',
};

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('search for a win in each level, ignoring stored solutions')
    .argument('<file>', 'an .xml or .hl pack')
    .option('--level <n>', 'only the level at this place in the file, from 1', parseLevelNumber)
    .option('--seconds <s>', 'the longest time to spend on a level', parseSeconds, 10)
    .option('--json', 'print a line of JSON for each level')
    .action(solve);
}

async function solve(file: string, options: Options): Promise<void> {
  const pack = readPack(file);
  const levels = (options.level === undefined ? pack.levels : [pickLevel(file, pack, options.level)]).map((level) =>
    forSolver(file, level),
  );
  for (const { fault } of options.level === undefined ? pack.places : []) {
    if (!fault) continue;
    console.error(formatProblem(file, fault));
    process.exitCode = FILE_PROBLEM;
  }
  for (const level of levels) {
    solveLevel(level, options);
    // Lets Node write the line, and notice a closed pipe, before the next search blocks the thread.
    await new Promise(setImmediate);
  }
}

function solveLevel({ number, name, rules, rows }: PackLevel<HeartlightLevel>, { seconds, json }: Options): void {
  const result = solveCave(RULE_SETS[rules], createCave(rows), { seconds, now: () => performance.now() });
  if (json) printJson({ level: number, moves: result.status === 'solved' ? result.moves : null });
  else printLine(`${levelLabel(number, name)}: ${describe(result, seconds)}`);
}

function describe(result: SolveResult, seconds: number): string {
  if (result.status === 'solved') return `won in ${counted(result.moves.length, 'move')}: ${result.moves}`;
  if (result.status === 'unwinnable') return `cannot be won: ${PROOFS[result.reason]}.`;
  return `no win found in ${counted(seconds, 'second')}.`;
}
