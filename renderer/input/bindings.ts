import type { Settings } from '../../shared/saves/settings.ts';

/** The names are stored in settings.json. `everywhere` ones also work in menus. */
const KEY_ACTIONS = {
  up: { label: 'Up', keys: ['ArrowUp', 'KeyW'] },
  down: { label: 'Down', keys: ['ArrowDown', 'KeyS'] },
  left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Right', keys: ['ArrowRight', 'KeyD'] },
  rewind: { label: 'Rewind, undo', keys: ['Backspace'] },
  hint: { label: 'Hint', keys: ['KeyH'] },
  giveUp: { label: 'Give up', keys: ['Escape'] },
  changeLevel: { label: 'Change level', keys: ['Space'] },
  pause: { label: 'Pause menu', keys: ['KeyP'] },
  manual: { label: 'Help', keys: ['F1'] },
  music: { label: 'Music', keys: ['F6'], everywhere: true },
  effects: { label: 'Effects', keys: ['F7'], everywhere: true },
  nextTrack: { label: 'Next track', keys: ['F8'], everywhere: true },
  quit: { label: 'Quit', keys: ['F10'], everywhere: true },
  fullScreen: { label: 'Full screen', keys: ['F11'], everywhere: true },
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
  return KEY_ACTIONS[action].label;
}

export function worksEverywhere(action: Action | undefined): boolean {
  return KEY_ACTION_NAMES.some((name) => name === action && 'everywhere' in KEY_ACTIONS[name]);
}

export function keysOf(rebound: Rebound, action: KeyAction): string[] {
  return rebound[action] ?? KEY_ACTIONS[action].keys;
}

export function actionOf(rebound: Rebound, code: string): KeyAction | undefined {
  return KEY_ACTION_NAMES.find((action) => keysOf(rebound, action).includes(code));
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

export function keyLabel(code: string): string {
  return KEY_LABELS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

type Rebinding = { refusal: string } | { keys: Rebound; takenFrom?: KeyAction };

/** Puts `code` in a slot. An action that had it gets the slot's old key in exchange, and never ends up with none. */
export function rebind(rebound: Rebound, action: KeyAction, slot: number, code: string): Rebinding {
  if (/^(Tab$|Control|Alt|Meta|$)/.test(code)) return { refusal: 'That key belongs to the system.' };
  const own = [...keysOf(rebound, action)];
  const freed = own[slot];
  const holder = actionOf(rebound, code);
  if (holder === action) return { keys: rebound };
  own[Math.min(slot, own.length)] = code;
  const keys = { ...rebound, [action]: own };
  if (holder) keys[holder] = keysOf(rebound, holder).flatMap((key) => (key === code ? (freed ?? []) : key));
  for (const name of holder ? [action, holder] : [action]) {
    if (keys[name].length === 0) return { refusal: `${keyLabel(code)} is the only key for ${actionLabel(name)}.` };
    const menuKey = keys[name].find((key) => MENU_KEYS[key]);
    if (menuKey && worksEverywhere(name)) {
      return { refusal: `Menus need ${keyLabel(menuKey)}, so ${actionLabel(name)} cannot have it.` };
    }
  }
  return { keys, takenFrom: holder };
}
