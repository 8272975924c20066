import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import type { ButtonProps } from '../ui/controls.tsx';
import type { Workbench } from './workbench.ts';

type PackCommand = 'undo' | 'redo' | 'newPack' | 'open' | 'save' | 'export' | 'help';
type ListCommand = 'previous' | 'next' | 'add' | 'duplicate' | 'borrow' | 'remove' | 'moveEarlier' | 'moveLater';
type LevelCommand = 'copy' | 'paste' | 'test' | 'solve' | 'watch';
export type CommandName = PackCommand | ListCommand | LevelCommand;

export interface Command {
  run(work: EditSession): unknown;
  /** Always, if left out. */
  enabled?(work: EditSession): boolean;
}

/** Runs commands by name, for the views and the keys. What each one does is in command-table.ts. */
export class Commands {
  readonly #table: Record<CommandName, Command>;
  readonly #bench: Workbench;

  constructor(table: Record<CommandName, Command>, bench: Workbench) {
    this.#table = table;
    this.#bench = bench;
  }

  run(name: CommandName): void {
    if (this.isEnabled(name)) this.#table[name].run(this.#bench.work);
  }

  isEnabled(name: CommandName): boolean {
    return this.#table[name].enabled?.(this.#bench.work) ?? true;
  }
}

/** The props of a command's button. It is greyed out by `aria-disabled`, since `disabled` would drop the focus. */
export function runs(commands: Commands, name: CommandName): ButtonProps {
  return { 'aria-disabled': !commands.isEnabled(name), onClick: () => commands.run(name) };
}
