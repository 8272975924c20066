import type { EffectName } from '../../../shared/asset-names.ts';
import { blockOf, EXIT } from '../../../shared/caves/blocks.ts';
import type { CaveEvent } from '../../../shared/caves/events.ts';
import { COLUMNS, columnOf, PLACES } from '../../../shared/caves/grid.ts';
import type { Effects } from '../../audio/effects.ts';
import type { Moment } from '../play/timeline.ts';

const SOUNDS: Record<Exclude<CaveEvent['type'], 'moved'>, EffectName> = {
  dug: 'Dig',
  collected: 'Heart',
  pushed: 'Push',
  landed: 'Stone',
  crushed: 'Stone',
  lit: 'Fuse',
  exploded: 'Bomb',
  enteredTunnel: 'Tunnel',
  won: 'Exit',
};

/** Each effect sounds once a tick at most, from the side of the board where it happened. */
export function playSounds(effects: Effects, { rules, cave, before, events }: Moment): void {
  const places = new Map<EffectName, number>();
  for (const event of events) if (event.type !== 'moved') places.set(SOUNDS[event.type], event.at);
  if (cave.heartsLeft === 0) {
    const exit = PLACES.find((place) => blockOf(cave.cells[place]) === EXIT);
    if (exit !== undefined && rules.isExitOpen(cave, exit) && !rules.isExitOpen(before, exit)) places.set('Open', exit);
  }
  for (const [name, place] of places) effects.play(name, { pan: columnOf(place) / (COLUMNS - 1) - 0.5 });
  if (cave.outcome === 'lost' && before.outcome === 'playing') effects.play('Lose');
}
