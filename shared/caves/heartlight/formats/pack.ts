import { message } from '../../../words/message.ts';
import type { HeartlightLevel, Pack, PackLevel, PackProblem } from '../../level.ts';
import { aboutLevel, judge } from './judge.ts';
import { lineFinder, NO_LEVELS, readPackFile } from './read-file.ts';
import type { Flaw } from './written.ts';

const MAX_PROBLEMS = 100;

/** A pack, with where each level of the file is, usable or not. */
export interface LocatedPack extends Pack<HeartlightLevel> {
  /** Indexed by level number minus one. `fault` is the first reason that the level cannot be played. */
  places: { line: () => number; fault?: PackProblem }[];
}

/** Reads an XML or .hl pack. Whatever the bytes, it returns the levels that can be played and says why others cannot. */
export function parsePack(fileName: string, bytes: Uint8Array): Pack<HeartlightLevel> {
  const { places, ...pack } = parseLocatedPack(fileName, bytes);
  const refused = places.flatMap(({ fault }, index) =>
    fault ? { number: index + 1, name: '', reason: fault.message } : [],
  );
  return { ...pack, ...(refused.length > 0 && { refused }) };
}

export function parseLocatedPack(fileName: string, bytes: Uint8Array): LocatedPack {
  const file = readPackFile(fileName, bytes);
  const lineOf = lineFinder(file.text);
  const outside = ({ at, message: flaw }: Flaw): PackProblem => ({
    line: lineOf(at),
    message: message('outsideLevels', { flaw }),
  });
  const levels: PackLevel<HeartlightLevel>[] = [];
  const problems: PackProblem[] = [];
  const warnings = file.remarks?.map(outside) ?? [];
  if (file.levels.length === 0) problems.push({ line: 1, message: file.refusal ?? NO_LEVELS[file.format] });
  else if (file.garbledAt !== undefined) warnings.push({ line: lineOf(file.garbledAt), message: message('notUtf8') });
  if (file.flaw) problems.push(outside(file.flaw));
  const places = file.levels.map((written, index) => {
    const number = index + 1;
    const { level, faults, omissions } = judge(written, number, file.format);
    const inLevel = (flaw: Flaw): PackProblem => ({
      line: lineOf(flaw.at),
      message: aboutLevel(number, level.name, flaw.message),
    });
    // Counting lines is slow, and a sound pack seldom needs it.
    const line = (): number => lineOf(written.at);
    const found = [...faults, ...omissions, ...(written.slip ? [written.slip] : [])].map(inLevel);
    problems.push(...found);
    if (written.broken) return { line, fault: found[0] };
    for (const remark of written.remarks) warnings.push(inLevel(remark));
    if (written.unclosed) warnings.push(inLevel({ at: written.at, message: message('levelNeverClosed') }));
    if (faults.length > 0) return { line, fault: found[0] };
    levels.push(Object.assign(level, { number }));
    return { line };
  });
  return { name: file.name, theme: file.theme, levels, problems: listed(problems), warnings: listed(warnings), places };
}

/** Sorts problems by line, and limits their number. */
export function listed(problems: PackProblem[]): PackProblem[] {
  problems.sort((a, b) => a.line - b.line);
  if (problems.length <= MAX_PROBLEMS + 1) return problems;
  const rest = message('problemsNotListed', { count: problems.length - MAX_PROBLEMS });
  return [...problems.slice(0, MAX_PROBLEMS), { line: problems[MAX_PROBLEMS].line, message: rest }];
}
