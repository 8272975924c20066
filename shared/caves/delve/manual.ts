// What players are told of the elements: in general, for one cave, and on first meeting one.
import { phrase } from '../../words/phrase.ts';
import type { Introduction, LevelManual, ManualEntry } from '../engine.ts';
import { castOf, drawnChars } from './cast.ts';
import { type CaveDefinition, type Settings, settingsAt } from './cave-definition.ts';
import { cellsOfKind, elementOf, elementOfChar, KINDS, type Kind } from './elements.ts';
import type { Game } from './game.ts';
import { looksIn } from './looks.ts';
import { CREATURES } from './table/creatures.ts';
import { FLEETING } from './table/fleeting.ts';
import { ITEMS } from './table/items.ts';
import { MACHINES } from './table/machines.ts';
import { helpIn, twistsOf } from './twists.ts';

/** Every player knows these, so they come last and are never introduced. */
const FAMILIAR: readonly Kind[] = ['diamond', 'closedExit', 'boulder', 'dirt', 'brick', 'steel'];
/** These speak for themselves, or another entry covers them. */
const UNLISTED = new Set<string>([
  ...Object.keys(FLEETING),
  'space',
  'inbox',
  'openExit',
  'player',
  'playerBirth',
  'hammeringPlayer',
  'stirringPlayer',
  'pennedCow',
  'gravestone',
]);
/** The manual covers these under the weapon, but a player who has just picked it up needs telling. */
const ARMED: readonly Kind[] = ['bombPlayer', 'launcherPlayer'];
const WORKED_BY_SNAP: readonly Kind[] = ['box', 'bomb', 'launcher', 'hammer', ...ARMED];
/** Creatures and things to use come before the scenery. */
const UNFAMILIAR = (Object.keys({ ...CREATURES, ...ITEMS, ...MACHINES, ...KINDS }) as Kind[]).filter(
  (kind) => !UNLISTED.has(kind) && !FAMILIAR.includes(kind) && !ARMED.includes(kind),
);
/** In cells, across or down. */
const MEETING_DISTANCE = 4;

/** For a player who is in no cave. */
export const MANUAL: readonly ManualEntry[] = [
  {
    textures: ['Heart', 'ExitOpen'],
    title: phrase('Hearts and the exit'),
    text: phrase('Collect enough hearts and get out in time. A shut or hidden exit looks like steel.'),
  },
  ...(['boulder', 'firefly', 'butterfly', 'amoeba', 'magicWall', 'slime'] as const).map((kind) => entryOf(kind)),
  {
    textures: ['Wall', 'SolidWall'],
    title: phrase('Brick and steel'),
    text: phrase('Blasts break only brick. Some brick grows into any gap beside it.'),
  },
  entryOf('doll'),
];

export function manualOf(cave: CaveDefinition, difficulty = 1): LevelManual {
  const [cast, settings] = [castOf(cave), settingsAt(cave, difficulty)];
  const drawn = new Set([...drawnChars(cave)].map((char) => elementOfChar(char).kind));
  // What is there from the start comes before what may only turn up later.
  const listed = [
    ...UNFAMILIAR.filter((kind) => drawn.has(kind)),
    ...UNFAMILIAR.filter((kind) => !drawn.has(kind)),
    ...FAMILIAR,
  ];
  const entries = listed.filter((kind) => cast.has(kind)).map((kind) => entryOf(kind, settings));
  return { twists: twistsOf(settings, cast), entries };
}

function entryOf(kind: Kind, settings?: Settings): ManualEntry {
  const { title, help } = KINDS[kind];
  return { textures: picturesOf(kind), title, ...((settings && helpIn(kind, settings)) ?? { text: help }) };
}

function picturesOf(kind: Kind): ManualEntry['textures'] {
  if (kind === 'magicWall') return ['MagicWall'];
  if (kind === 'closedExit') return ['SolidWall', 'ExitOpen'];
  const { texture, holds } = elementOf(cellsOfKind(kind)[0]).look;
  return [holds ?? texture];
}

/** Of what can be seen near the hero. Nothing that is in disguise gives itself away. */
export function introductionsIn(game: Game): Introduction[] {
  const { setup, cells, focus } = game;
  const [left, top, right, bottom] = setup.visible;
  const [x, y] = [focus % setup.width, Math.floor(focus / setup.width)];
  const looks = looksIn(game);
  const distances = new Map<Kind, number>();
  for (let row = Math.max(top, y - MEETING_DISTANCE); row <= Math.min(bottom, y + MEETING_DISTANCE); row++) {
    for (let column = Math.max(left, x - MEETING_DISTANCE); column <= Math.min(right, x + MEETING_DISTANCE); column++) {
      const { cell, kind, look, forms, isDisguised } = elementOf(cells[row * setup.width + column]);
      const isHidden = isDisguised && looks[cell] === elementOf(forms[0]).look;
      const isRedrawn = !KINDS[kind].lookNow && looks[cell] !== look;
      if (isHidden || isRedrawn || UNLISTED.has(kind) || FAMILIAR.includes(kind)) continue;
      distances.set(kind, Math.min(distances.get(kind) ?? Infinity, Math.abs(column - x) + Math.abs(row - y)));
    }
  }
  return [...distances]
    .sort(([, one], [, other]) => one - other)
    .map(([kind]) => ({ ...entryOf(kind, setup), id: kind, needsSnap: WORKED_BY_SNAP.includes(kind) }));
}
