import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import { button, type Child } from '../ui/dom.ts';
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
  readonly #lifetime: AbortSignal;

  constructor(table: Record<CommandName, Command>, bench: Workbench, lifetime: AbortSignal) {
    this.#table = table;
    this.#bench = bench;
    this.#lifetime = lifetime;
  }

  run(name: CommandName): void {
    if (this.#isEnabled(name)) this.#table[name].run(this.#bench.work);
  }

  /** It is greyed out while the command can do nothing, but keeps the focus, which `disabled` would drop. */
  button(
    name: CommandName,
    label: Child | Child[],
    attributes: Record<string, string | boolean> = {},
  ): HTMLButtonElement {
    const element = button(label, () => this.run(name), attributes);
    this.#bench.follow(() => element.setAttribute('aria-disabled', String(!this.#isEnabled(name))), this.#lifetime);
    return element;
  }

  #isEnabled(name: CommandName): boolean {
    return this.#table[name].enabled?.(this.#bench.work) ?? true;
  }
}
