import type { EffectName } from '../../../shared/asset-names.ts';
import type { Happening } from '../../../shared/caves/looks.ts';
import type { Effects } from '../../audio/effects.ts';
import type { Snapshot } from './snapshot.ts';

const SOUNDS: Record<Happening, EffectName> = {
  dug: 'Dig',
  collected: 'Heart',
  pushed: 'Push',
  landed: 'Stone',
  crushed: 'Stone',
  lit: 'Fuse',
  exploded: 'Bomb',
  enteredTunnel: 'Tunnel',
  opened: 'Open',
  won: 'Exit',
};

/** Each effect sounds once a tick at most, from the side of the board where it happened. */
export function playSounds(effects: Pick<Effects, 'play'>, { board, events, justLost }: Snapshot): void {
  const columns = new Map<EffectName, number>();
  for (const event of events) if (event.type !== 'moved') columns.set(SOUNDS[event.type], event.at.column);
  for (const [name, column] of columns) effects.play(name, { pan: column / Math.max(1, board.columns - 1) - 0.5 });
  if (justLost) effects.play('Lose');
}
