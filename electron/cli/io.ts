// What every command needs: reading files, checking options, printing and failing.

import { closeSync, openSync, readSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { packOfSet } from '../../shared/caves/any-pack.ts';
import { DIFFICULTIES } from '../../shared/caves/delve/cave-definition.ts';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import { isSet } from '../../shared/caves/delve/formats/written-set.ts';
import type { CaveSet } from '../../shared/caves/delve/set.ts';
import { engineOf } from '../../shared/caves/engines.ts';
import { parseLocatedPack } from '../../shared/caves/heartlight/formats/pack.ts';
import type { Hints } from '../../shared/caves/hints/hints.ts';
import type { Level, Pack, PackLevel, PackProblem } from '../../shared/caves/level.ts';
import { LIMITS } from '../../shared/limits.ts';
import { wordsOf } from '../../shared/words/wording.ts';
import { causeOf } from '../disk/errors.ts';
import { WRONG_CALL } from '../launch/arguments.ts';

export { parseLevelNumber, WRONG_CALL } from '../launch/arguments.ts';
export const FILE_PROBLEM = 1;

/** Ends a command with this message on standard error. */
export class CommandError extends Error {
  readonly status: number;

  constructor(status: typeof FILE_PROBLEM | typeof WRONG_CALL, message: string) {
    super(message);
    this.status = status;
  }
}

/** At most one byte more than `limit`, which is enough to tell that a file or a pipe is too large. */
export function readBytes(file: string, limit: number): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const bytes = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    while (length < bytes.length) {
      const count = readSync(descriptor, bytes, length, bytes.length - length, null);
      if (count === 0) break;
      length += count;
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw new CommandError(FILE_PROBLEM, `${file} cannot be read: ${reasonFor(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

interface ReadPack extends Pack {
  /** Indexed by level number minus one. */
  places: { fault?: PackProblem }[];
}

/** Throws if the whole file is unusable. Single levels may still have problems. */
export function readPack(file: string): ReadPack {
  const bytes = readBytes(file, LIMITS.levelFileBytes);
  const pack = isSet(file, bytes) ? locate(readSet(file, bytes)) : parseLocatedPack(file, bytes);
  if (pack.places.length === 0) throw new CommandError(FILE_PROBLEM, formatProblem(file, pack.problems[0]));
  return pack;
}

function locate(set: CaveSet): ReadPack {
  const places = set.caves.map((entry) => (entry.playable ? {} : { fault: entry.refusal }));
  return { ...packOfSet(set), places };
}

/** For `solve` and `hint`. */
export function loadHints(level: Level): Promise<Hints> {
  const hints = engineOf(level).loadHints?.();
  if (!hints) throw new CommandError(FILE_PROBLEM, `There is no solver for the ${level.rules} rules.`);
  return hints;
}

/** `number` counts from 1, by place in the file. */
export function pickLevel(file: string, pack: ReadPack, number: number): PackLevel {
  const level = pack.levels.find((candidate) => candidate.number === number);
  if (level) return level;
  const fault = pack.places[number - 1]?.fault;
  if (fault) throw new CommandError(FILE_PROBLEM, formatProblem(file, fault));
  throw new CommandError(
    WRONG_CALL,
    `There is no level ${number}: ${file} has ${counted(pack.places.length, 'level')}.`,
  );
}

export const PACK_FILE = 'an .xml, .hl, .bd or .gds pack';
export const MOVES_HELP =
  'one of U, D, L, R or . for each tick; in a Deep Delve cave Q, E, Z and C are diagonals, and small letters snap';

export const DIFFICULTY_OPTION = new Option(
  '--difficulty <d>',
  'for a Deep Delve cave, from 1 to 5 (default: 1)',
).argParser(wholeNumber(1, DIFFICULTIES.length));
export const SEED_OPTION = new Option(
  '--seed <s>',
  'for a Deep Delve cave, the seed of its chance (default: 0)',
).argParser(wholeNumber(0, 2 ** 32 - 1));

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** For `--seconds`. */
export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!Number.isFinite(seconds) || seconds <= 0) throw new InvalidArgumentError('Give a number above 0.');
  return seconds;
}

export function formatProblem(
  file: string,
  { line, message }: PackProblem | { line: number; message: string },
): string {
  return `${line ? `${file}:${line}` : file}: ${typeof message === 'string' ? message : wordsOf(message)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function printLine(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value));
}

/** What went wrong with a file, as an English clause. */
function reasonFor(error: unknown): string {
  const sentence = wordsOf(causeOf(error));
  return sentence[0].toLowerCase() + sentence.slice(1, -1);
}
