import { afterEach, expect, test, vi } from 'vitest';
import { commandOf as bubbleCommand } from '../../../renderer/bubbles/play/commands.ts';
import { Pen } from '../../../renderer/editor/pen.ts';
import { changePen, commandOf, isEraseKey } from '../../../renderer/editor/shortcuts.ts';
import { keyNames } from '../../../renderer/input/bindings.ts';
import { chordLabel, keyLabel } from '../../../renderer/input/key-names.ts';
import { followLayout } from '../../../renderer/input/layout.ts';
import { allEditors, loadEditors } from '../../../shared/caves/editing/editors.ts';

afterEach(() => vi.unstubAllGlobals());

function press(code: string, key: string, ...held: string[]) {
  const flags = Object.fromEntries(held.map((name) => [`${name}Key`, true]));
  return { code, key: { code, key, ...flags, getModifierState: (name) => held.includes(name) } };
}

/** Without a `layout`, the browser has no Keyboard API. */
async function keyboard(layout?: Record<string, string>, platform = 'Win32') {
  const listeners = {};
  vi.stubGlobal('addEventListener', (type, listener) => Object.assign(listeners, { [type]: listener }));
  vi.stubGlobal('navigator', { platform, keyboard: layout && { getLayoutMap: async () => Object.entries(layout) } });
  await followLayout();
  return listeners;
}

test.for([
  ['AZERTY', { KeyW: 'z', KeyM: ',', Digit1: '&', Digit2: 'é' }, 'Z , 1 2'],
  ['German', { KeyY: 'z', Minus: 'ß', Semicolon: 'ö', NumpadDecimal: ',' }, 'Z ß Ö Num .'],
  ['Russian', { KeyW: 'ц', Comma: 'б', Slash: '.', Space: ' ' }, 'W , . Space'],
])('keys are named as on a %s keyboard', async ([, layout, names]) => {
  await keyboard(layout);
  expect(Object.keys(layout).map(keyLabel).join(' ')).toBe(names);
});

test('one key that types something new has the whole layout read again', async () => {
  const layout = { KeyW: 'w', KeyA: 'a' };
  const { keydown } = await keyboard(layout);
  Object.assign(layout, { KeyW: 'z', KeyA: 'q' });
  keydown(press('KeyW', 'z').key);
  await expect.poll(() => ['KeyW', 'KeyA'].map(keyLabel)).toEqual(['Z', 'Q']);
});

test('a browser that tells no layout learns the keys that are pressed alone', async () => {
  await keyboard({});
  const { keydown } = await keyboard();
  keydown(press('KeyW', 'z').key);
  keydown(press('KeyQ', '@', 'AltGraph').key);
  expect(['KeyW', 'KeyQ'].map(keyLabel)).toEqual(['Z', 'Q']);
});

test("a Mac is shown its own keys, and its menus' until the player chooses others", async () => {
  await keyboard({}, 'MacIntel');
  expect(keyNames({}, 'rewind', 'manual', 'fullScreen', 'quit')).toEqual(['⌫', 'fn F1', '⌃⌘F', '⌘Q']);
  expect([...keyNames({ quit: ['KeyK'] }, 'quit'), chordLabel('S')]).toEqual(['K', '⌘S']);
});

test.for([
  ['Russian', press('KeyZ', 'я', 'ctrl'), 'undo'],
  ['Russian, with Shift', press('KeyZ', 'Я', 'ctrl', 'shift'), 'redo'],
  ['Greek', press('KeyY', 'υ', 'ctrl'), 'redo'],
  ['AZERTY', press('KeyW', 'z', 'meta'), 'undo'],
  ['AZERTY, W', press('KeyZ', 'w', 'ctrl'), undefined],
  ['German', press('KeyZ', 'y', 'ctrl'), 'redo'],
  ['Polish, with AltGr on Windows', press('KeyZ', 'ż', 'ctrl', 'alt'), undefined],
])('Bubble Breaker and the editor read a chord alike: %s', ([, chord, command]) => {
  expect([bubbleCommand(chord), commandOf(chord)]).toEqual([command, command]);
});

test.for([
  ['AZERTY', press('KeyQ', 'a'), '. pencil'],
  ['Dvorak, where the key types a sign', press('KeyE', '.'), '= pencil'],
  ["Colemak, where it types a tool's letter", press('KeyE', 'f'), '= pencil'],
  ['Russian', press('KeyF', 'а'), '# fill'],
  ['German, with AltGr', press('KeyQ', '@', 'AltGraph'), '@ pencil'],
  ['German, with AltGr on Windows', press('KeyQ', '@', 'ctrl', 'alt'), '@ pencil'],
])("the editor's keys keep their places, and signs can be typed: %s", async ([, key, inHand]) => {
  await loadEditors();
  const [editor] = allEditors();
  const level = editor.starter('New');
  const pen = new Pen({ work: { editor, level } }, new AbortController().signal, (go) => go());
  expect([changePen(pen, key), `${pen.block.char} ${pen.tool.value}`]).toEqual([true, inHand]);
});

test.for([
  ['Win32', [false, 'undo']],
  ['MacIntel', [true, undefined]],
])('Backspace erases only on a Mac: %s', async ([platform, meaning]) => {
  await keyboard({}, platform);
  const backspace = { ...press('Backspace', 'Backspace'), action: 'rewind' };
  expect([isEraseKey(backspace), commandOf(backspace)]).toEqual(meaning);
  expect([press('KeyX', 'x'), press('KeyX', '#', 'AltGraph')].map(isEraseKey)).toEqual([true, false]);
});
