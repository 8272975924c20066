import type { Press } from '../input/press.ts';
import type { CommandName } from './commands.ts';
import { type Pen, TOOLS } from './pen.ts';

export const TEST_KEY = 'F5';

/** With Ctrl, or Command. Copy and paste arrive as clipboard events instead. */
const CHORDS: Record<string, CommandName | undefined> = {
  z: 'undo',
  'shift+z': 'redo',
  y: 'redo',
  s: 'save',
  o: 'open',
  d: 'duplicate',
  delete: 'remove',
  arrowleft: 'moveEarlier',
  arrowright: 'moveLater',
};

const KEYS: Record<string, CommandName | undefined> = { PageUp: 'previous', PageDown: 'next', Insert: 'add' };
const REPEATING: readonly CommandName[] = ['undo', 'redo', 'previous', 'next', 'moveEarlier', 'moveLater'];

export function isTestKey({ code }: Press): boolean {
  return code === TEST_KEY || code === 'PadStart';
}

export function repeats(command: CommandName): boolean {
  return REPEATING.includes(command);
}

/** Windows reports AltGr, which types some blocks' characters, as Ctrl and Alt together. */
function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey;
}

/** The letter printed on the key, or in another script the one that a Latin keyboard has there. */
function nameOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}

export function commandOfChord(key: KeyboardEvent): CommandName | undefined {
  return isChord(key) ? CHORDS[(key.shiftKey ? 'shift+' : '') + nameOf(key)] : undefined;
}

export function commandOf(press: Press): CommandName | undefined {
  const { key, code, action } = press;
  if (key && isChord(key)) return commandOfChord(key);
  if (isTestKey(press)) return 'test';
  if (action === 'manual') return 'help';
  if (action === 'rewind') return 'undo';
  if (action === 'hint' && key) return 'solve';
  // Shift+Insert is another way to paste.
  return key?.shiftKey ? undefined : KEYS[code];
}

/** Changes the block or the tool, if the press is one that does. */
export function changePen(pen: Pen, { key, code, action, command }: Press): boolean {
  if (command || (key && isChord(key))) return false;
  if (key && pen.take(key.key)) return true;
  const tool = key && TOOLS.find((entry) => entry.key.toLowerCase() === nameOf(key));
  if (tool) pen.tool.set(tool.tool);
  else if (code === 'PadY') pen.nextTool();
  else if (code === 'KeyQ' || action === 'previous') pen.nextBlock(-1);
  else if (code === 'KeyE' || action === 'next') pen.nextBlock(1);
  else return false;
  return true;
}
