import { message } from '../../words/message.ts';
import type { Pack, PackLevel, PackProblem } from '../level.ts';
import { aboutLevel, judge } from './judge.ts';
import { lineFinder, NO_LEVELS, readPackFile } from './read-file.ts';

const MAX_PROBLEMS = 100;

/** A pack, with where each level of the file is, usable or not. */
export interface LocatedPack extends Pack {
  /** By level number less one. `fault` is the first reason that the level cannot be played. */
  places: { line: () => number; fault?: PackProblem }[];
}

/** Reads an XML or .hl pack. Whatever the bytes, it returns the levels that can be played and says why others cannot. */
export function parsePack(fileName: string, bytes: Uint8Array): Pack {
  const { places: _, ...pack } = parseLocatedPack(fileName, bytes);
  return pack;
}

export function parseLocatedPack(fileName: string, bytes: Uint8Array): LocatedPack {
  const file = readPackFile(fileName, bytes);
  const lineOf = lineFinder(file.text);
  const levels: PackLevel[] = [];
  const problems: PackProblem[] = [];
  if (file.levels.length === 0) problems.push({ line: 1, message: file.refusal ?? NO_LEVELS[file.format] });
  if (file.flaw)
    problems.push({ line: lineOf(file.flaw.at), message: message('outsideLevels', { flaw: file.flaw.message }) });
  const places = file.levels.map((written, index) => {
    const number = index + 1;
    const { level, faults, omissions } = judge(written, number, file.format);
    // Counting lines is slow, and a sound pack seldom needs it.
    const line = (): number => lineOf(written.at);
    const found = [...faults, ...omissions].map(({ at, message }) => ({
      line: lineOf(at),
      message: aboutLevel(number, level.name, message),
    }));
    problems.push(...found);
    if (faults.length > 0) return { line, fault: found[0] };
    levels.push(Object.assign(level, { number }));
    return { line };
  });
  return {
    name: file.name,
    theme: file.theme,
    levels,
    problems: capped(problems.sort((a, b) => a.line - b.line)),
    warnings: [],
    places,
  };
}

function capped(problems: PackProblem[]): PackProblem[] {
  if (problems.length <= MAX_PROBLEMS + 1) return problems;
  const rest = message('problemsNotListed', { count: problems.length - MAX_PROBLEMS });
  return [...problems.slice(0, MAX_PROBLEMS), { line: problems[MAX_PROBLEMS].line, message: rest }];
}
