import { type Message, message } from '../../../words/message.ts';
import type { HeartlightLevel } from '../../level.ts';
import { defaultLevelName } from '../../level.ts';
import { excerpt, oneLine } from '../../one-line.ts';
import { isMoveString } from '../moves.ts';
import { RULES_NAMES, type RulesName } from '../rule-set.ts';
import { levelProblems, tidyRows } from './board.ts';
import type { Flaw, PackFormat, WrittenLevel } from './written.ts';

export const DEFAULT_RULES: Record<PackFormat, RulesName> = { xml: 'dash', hl: 'classic' };

/** More than a day of play. */
const MAX_SOLUTION_LENGTH = 1_000_000;

interface JudgedLevel {
  /** As much as could be read. If there are `faults`, its fields may be invalid. */
  level: HeartlightLevel;
  knownRules: boolean;
  /** Why it cannot be played. */
  faults: Flaw[];
  /** What was left out of a level that may be fine otherwise. */
  omissions: Flaw[];
}

export function judge({ at, fields, rows, broken }: WrittenLevel, number: number, format: PackFormat): JudgedLevel {
  const rulesName = fields.rules?.trim().toLowerCase() || DEFAULT_RULES[format];
  const rules = RULES_NAMES.find((name) => name === rulesName);
  const level: HeartlightLevel = {
    name: oneLine(fields.name ?? '') || defaultLevelName(number),
    author: oneLine(fields.author ?? ''),
    rules: rules ?? DEFAULT_RULES[format],
    rows: tidyRows(rows.map((row) => row.text)),
  };
  const hint = oneLine(fields.hint ?? '');
  if (hint) level.hint = hint;

  const omissions: Flaw[] = [];
  const written = fields.solution ?? '';
  const solution = written.length > MAX_SOLUTION_LENGTH ? undefined : written.replace(/\s+/g, '').toUpperCase();
  if (solution === undefined) omissions.push({ at, message: message('solutionTooLong') });
  else if (!isMoveString(solution)) omissions.push({ at, message: message('solutionNotMoves') });
  else if (solution) level.solution = solution;

  const faults: Flaw[] = broken
    ? [broken]
    : levelProblems(level.rows).map(({ message, cell }) => ({ at: cell ? rows[cell.row].at : at, message }));
  if (!rules) faults.unshift({ at, message: message('unknownRules', { rules: excerpt(rulesName) }) });
  return { level, knownRules: rules !== undefined, faults, omissions };
}

/** A flaw as a sentence that names its level. */
export function aboutLevel(number: number, name: string, flaw: Message): Message {
  return name === defaultLevelName(number)
    ? message('inLevel', { number, flaw })
    : message('inNamedLevel', { number, name: excerpt(name), flaw });
}

/** How the command names a level. */
export function levelLabel(number: number, name: string): string {
  const plain = defaultLevelName(number);
  return name === plain ? plain : `${plain} "${excerpt(name)}"`;
}
