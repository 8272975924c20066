// The `heartbreaker` command. It sets the exit status and lets Node end by itself, so that a pipe gets all the output.
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addBubblesCommand } from './bubbles-command.ts';
import { addCheckCommand } from './check-command.ts';
import { addHintCommand } from './hint-command.ts';
import { CommandError, FILE_PROBLEM, WRONG_CALL } from './io.ts';
import { addPlayCommand } from './play-command.ts';
import { addReplayCommand } from './replay-command.ts';
import { addSolveCommand } from './solve-command.ts';

function createProgram(): Command {
  // Commands made with `program.command()` inherit these settings.
  const program = new Command('heartbreaker')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see how it is called.')
    .exitOverride();
  addPlayCommand(program);
  addCheckCommand(program);
  addReplayCommand(program);
  addSolveCommand(program);
  addHintCommand(program);
  addBubblesCommand(program);
  return program;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed its message already.
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
    return;
  }
  console.error(error instanceof CommandError ? error.message : error);
  process.exitCode = error instanceof CommandError ? error.status : FILE_PROBLEM;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop early, and that is no fault.
  if (error.code !== 'EPIPE') fail(new CommandError(FILE_PROBLEM, `The output cannot be written: ${error.message}`));
  process.exit();
});

createProgram().parseAsync().catch(fail);
