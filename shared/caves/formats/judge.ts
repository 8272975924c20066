import type { Level } from '../level.ts';
import { isMoveString } from '../moves.ts';
import { RULES_NAMES, type RulesName } from '../rule-set.ts';
import { levelProblems, tidyRows } from './board.ts';
import { type Flaw, oneLine, type PackFormat, quoted, type WrittenLevel } from './written.ts';

export const DEFAULT_RULES: Record<PackFormat, RulesName> = { xml: 'dash', hl: 'classic' };

/** More than a day of play. */
const MAX_SOLUTION_LENGTH = 1_000_000;

interface Verdict {
  /** As much as could be read. With `faults` it may break the promises of its type. */
  level: Level;
  knownRules: boolean;
  /** Why it cannot be played. */
  faults: Flaw[];
  /** What was left out of a level that may be fine otherwise. */
  warnings: Flaw[];
}

export function judge({ at, fields, rows, broken }: WrittenLevel, number: number, format: PackFormat): Verdict {
  const rulesName = fields.rules?.trim().toLowerCase() || DEFAULT_RULES[format];
  const rules = RULES_NAMES.find((name) => name === rulesName);
  const level: Level = {
    name: oneLine(fields.name ?? '') || defaultLevelName(number),
    author: oneLine(fields.author ?? ''),
    rules: rules ?? DEFAULT_RULES[format],
    rows: tidyRows(rows.map((row) => row.text)),
  };
  const hint = oneLine(fields.hint ?? '');
  if (hint) level.hint = hint;

  const warnings: Flaw[] = [];
  const written = fields.solution ?? '';
  const solution = written.length > MAX_SOLUTION_LENGTH ? undefined : written.replace(/\s+/g, '').toUpperCase();
  if (solution === undefined) warnings.push({ at, message: 'its solution is ignored: it is too long' });
  else if (!isMoveString(solution))
    warnings.push({ at, message: 'its solution is ignored: moves are U, D, L, R and "."' });
  else if (solution) level.solution = solution;

  const faults: Flaw[] = broken
    ? [broken]
    : levelProblems(level.rows).map(({ message, cell }) => ({ at: cell ? rows[cell.row].at : at, message }));
  if (!rules) faults.unshift({ at, message: `unknown rules ${quoted(rulesName)}: use ${RULES_NAMES.join(' or ')}` });
  return { level, knownRules: rules !== undefined, faults, warnings };
}

export function defaultLevelName(number: number): string {
  return `Level ${number}`;
}

/** How a message names a level. */
export function levelLabel(number: number, name: string): string {
  const plain = defaultLevelName(number);
  return name === plain ? plain : `${plain} ${quoted(name)}`;
}
