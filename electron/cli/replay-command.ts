import { type Command, InvalidArgumentError } from 'commander';
import { DIFFICULTIES } from '../../shared/caves/delve/cave-definition.ts';
import { replay as replayCave, startRows } from '../../shared/caves/delve/play.ts';
import type { Outcome, Recording } from '../../shared/caves/engine.ts';
import { engineOf } from '../../shared/caves/engines.ts';
import { createCave, formatCave } from '../../shared/caves/heartlight/cave.ts';
import { playMoves, RULE_SETS } from '../../shared/caves/heartlight/play.ts';
import { type HeartlightLevel, isHeartlight, type Level } from '../../shared/caves/level.ts';
import {
  CommandError,
  counted,
  parseLevelNumber,
  pickLevel,
  printJson,
  printLine,
  readPack,
  WRONG_CALL,
} from './io.ts';

const OUTCOMES: Record<Outcome, string> = { won: 'Won', lost: 'Lost', playing: 'Still playing' };

interface Result {
  outcome: Outcome;
  heartsLeft: number;
  score?: number;
  millisecondsLeft?: number;
  frames: string[];
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play moves in a level, stopping at a win or a loss')
    .argument('<file>', 'an .xml, .hl, .bd or .gds pack')
    .requiredOption('--level <n>', "the level's place in the file, from 1", parseLevelNumber)
    .requiredOption(
      '--moves <moves>',
      'one of U, D, L, R or . for each tick; in a .bd cave Q, E, Z and C are diagonals, and small letters snap',
    )
    .option('--difficulty <d>', 'for a Deep Delve cave, from 1 to 5 (default: 1)', wholeNumber(1, DIFFICULTIES.length))
    .option('--seed <s>', 'for a Deep Delve cave, the seed of its chance (default: 0)', wholeNumber(0, 2 ** 32 - 1))
    .option('--json', 'print the outcome and the board after each tick as JSON')
    .action(replay);
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Which moves there are depends on the level's rules. */
export function checkMoves(level: Level, moves: string): void {
  const known = engineOf(level).moves;
  const wrong = [...moves].findIndex((move) => !known.includes(move));
  const listed = [...'UDLRudlrQEZCqezcfk'].filter((move) => known.includes(move)).join(', ');
  if (wrong >= 0) throw new CommandError(WRONG_CALL, `Move ${wrong + 1} is not one of ${listed} and ".".`);
}

function replay(file: string, options: Recording & { level: number; json?: boolean }): void {
  const level = pickLevel(file, readPack(file), options.level);
  checkMoves(level, options.moves);
  const result: Result = isHeartlight(level)
    ? replayLevel(level, options.moves)
    : replayCave(level.cave, options.moves, options);
  if (options.json) {
    printJson(result);
    return;
  }
  const { outcome, heartsLeft, score, millisecondsLeft = 0, frames } = result;
  const start = isHeartlight(level) ? level.rows : startRows(level.cave, options);
  const rows = frames.at(-1)?.match(new RegExp(`.{${start[0].length}}`, 'g')) ?? start;
  printLine(rows.join('\n'));
  printLine(`${OUTCOMES[outcome]} after ${counted(frames.length, 'tick')}, with ${counted(heartsLeft, 'heart')} left.`);
  if (score !== undefined) printLine(`The score is ${score}, with ${millisecondsLeft} ms on the clock.`);
}

function replayLevel({ rules, rows }: HeartlightLevel, moves: string): Result {
  const frames: string[] = [];
  const end = playMoves(RULE_SETS[rules], createCave(rows), moves, (cave) => frames.push(formatCave(cave)));
  return { outcome: end.outcome, heartsLeft: end.heartsLeft, frames };
}
