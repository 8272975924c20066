import type { Settings } from '../../shared/saves/settings.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';
import { keyLabel } from './key-names.ts';
import { isMac } from './layout.ts';

/** The names are stored in settings.json. `everywhere` ones also work in menus. */
const KEY_ACTIONS = {
  up: { label: phrase('Up'), keys: ['ArrowUp', 'KeyW'] },
  down: { label: phrase('Down'), keys: ['ArrowDown', 'KeyS'] },
  left: { label: phrase('Left'), keys: ['ArrowLeft', 'KeyA'] },
  right: { label: phrase('Right'), keys: ['ArrowRight', 'KeyD'] },
  snap: { label: phrase('Snap (hold)'), keys: ['ShiftLeft', 'ShiftRight'] },
  wholeCave: { label: phrase('Whole cave'), keys: ['KeyM'] },
  rewind: { label: phrase('Rewind, undo'), keys: ['Backspace'] },
  hint: { label: phrase('Hint'), keys: ['KeyH'] },
  giveUp: { label: phrase('Give up'), keys: ['Escape'] },
  changeLevel: { label: phrase('Change level'), keys: ['Space'] },
  pause: { label: phrase('Pause menu'), keys: ['KeyP'] },
  manual: { label: phrase('Help'), keys: ['F1'] },
  music: { label: phrase('Music'), keys: ['F6'], everywhere: true },
  effects: { label: phrase('Effects'), keys: ['F7'], everywhere: true },
  nextTrack: { label: phrase('Next track'), keys: ['F8'], everywhere: true },
  quit: { label: phrase('Quit'), keys: ['F10'], everywhere: true },
  fullScreen: { label: phrase('Full screen'), keys: ['F11'], everywhere: true },
};

export type KeyAction = keyof typeof KEY_ACTIONS;
/** `previous` and `next` are the gamepad's shoulder buttons. */
export type Action = KeyAction | 'previous' | 'next';
type Rebound = Settings['keys'];

export const KEY_ACTION_NAMES = Object.keys(KEY_ACTIONS) as KeyAction[];

/** These cannot be rebound, so that no choice of keys locks the player out of the menus. */
export const MENU_KEYS: Readonly<Record<string, 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'back',
};

export function actionLabel(action: KeyAction): string {
  return t<string>(KEY_ACTIONS[action].label);
}

export function worksEverywhere(action: Action | undefined): boolean {
  return KEY_ACTION_NAMES.some((name) => name === action && 'everywhere' in KEY_ACTIONS[name]);
}

/** A default key is dropped if the player has bound it to another action. */
export function keysOf(rebound: Rebound, action: KeyAction): string[] {
  const isFree = (code: string): boolean => !KEY_ACTION_NAMES.some((other) => rebound[other]?.includes(code));
  return rebound[action] ?? KEY_ACTIONS[action].keys.filter(isFree);
}

export function actionOf(rebound: Rebound, code: string): KeyAction | undefined {
  return KEY_ACTION_NAMES.find((action) => keysOf(rebound, action).includes(code));
}

/** A Mac's menus have keys for these, while F10 and F11 belong to its system. */
const MAC_MENU_KEYS: Partial<Record<KeyAction, string>> = { quit: '⌘Q', fullScreen: '⌃⌘F' };

function namesOf(rebound: Rebound, action: KeyAction): string[] {
  const inMenu = isMac() && !rebound[action] && MAC_MENU_KEYS[action];
  return inMenu ? [inMenu] : keysOf(rebound, action).map(keyLabel);
}

/** Every key of these actions: the first of each, and then the second of each. */
export function keyNames(rebound: Rebound, ...actions: KeyAction[]): string[] {
  const lists = actions.map((action) => namesOf(rebound, action));
  return [...lists.map(([first]) => first ?? ''), ...lists.flatMap((list) => list.slice(1))];
}

/** Every key of an action that goes with another key. Either Shift is just Shift. */
export function heldKeyNames(rebound: Rebound, action: KeyAction): string[] {
  const codes = keysOf(rebound, action);
  return codes.length > 1 && codes.every((code) => code.startsWith('Shift')) ? [t('Shift')] : codes.map(keyLabel);
}

type Rebinding = { refusal: string } | { keys: Rebound; takenFrom?: KeyAction };

/** Puts `code` in a slot. An action that had it gets the slot's old key in exchange, and never ends up with none. */
export function rebind(rebound: Rebound, action: KeyAction, slot: number, code: string): Rebinding {
  if (/^(Tab$|Control|Alt|Meta|$)/.test(code)) return { refusal: t('That key belongs to the system.') };
  const own = [...keysOf(rebound, action)];
  const freed = own[slot];
  const holder = actionOf(rebound, code);
  if (holder === action) return { keys: rebound };
  own[Math.min(slot, own.length)] = code;
  const keys = { ...rebound, [action]: own };
  if (holder) keys[holder] = keysOf(rebound, holder).flatMap((key) => (key === code ? (freed ?? []) : key));
  for (const name of holder ? [action, holder] : [action]) {
    if (keys[name].length === 0) return onlyKey(code, name);
    const menuKey = keys[name].find((key) => MENU_KEYS[key]);
    if (menuKey && worksEverywhere(name)) {
      return {
        refusal: t('Menus need {key}, so {action} cannot have it.', {
          key: keyLabel(menuKey),
          action: actionLabel(name),
        }),
      };
    }
  }
  return { keys, takenFrom: holder };
}

/** Empties a slot, unless it holds the action's only key. */
export function unbind(rebound: Rebound, action: KeyAction, slot: number): Rebinding {
  const own = keysOf(rebound, action);
  if (slot >= own.length) return { keys: rebound };
  return own.length === 1 ? onlyKey(own[0], action) : { keys: { ...rebound, [action]: own.toSpliced(slot, 1) } };
}

function onlyKey(code: string, action: KeyAction): Rebinding {
  return { refusal: t('{key} is the only key for {action}.', { key: keyLabel(code), action: actionLabel(action) }) };
}
