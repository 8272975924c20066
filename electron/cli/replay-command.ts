import type { Command } from 'commander';
import { replay as replayCave, startRows } from '../../shared/caves/delve/play.ts';
import type { Outcome, Recording } from '../../shared/caves/engine.ts';
import { engineOf } from '../../shared/caves/engines.ts';
import { createCave, formatCave } from '../../shared/caves/heartlight/cave.ts';
import { playMoves, RULE_SETS } from '../../shared/caves/heartlight/play.ts';
import { type HeartlightLevel, isHeartlight, type Level } from '../../shared/caves/level.ts';
import {
  CommandError,
  counted,
  DIFFICULTY_OPTION,
  MOVES_HELP,
  PACK_FILE,
  parseLevelNumber,
  pickLevel,
  printJson,
  printLine,
  readPack,
  SEED_OPTION,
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
    .argument('<file>', PACK_FILE)
    .requiredOption('--level <n>', "the level's place in the file, from 1", parseLevelNumber)
    .requiredOption('--moves <moves>', MOVES_HELP)
    .addOption(DIFFICULTY_OPTION)
    .addOption(SEED_OPTION)
    .option('--json', 'print the outcome and the board after each tick as JSON')
    .action(replay);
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
