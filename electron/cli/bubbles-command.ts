import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Cell } from '../../shared/bubbles/board.ts';
import { formatBoard, type ParsedBoard, parseBoards } from '../../shared/bubbles/board-text.ts';
import { type BubbleGame, startGame } from '../../shared/bubbles/game.ts';
import { formatMoves, parseMoves, playMoves } from '../../shared/bubbles/moves.ts';
import { solveGame } from '../../shared/bubbles/solver/solve.ts';
import { STYLE_NAMES, type StyleName } from '../../shared/bubbles/styles.ts';
import { decodeText } from '../../shared/decode-text.ts';
import { LIMITS } from '../../shared/limits.ts';
import {
  CommandError,
  counted,
  FILE_PROBLEM,
  formatProblem,
  parseSeconds,
  printJson,
  printLine,
  readBytes,
} from './io.ts';

interface Options {
  style: StyleName;
  moves?: Cell[];
  seconds: number;
  json?: boolean;
}

const DEFAULT_SECONDS = 2;

export function addBubblesCommand(program: Command): void {
  program
    .command('bubbles')
    .description("play moves on a file's first Bubble Breaker board, or else search each board for a high score")
    .argument('<file>', 'boards as text: 0 to 4 for colours, . for empty, a # line between boards')
    .addOption(new Option('--style <name>', 'the rules to play by').choices(STYLE_NAMES).default('standard'))
    .option('--moves <moves>', 'moves as "column,row column,row", with 0,0 at the top left', movesOption)
    .option('--seconds <seconds>', 'how long to search each board', parseSeconds, DEFAULT_SECONDS)
    .option('--json', 'print a line of JSON for each board')
    .action(bubbles);
}

async function bubbles(file: string, options: Options): Promise<void> {
  const boards = readBoards(file);
  if (options.moves) playFirstBoard(file, boards[0], options.moves, options);
  else await searchEachBoard(file, boards, options);
}

function playFirstBoard(file: string, parsed: ParsedBoard, moves: Cell[], options: Options): void {
  if (!parsed.ok) throw new CommandError(FILE_PROBLEM, formatProblem(file, parsed));
  const played = playMoves(startGame(parsed.board, options.style), moves);
  if (!played.ok) throw new CommandError(FILE_PROBLEM, `${file}: ${played.message}.`);
  printResult(1, played.game, moves, options);
}

/** A bad board is reported as it is met, and its neighbours are still searched. */
async function searchEachBoard(file: string, boards: ParsedBoard[], options: Options): Promise<void> {
  let total = 0;
  for (const [index, parsed] of boards.entries()) {
    if (!parsed.ok) {
      console.error(formatProblem(file, parsed));
      process.exitCode = FILE_PROBLEM;
      continue;
    }
    const clock = { now: () => performance.now(), milliseconds: options.seconds * 1000 };
    const { moves, end } = solveGame(startGame(parsed.board, options.style), clock);
    printResult(index + 1, end, moves, options);
    total += end.score;
    // Output to a pipe is written only when the event loop runs.
    await new Promise(setImmediate);
  }
  if (boards.length > 1 && !options.json) printLine(`Total: ${total}`);
}

function printResult(number: number, { score, over, board }: BubbleGame, moves: Cell[], { json }: Options): void {
  const rows = formatBoard(board);
  if (json) {
    printJson({ score, over, moves: moves.map(({ column, row }) => [column, row]), rows });
    return;
  }
  printLine(`Board ${number}: score ${score} after ${counted(moves.length, 'move')}${over ? ', game over' : ''}`);
  if (moves.length > 0) printLine(`Moves: ${formatMoves(moves)}`);
  printLine(rows.join('\n'));
}

function readBoards(file: string): ParsedBoard[] {
  const bytes = readBytes(file, LIMITS.levelFileBytes);
  if (bytes.length > LIMITS.levelFileBytes) {
    throw new CommandError(FILE_PROBLEM, `${file} is larger than ${LIMITS.levelFileBytes / 2 ** 20} MiB.`);
  }
  return parseBoards(decodeText(bytes).text);
}

function movesOption(text: string): Cell[] {
  const parsed = parseMoves(text);
  if (!parsed.ok) throw new InvalidArgumentError(`Its ${parsed.message}.`);
  return parsed.moves;
}
