// What a player picks up, and what it opens.
import { phrase } from '../../../words/phrase.ts';
import { BLAST_PROOF, form, NO_TRAITS, only, type Row, thing } from './row.ts';

export const KEY_SHAPES = [
  phrase('round // of a key or a door'),
  phrase('square // of a key or a door'),
  phrase('triangular // of a key or a door'),
];
export const KEY_TEXTURES = ['RoundKey', 'SquareKey', 'TriangleKey'] as const;
const DOOR_TEXTURES = ['RoundDoor', 'SquareDoor', 'TriangleDoor'] as const;

export const ITEMS = {
  key: {
    title: phrase('Key // that opens a door'),
    help: phrase('It opens one door of its own shape and colour.'),
    turn: 'none',
    traits: NO_TRAITS,
    look: (phase) => thing(KEY_TEXTURES[phase]),
    forms: KEY_SHAPES.map((note, index) => form('āĂă'[index], `KEY${index + 1}`, { note })),
  },
  door: {
    title: phrase('Door'),
    help: phrase('It takes a key of its own shape and colour, and uses it up.'),
    turn: 'none',
    traits: NO_TRAITS,
    look: (phase) => thing(DOOR_TEXTURES[phase]),
    forms: KEY_SHAPES.map((note, index) => form('ĄąĆ'[index], `DOOR${index + 1}`, { note })),
  },
  diamondKey: {
    title: phrase('Heart key'),
    help: phrase('It frees every caged heart at once.'),
    turn: 'none',
    traits: NO_TRAITS,
    look: thing('HeartKey'),
    forms: only("'", 'DIAMONDRELEASEKEY'),
  },
  trappedDiamond: {
    title: phrase('Caged heart'),
    help: phrase('Find the heart key to free it.'),
    turn: 'trappedDiamond',
    traits: BLAST_PROOF,
    look: thing('TrappedHeart'),
    forms: only('$', 'TRAPPEDDIAMOND', { next: 'd' }),
  },
  clock: {
    title: phrase('Clock'),
    help: phrase('Take it for more time.'),
    turn: 'none',
    traits: NO_TRAITS,
    makes: ['dirt'],
    look: thing('Clock'),
    forms: only('t', 'CLOCK'),
  },
  sweet: {
    title: phrase('Sweet'),
    help: phrase('Eat it, and stones are easy to push.'),
    turn: 'none',
    traits: NO_TRAITS,
    look: thing('Sweet'),
    forms: only('y', 'SWEET'),
  },
  skeleton: {
    title: phrase('Skeleton'),
    help: phrase('Collect skeletons to pay for a pot.'),
    turn: 'none',
    traits: NO_TRAITS,
    look: thing('Skeleton'),
    forms: only('}', 'SKELETON'),
  },
  bomb: {
    title: phrase('Bomb'),
    help: phrase('Pick it up. Hold the snap key and press a direction to lay it, then run.'),
    turn: 'none',
    traits: NO_TRAITS,
    makes: ['bombPlayer'],
    look: thing('Bomb'),
    forms: only('!', 'BOMB'),
  },
  launcher: {
    title: phrase('Rocket launcher'),
    help: phrase('Pick it up. Hold the snap key and press a direction to shoot.'),
    turn: 'none',
    traits: NO_TRAITS,
    makes: ['launcherPlayer'],
    look: thing('Launcher'),
    forms: only('Ō', 'ROCKET_LAUNCHER'),
  },
  hammer: {
    title: phrase('Hammer'),
    help: phrase('With it, snap left or right at a gap to break the brick under that gap.'),
    turn: 'none',
    traits: NO_TRAITS,
    makes: ['hammeringPlayer', 'workingHammer', 'brick'],
    look: thing('Hammer'),
    forms: only('ł', 'PNEUMATIC_HAMMER'),
  },
} as const satisfies Record<string, Row>;
