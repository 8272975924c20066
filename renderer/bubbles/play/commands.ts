import type { Deal } from '../../../shared/bubbles/numbered.ts';
import type { Settings } from '../../../shared/saves/settings.ts';
import { actionOf } from '../../input/bindings.ts';
import { keyLabel } from '../../input/key-names.ts';
import { chordOf } from '../../input/layout.ts';
import { isLetter } from '../../input/letter-keys.ts';
import type { Press } from '../../input/press.ts';

/** Keys that only this game uses. Each stops working if the player binds it to something else. */
const OWN_KEYS = { redo: 'KeyR', newGame: 'KeyN', choose: 'KeyG' } as const;

type OwnCommand = keyof typeof OWN_KEYS;
export type GameCommand = OwnCommand | 'undo' | 'hint' | 'pause' | 'manual';

const CHORDS: Record<string, GameCommand | undefined> = { z: 'undo', 'shift+z': 'redo', y: 'redo' };

/** What the menus may ask of the game behind them. */
export interface GameControls {
  readonly deal: Deal;
  /** Also closes every menu. */
  start(deal: Deal): void;
  /** As `start`, but a game that was left half played on this board goes on. */
  goOnWith(deal: Deal): void;
  /** Another of the same kind. */
  startNext(): void;
  undo(): void;
  hint(): void;
  close(): void;
}

export function commandOf(press: Press): GameCommand | undefined {
  const { action, code, key } = press;
  const chord = key && chordOf(key);
  if (chord) return CHORDS[chord];
  if (action === 'rewind' || action === 'previous' || isLetter(press, 'z')) return key?.shiftKey ? 'redo' : 'undo';
  if (action === 'next') return 'redo';
  if (action === 'hint' || action === 'pause' || action === 'manual') return action;
  if (action || key?.altKey) return undefined;
  return (Object.keys(OWN_KEYS) as OwnCommand[]).find((command) => OWN_KEYS[command] === code);
}

/** Empty if the key has been given to something else. */
export function ownKey({ keys }: Settings, command: OwnCommand): string {
  return actionOf(keys, OWN_KEYS[command]) ? '' : keyLabel(OWN_KEYS[command]);
}
