// The elements as the editor's blocks.
import { phrase } from '../../../words/phrase.ts';
import type { CellAppearance } from '../../appearance.ts';
import type { Block } from '../../editing/level-editor.ts';
import { ELEMENTS, type Element, type ElementName, FALLING, GROUPS, mirrorImageOf } from '../elements.ts';

/** In the order of the toolbar. */
const EVERYDAY: readonly ElementName[] = [
  ...(['SPACE', 'DIRT', 'WALL', 'STEELWALL', 'BOULDER', 'DIAMOND', 'INBOX', 'OUTBOX'] as const),
  ...(['FIREFLYl', 'BUTTERFLYd', 'AMOEBA', 'MAGICWALL'] as const),
];

/** By direction. */
const FACINGS = [phrase('facing left'), phrase('facing up'), phrase('facing right'), phrase('facing down')];
const ARROWS = '←↑→↓';

/** Play disguises these, but whoever makes the cave has to tell them apart. */
const REVEALED: Partial<Record<ElementName, { texture?: CellAppearance['texture']; badge?: string }>> = {
  OUTBOX: { texture: 'Exit' },
  HIDDENOUTBOX: { texture: 'Exit', badge: '?' },
  HIDDENOUTBOXopen: { texture: 'ExitOpen', badge: '?' },
  MAGICWALL: { texture: 'MagicWall' },
  HEXPANDINGWALL: { badge: '↔' },
  VEXPANDINGWALL: { badge: '↕' },
  EXPANDINGWALL: { badge: '+' },
  HEXPANDINGSTEELWALL: { badge: '↔' },
  VEXPANDINGSTEELWALL: { badge: '↕' },
  EXPANDINGSTEELWALL: { badge: '+' },
  FALLINGWALL: { badge: '!' },
  WALLED_DIAMOND: { badge: '♥' },
  WALLED_KEY1: { badge: '●' },
  WALLED_KEY2: { badge: '■' },
  WALLED_KEY3: { badge: '▲' },
  WAITINGBOULDER: { badge: 'z' },
  NITROtriggered: { badge: '!' },
  TIMEPENALTY: { badge: '!' },
  GUYBOMB: { badge: '●' },
  GUYROCKETLAUNCER: { badge: '▲' },
  GUYSTIRRING: { badge: '~' },
  UNKNOWN: { badge: '?' },
  NONE: { badge: '×' },
};

function blockOf(element: Element): Block {
  const { char, name, title, help, note, facing, stage, kind, traits, look } = element;
  const { texture, badge } = REVEALED[name] ?? {};
  const isTurned = kind === 'belt' || kind === 'biter' || kind === 'rocket';
  const arrow = facing === undefined || isTurned ? undefined : ARROWS[facing];
  return {
    char,
    name: title,
    variant: note ?? (facing === undefined ? stage : FACINGS[facing]),
    help,
    group: (stage ? GROUPS.at(-1) : GROUPS.find(({ kinds }) => kinds.includes(kind)))?.title,
    isEveryday: EVERYDAY.includes(name),
    look: texture ? { texture, layer: texture === 'MagicWall' ? 'cover' : 'exit' } : look,
    badge: badge ?? arrow ?? (traits & FALLING ? '↓' : stage?.toString()),
    mirrored: mirrorImageOf(element).char,
    flipped: mirrorImageOf(element, true).char,
    role: name === 'INBOX' ? 'hero' : kind === 'diamond' || kind === 'flyingDiamond' ? 'heart' : undefined,
  };
}

/** The stages of things are seldom drawn, so they go with the last group. */
function rankOf({ name, stage }: Element): number {
  return EVERYDAY.includes(name) ? EVERYDAY.indexOf(name) : EVERYDAY.length + (stage ? 1 : 0);
}

export const BLOCKS: readonly Block[] = [...ELEMENTS].sort((a, b) => rankOf(a) - rankOf(b)).map(blockOf);
