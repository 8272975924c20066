import type { EditSession } from '../../shared/caves/editing/edit-session.ts';
import type { ButtonProps } from '../ui/controls.tsx';
import type { Workbench } from './workbench.ts';

type PackCommand = 'undo' | 'redo' | 'newPack' | 'open' | 'save' | 'export' | 'send' | 'world' | 'help';
type ListCommand = 'previous' | 'next' | 'add' | 'duplicate' | 'borrow' | 'remove' | 'moveEarlier' | 'moveLater';
type LevelCommand = 'copy' | 'paste' | 'size' | 'properties' | 'test' | 'solve' | 'watch';
type RegionCommand = 'selectAll' | 'cutRegion' | 'copyRegion' | 'pasteRegion' | 'mirror' | 'flip';
type BoardCommand = 'palette' | `shift${'Left' | 'Up' | 'Down' | 'Right'}` | 'zoomIn' | 'zoomOut';
export type CommandName = PackCommand | ListCommand | LevelCommand | RegionCommand | BoardCommand;

export interface Command {
  run(work: EditSession): unknown;
  /** Always, if left out. */
  enabled?(work: EditSession): boolean;
}

/** Runs commands by name, for the buttons and the keys. What each one does is in command-table.tsx. */
export interface Commands {
  run(name: CommandName): void;
  /** The props of its button, which `aria-disabled` greys out, since `disabled` would drop the focus. */
  button(name: CommandName): ButtonProps;
}

export function createCommands(table: Record<CommandName, Command>, bench: Workbench): Commands {
  const isEnabled = (name: CommandName): boolean => table[name].enabled?.(bench.work) ?? true;
  const run = (name: CommandName): unknown => isEnabled(name) && table[name].run(bench.work);
  return { run, button: (name) => ({ 'aria-disabled': !isEnabled(name), onClick: () => run(name) }) };
}
