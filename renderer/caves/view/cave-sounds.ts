import type { EffectName } from '../../../shared/asset-names.ts';
import type { Happening } from '../../../shared/caves/appearance.ts';
import type { Effects } from '../../audio/effects.ts';
import { clamp, isInSight, sightOf } from './camera.ts';
import type { Snapshot } from './snapshot.ts';

const SOUNDS: Record<Happening, EffectName | undefined> = {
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
  hatched: 'Hatch',
  snapped: undefined,
  strained: undefined,
  seeped: 'Slime',
  converted: 'MagicWall',
  grew: 'GrowingWall',
  spread: 'Amoeba',
  transformed: 'Transform',
  penalised: 'Voodoo',
  timeRunningOut: 'TimeLow',
  tookKey: 'TakeKey',
  tookClock: 'TakeClock',
  tookItem: 'TakeItem',
  unlocked: 'Unlock',
  pushedBox: 'PushBox',
  switched: 'ThrowSwitch',
  stirred: 'Stir',
  hammered: 'Hammering',
  launched: 'RocketLaunch',
  teleported: 'Teleport',
  corroded: 'AcidSpread',
  flowed: 'WaterFlow',
  burned: 'LavaSink',
  bitten: 'Bite',
  cracked: 'NutCrack',
  popped: 'BladderPop',
  haunted: 'GhostBlast',
  replicated: 'Replicate',
  gravityChanged: 'GravityTurn',
  fliesReversed: 'FliesTurn',
};
/** These never stop in a busy cave, so they are heard only up to this many cells beyond the picture. */
const FAINT: readonly Happening[] = [
  'landed',
  'seeped',
  'grew',
  'spread',
  'corroded',
  'flowed',
  'burned',
  'bitten',
  'replicated',
];
const EARSHOT = 3;

/** Each effect sounds once a tick at most, from the side of the picture where it happened. */
export function playSounds(effects: Pick<Effects, 'play'>, snapshot: Snapshot, sight = sightOf(snapshot.board)): void {
  const columns = new Map<EffectName, number>();
  for (const event of snapshot.events) {
    if (event.type === 'moved' || (FAINT.includes(event.type) && !isInSight(sight, event.at, EARSHOT))) continue;
    const name = SOUNDS[event.type];
    if (name) columns.set(name, event.at.column - sight.left);
  }
  for (const [name, column] of columns)
    effects.play(name, { pan: clamp(column / Math.max(1, sight.columns - 1), 0, 1) - 0.5 });
  if (snapshot.justLost) effects.play('Lose');
}
