// A few games changed their program as well as their caves. Their files are known by subtype, length and checksum.
import type { Properties } from './record.ts';

export interface FixUp {
  /** Boulder Dash codes that stand for other elements. */
  codes?: Record<number, string | undefined>;
  everyCave?: Properties;
  /** By a cave's place from 1, or by its name in quotes. */
  caves?: Record<string, Properties | undefined>;
}

const FIX_UPS: Record<string, FixUp | undefined> = {
  // Crazy Dream 1
  'PLC 10240 bdec': { everyCave: { DiagonalMovement: true } },
  // Masters Boulder Dash
  'BD1 1241 926f': { caves: { 2: { HatchingTime: 3 } } },
  // Deluxe Caves 1
  'BD1 1634 f725': { codes: { 42: 'WALLNONSLOPED' } },
  // Deluxe Caves 3
  'BD1 1452 b4a6': {
    codes: { 24: 'GLUEDDIRT', 25: 'GLUEDDIAMOND', 26: 'GLUEDBOULDER', 42: 'WALLNONSLOPED' },
    everyCave: { DiagonalMovement: true, SnapEffect: 'EXPLOSION1' },
    caves: {
      7: { 'Effect=BOULDERbouncingeffect': 'BUTTERFLYl', 'Effect=DIAMONDfallingeffect': 'EXPLOSION3' },
      14: { 'Effect=BOULDERbouncingeffect': 'FIREFLYl' },
      19: { 'Effect=DIAMONDbouncingeffect': 'BOULDER' },
    },
  },
  // Crazy Dream 7
  'CD7 3759 16b5': { caves: { '"Crazy maze"': { SkeletonsForPot: 0 } } },
};

export function fixUpFor(subtype: string, body: Uint8Array): FixUp {
  let [low, high] = [1, 0];
  for (const byte of body) {
    low = (low + byte) % 251;
    high = (high + low) % 251;
  }
  return FIX_UPS[`${subtype} ${body.length} ${(256 * high + low).toString(16)}`] ?? {};
}
