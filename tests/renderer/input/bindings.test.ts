import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionOf, KEY_ACTION_NAMES, keyNames, keysOf, rebind, unbind } from '../../../renderer/input/bindings.ts';

test('a free key replaces the one in its slot', () => {
  const { keys } = rebind({}, 'hint', 0, 'KeyJ');
  expect([actionOf(keys, 'KeyJ'), actionOf(keys, 'KeyH')]).toEqual(['hint', undefined]);
});

test('a key in use is swapped, and its old holder named', () => {
  expect(rebind({}, 'hint', 0, 'KeyP')).toEqual({ keys: { hint: ['KeyP'], pause: ['KeyH'] }, takenFrom: 'pause' });
});

test.for([
  ['hint', 1, 'KeyP', 'P is the only key for Pause menu.'],
  ['quit', 0, 'Enter', 'Menus need Enter, so Quit cannot have it.'],
  ['up', 0, 'F10', 'Menus need ↑, so Quit cannot have it.'],
  ['up', 0, 'Tab', 'That key belongs to the system.'],
])('%s slot %i refuses %s', ([action, slot, code, refusal]) => {
  expect(rebind({}, action, slot, code)).toEqual({ refusal });
});

test('no series of changes gives a key two actions or an action no key', () => {
  const change = fc.tuple(
    fc.constantFrom(...KEY_ACTION_NAMES),
    fc.nat(1),
    fc.constantFrom('KeyW', 'KeyP', 'KeyJ', 'F1', 'F10', 'Space', 'ArrowUp', undefined),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
      const keys = changes.reduce(
        (now, [action, slot, code]) => (code ? rebind : unbind)(now, action, slot, code).keys ?? now,
        {},
      );
      const lists = KEY_ACTION_NAMES.map((action) => keysOf(keys, action));
      expect(lists.every(({ length }) => length > 0)).toBe(true);
      expect(new Set(lists.flat()).size).toBe(lists.flat().length);
    }),
    { seed: 1 },
  );
});

test('a key can be removed unless it is the only one', () => {
  expect(unbind({}, 'up', 0)).toEqual({ keys: { up: ['KeyW'] } });
  expect(unbind({}, 'hint', 1)).toEqual({ keys: {} });
  expect(unbind({}, 'hint', 0)).toEqual({ refusal: 'H is the only key for Hint.' });
});

test('names list first keys before second ones', () => {
  const keys = { hint: ['KeyH', 'NumpadAdd'], pause: ['PageUp', 'Slash'] };
  expect(keyNames(keys, 'hint', 'quit', 'pause')).toEqual(['H', 'F10', 'PgUp', 'Num +', '/']);
});

test('a key that the player has given away is not taken by an action that comes with it', () => {
  const keys = { rewind: ['ShiftLeft'] };
  expect([actionOf(keys, 'ShiftLeft'), keysOf(keys, 'snap')]).toEqual(['rewind', ['ShiftRight']]);
});
