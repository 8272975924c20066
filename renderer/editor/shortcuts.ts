import { chordLabel, keyLabel } from '../input/key-names.ts';
import { chordOf, isMac, isModified } from '../input/layout.ts';
import type { Press } from '../input/press.ts';
import type { CommandName } from './commands.ts';
import { type Pen, TOOLS } from './pen.ts';

/** With Ctrl, or Command. Cut, copy and paste arrive as clipboard events instead. */
const CHORDS: Record<string, CommandName | undefined> = {
  z: 'undo',
  'shift+z': 'redo',
  y: 'redo',
  s: 'save',
  o: 'open',
  d: 'duplicate',
  a: 'selectAll',
  delete: 'remove',
  backspace: 'remove',
  arrowleft: 'moveEarlier',
  arrowright: 'moveLater',
};

/** Keys by their position, like those of the tools and the cursor, so that no layout puts two on one key. */
const KEYS = {
  test: ['F5', 'KeyT'],
  add: ['KeyN', 'Insert'],
  previous: ['PageUp'],
  next: ['PageDown'],
  erase: ['Delete', 'KeyX'],
  previousBlock: ['KeyQ'],
  nextBlock: ['KeyE'],
  palette: ['KeyB'],
  mirror: ['KeyM'],
  flip: ['KeyU'],
};
/** A Mac needs fn for F5, and has "delete" written on its Backspace. */
const MAC_KEYS = { ...KEYS, test: ['KeyT', 'F5'], erase: ['Backspace', 'KeyX'] };
type KeyUse = keyof typeof KEYS;

const REPEATING: readonly CommandName[] = ['undo', 'redo', 'previous', 'next', 'moveEarlier', 'moveLater'];
/** By the sign that is typed, or by the gamepad's button. */
const ZOOM: Record<string, CommandName | undefined> = {
  '+': 'zoomIn',
  '=': 'zoomIn',
  '-': 'zoomOut',
  PadRT: 'zoomIn',
  PadLT: 'zoomOut',
};

function keysFor(use: KeyUse): string[] {
  return (isMac() ? MAC_KEYS : KEYS)[use];
}

/** With a modifier, a key may type a block's sign, or paste, as Shift+Insert does. */
function isKeyFor(use: KeyUse, { key, code, command }: Press): boolean {
  return Boolean(key && !isModified(key) && !command && [...KEYS[use], ...keysFor(use)].includes(code));
}

export function namesFor(use: KeyUse): string[] {
  return keysFor(use).map(keyLabel);
}

export function redoChord(): string {
  return isMac() ? `⇧${chordLabel('Z')}` : chordLabel('Y');
}

export function removeChord(): string {
  return chordLabel(namesFor('erase')[0]);
}

/** The letter is ignored if the player has bound it to an action, since it is pressed during play too. */
export function isTestKey(press: Press): boolean {
  return press.code === 'PadStart' || (isKeyFor('test', press) && (press.code === 'F5' || !press.action));
}

export function isEraseKey(press: Press): boolean {
  return isKeyFor('erase', press);
}

export function repeats(command: CommandName): boolean {
  return REPEATING.includes(command);
}

export function commandOfChord(key: KeyboardEvent): CommandName | undefined {
  return CHORDS[chordOf(key) ?? ''];
}

export function commandOf(press: Press): CommandName | undefined {
  const { key, action } = press;
  if (key && chordOf(key)) return commandOfChord(key);
  if (isTestKey(press)) return 'test';
  if (isEraseKey(press)) return undefined;
  if (action === 'manual') return 'help';
  if (action === 'rewind') return 'undo';
  if (action === 'hint' && key) return 'solve';
  return (['add', 'previous', 'next', 'mirror', 'flip'] as const).find((use) => isKeyFor(use, press));
}

/** These come after the signs of blocks, some of which they share. */
export function spareCommandOf(press: Press): CommandName | undefined {
  return isKeyFor('palette', press) ? 'palette' : ZOOM[press.key?.key ?? press.code];
}

/** Changes the block or the tool, if the press is one that does. */
export function changePen(pen: Pen, press: Press): boolean {
  const { key, code, action, command } = press;
  if (command || (key && chordOf(key))) return false;
  const tool = key && !isModified(key) && TOOLS.find((entry) => entry.code === code);
  const signed = key?.key.length === 1 && pen.editor.blocks.find(({ signs }) => signs?.includes(key.key));
  if (tool) pen.choose(tool.tool);
  else if (code === 'PadY') pen.nextTool();
  else if (isKeyFor('previousBlock', press) || action === 'previous') pen.nextBlock(-1);
  else if (isKeyFor('nextBlock', press) || action === 'next') pen.nextBlock(1);
  else if (signed) pen.take(signed.char);
  else return false;
  return true;
}
