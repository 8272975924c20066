import type { Settings } from '../../../shared/saves/settings.ts';
import { actionOf, keyLabel } from '../../input/bindings.ts';
import type { Press } from '../../input/press.ts';

/** Keys of this game alone. Each gives way if the player binds it to something else. */
const OWN_KEYS = { redo: 'KeyR', newGame: 'KeyN', choose: 'KeyG' } as const;

type OwnOrder = keyof typeof OWN_KEYS;
export type Order = OwnOrder | 'undo' | 'hint' | 'pause' | 'manual';

export function orderOf({ action, code, key }: Press): Order | undefined {
  if (key && (key.ctrlKey || key.metaKey)) {
    // By the letter, which is not in the same place on every keyboard.
    const letter = key.key.toLowerCase();
    if (letter === 'z') return key.shiftKey ? 'redo' : 'undo';
    return letter === 'y' ? 'redo' : undefined;
  }
  if (action === 'rewind' || action === 'previous') return key?.shiftKey ? 'redo' : 'undo';
  if (action === 'next') return 'redo';
  if (action === 'hint' || action === 'pause' || action === 'manual') return action;
  if (action || key?.altKey) return undefined;
  return (Object.keys(OWN_KEYS) as OwnOrder[]).find((order) => OWN_KEYS[order] === code);
}

/** Empty if the key has been given to something else. */
export function ownKey({ keys }: Settings, order: OwnOrder): string {
  return actionOf(keys, OWN_KEYS[order]) ? '' : keyLabel(OWN_KEYS[order]);
}
