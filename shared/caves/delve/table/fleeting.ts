// What lasts only a few ticks.
import { phrase } from '../../../words/phrase.ts';
import type { CellAppearance } from '../../appearance.ts';
import { LEFT, RIGHT } from '../grid.ts';
import {
  CAN_BE_FRESH,
  facings,
  fixture,
  form,
  HEART_LOOK,
  NO_TRAITS,
  pointing,
  ROUND,
  type Row,
  STEEL_LOOK,
  STONE_LOOK,
  stages,
  thing,
} from './row.ts';

/** Only the first stage can be fresh. */
const FIRST = { traits: CAN_BE_FRESH };

function blast(leaves?: CellAppearance, texture: 'Boom' | 'GhostBlast' = 'Boom'): Row['look'] {
  return (ticks, count) => ({ texture, layer: 'blast', age: { ticks, count }, leaves });
}

export const FLEETING = {
  explosion: {
    title: phrase('Explosion'),
    help: phrase('It blocks the way until it clears.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(),
    forms: stages('12345', 'EXPLOSION', { becomes: 'explosionLeaves' }, FIRST).map((stage) =>
      stage.char === '3' ? { ...stage, becomes: 'explosionMidway' as const } : stage,
    ),
  },
  diamondBirth: {
    title: phrase('Forming heart'),
    help: phrase('It is a heart in a moment.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(HEART_LOOK),
    forms: stages('67890', 'DIAMONDBIRTH', { becomes: 'diamondBirthLeaves' }, FIRST),
  },
  boulderBirth: {
    title: phrase('Forming stone'),
    help: phrase('It is a stone in a moment.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(STONE_LOOK),
    forms: stages('ijkl', 'BOULDERBIRTH', { next: 'r' }, FIRST),
  },
  steelBirth: {
    title: phrase('Forming steel'),
    help: phrase('It is steel in a moment.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(STEEL_LOOK),
    forms: stages('IJKL', 'STEELWALLBIRTH', { next: 'W' }, FIRST),
  },
  clockBirth: {
    title: phrase('Forming clock'),
    help: phrase('It is a clock in a moment.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(thing('Clock')),
    forms: stages('ÔÕÖØ', 'CLOCKBIRTH', { next: 't' }, FIRST),
  },
  nutCrack: {
    title: phrase('Cracking nut'),
    help: phrase('It is a heart in a moment.'),
    turn: 'stage',
    traits: ROUND,
    load: 280,
    look: (ticks, count) => ({ ...thing('Nut'), prefers: ['NutCrack'], age: { ticks, count } }),
    forms: stages('ēĔĕĖ', 'NUTCRACK', { next: 'd' }, FIRST),
  },
  litBomb: {
    title: phrase('Lit bomb'),
    help: phrase('It blows up its own cell and the four beside it, and leaves brick.'),
    turn: 'stage',
    traits: NO_TRAITS,
    makes: ['bombExplosion'],
    look: (ticks, count) => ({ ...thing('Bomb', 'flashes'), prefers: ['BombFuse'], age: { ticks, count } }),
    forms: stages('ÀÁÂÃÄÅÆ', 'IGNITEDBOMB', { turn: 'bomb' }),
  },
  bombExplosion: {
    title: phrase('Bomb blast'),
    help: phrase('It leaves brick.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(),
    forms: stages('ÇÈÉÊ', 'BOMBEXPLOSION', { becomes: 'bombLeaves' }, FIRST),
  },
  ghostExplosion: {
    title: phrase('Ghost blast'),
    help: phrase('It may leave almost anything.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(undefined, 'GhostBlast'),
    forms: stages('ÙÚÛÜ', 'GHOSTEXPLOSION', { turn: 'ghostRemains' }, FIRST),
  },
  nitroExplosion: {
    title: phrase('Nitro blast'),
    help: phrase('It blocks the way until it clears.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(),
    forms: stages('ĚěĜĝ', 'NITROEXPLOSION', { becomes: 'nitroLeaves' }, FIRST),
  },
  amoebaExplosion: {
    title: phrase('Amoeba blast'),
    help: phrase('It blocks the way until it clears.'),
    turn: 'stage',
    traits: NO_TRAITS,
    load: 280,
    look: blast(),
    forms: stages('ćĈĉĊ', 'AMOEBA2EXPLOSION', { becomes: 'amoebaExplosionLeaves' }, FIRST),
  },
  rocket: {
    title: phrase('Rocket'),
    help: phrase('It flies straight on, and explodes at whatever it meets.'),
    turn: 'rocket',
    traits: CAN_BE_FRESH,
    load: 40,
    makes: ['explosion'],
    look: pointing('Rocket'),
    forms: facings('ŎŏŐő', 'ROCKET'),
  },
  workingHammer: {
    title: phrase('Working hammer'),
    help: phrase('It breaks the brick under it.'),
    turn: 'workingHammer',
    traits: NO_TRAITS,
    look: (phase) => ({ ...fixture('Hammer', 'HammerActive'), mirrored: phase === 0 }),
    forms: [form('Ņ', 'HAMMERACTIVEl', { facing: LEFT }), form('ņ', 'HAMMERACTIVEr', { facing: RIGHT })],
  },
} as const satisfies Record<string, Row>;
