import type { Command } from 'commander';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import { isSet } from '../../shared/caves/delve/formats/written-set.ts';
import { startRows } from '../../shared/caves/delve/play.ts';
import { replayWarnings } from '../../shared/caves/delve/solutions.ts';
import { createCave } from '../../shared/caves/heartlight/cave.ts';
import { aboutLevel } from '../../shared/caves/heartlight/formats/judge.ts';
import { type LocatedPack, parseLocatedPack } from '../../shared/caves/heartlight/formats/pack.ts';
import { playMoves, RULE_SETS } from '../../shared/caves/heartlight/play.ts';
import type { PackProblem } from '../../shared/caves/level.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { wordsOf } from '../../shared/words/wording.ts';
import { CommandError, counted, FILE_PROBLEM, formatProblem, printJson, printLine, readBytes } from './io.ts';

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('read a level pack, replay its stored solutions and list its problems and warnings')
    .argument('<file>', 'an .xml, .hl, .bd or .gds pack')
    .option('--json', 'print the levels, problems and warnings as JSON')
    .action(check);
}

/** What `check` prints about a level. */
interface Listed {
  number: number;
  name: string;
  author: string;
  rules: string;
  rows: string[];
  solution?: string;
}

interface Findings {
  levels: Listed[];
  problems: PackProblem[];
  warnings: PackProblem[];
}

function check(file: string, { json }: { json?: boolean }): void {
  const bytes = readOrReport(file, json);
  const pack = (isSet(file, bytes) ? checkSet : checkPack)(file, bytes);
  const { problems } = pack;
  if (problems.length > 0) process.exitCode = FILE_PROBLEM;
  if (json) {
    const levels = pack.levels.map(({ name, author, rules, rows, solution }) => ({
      name,
      author,
      rules,
      rows,
      solution,
    }));
    printJson({ levels, problems: problems.map(inEnglish), warnings: pack.warnings.map(inEnglish) });
    return;
  }
  const counts = [counted(pack.levels.length, 'playable level'), counted(problems.length, 'problem')];
  if (pack.warnings.length > 0) counts.push(counted(pack.warnings.length, 'warning'));
  const lines = [
    ...pack.levels.map(describeLevel),
    ...problems.map((problem) => formatProblem(file, problem)),
    ...pack.warnings.map(({ line, message }) => formatProblem(file, { line, message: `warning: ${wordsOf(message)}` })),
    `${file}: ${counts.join(', ')}.`,
  ];
  printLine(lines.join('\n'));
}

function checkPack(file: string, bytes: Uint8Array): Findings {
  const pack = parseLocatedPack(file, bytes);
  return { ...pack, problems: byLine(pack.problems, failedSolutions(pack)) };
}

/** A replay that no longer wins is only a warning, because many caves were edited after it was recorded. */
function checkSet(file: string, bytes: Uint8Array): Findings {
  const set = readSet(file, bytes);
  const levels = set.caves
    .filter((entry) => entry.playable)
    .map(({ number, name, author, cave }) => ({ number, name, author, rules: 'boulder', rows: startRows(cave) }));
  return { levels, problems: set.problems, warnings: byLine(set.warnings, replayWarnings(set)) };
}

function byLine(...lists: PackProblem[][]): PackProblem[] {
  return lists.flat().sort((a, b) => a.line - b.line);
}

/** A program that asked for JSON gets it even when the file is not there. */
function readOrReport(file: string, json?: boolean): Uint8Array {
  try {
    return readBytes(file, LIMITS.levelFileBytes);
  } catch (error) {
    if (json && error instanceof CommandError)
      printJson({ levels: [], problems: [{ line: 1, message: error.message }], warnings: [] });
    throw error;
  }
}

function failedSolutions(pack: LocatedPack): PackProblem[] {
  return pack.levels.flatMap(({ number, name, rules, rows, solution }) => {
    if (!solution) return [];
    const { outcome, tick, heartsLeft } = playMoves(RULE_SETS[rules], createCave(rows), solution);
    if (outcome === 'won') return [];
    const flaw =
      outcome === 'lost'
        ? message('solutionLoses', { move: tick })
        : message('solutionStopsShort', { hearts: heartsLeft });
    return [{ line: pack.places[number - 1].line(), message: aboutLevel(number, name, flaw) }];
  });
}

/** A binary file has no lines, so its problems count as those of the whole file. */
function inEnglish({ line, message }: PackProblem): { line: number; message: string } {
  return { line: line || 1, message: wordsOf(message) };
}

function describeLevel({ number, name, author, rules, solution }: Listed): string {
  const details = solution ? `${rules}, solution of ${counted(solution.length, 'move')}` : rules;
  return `${String(number).padStart(3)}  ${name}${author && `, by ${author}`} (${details})`;
}
