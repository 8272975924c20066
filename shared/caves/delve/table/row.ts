// What a row of the element table holds, and shorthands for writing one. A row is a kind of thing, and each of its forms
// (a facing, a stage, resting or falling) is an element.
import type { RequiredTexture, TextureName } from '../../../asset-names.ts';
import { type Phrase, phrase } from '../../../words/phrase.ts';
import type { CellAppearance } from '../../appearance.ts';
import type { SettingOf } from '../cave-definition.ts';
import type { Game } from '../game.ts';
import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from '../grid.ts';

export const NO_TRAITS = 0;
/** Weights roll off the sides on which a thing slopes. The bit for a side is `1 << direction`. */
export const ROUND = 15;
/** Things move into it. */
export const OPEN = 1 << 4;
/** It counts as dirt. */
export const EARTH = 1 << 5;
export const FALLING = 1 << 6;
/** It falls against gravity. */
export const FLYING = 1 << 7;
/** It explodes when a weight falls on it. */
export const FRAGILE = 1 << 8;
export const BLAST_PROOF = 1 << 9;
/** It sets off flies and ghosts. */
export const BAIT = 1 << 10;
/** The view and chasing boulders follow it. */
export const HERO = 1 << 11;
/** The hammer breaks it. */
export const BRITTLE = 1 << 12;
export const CAN_BE_FRESH = 1 << 13;
/** Its character stands for it in a map, unless the file says otherwise. */
export const IN_MAPS = 1 << 14;

/** rules/turns.ts has the rule for each. */
export type TurnName =
  | 'none'
  | 'stage'
  | 'explode'
  | 'resting'
  | 'falling'
  | 'slime'
  | 'leftFly'
  | 'rightFly'
  | 'dragonfly'
  | 'cow'
  | 'pennedCow'
  | 'amoeba'
  | 'secondAmoeba'
  | 'expandingWall'
  | 'restingWall'
  | 'fallingWall'
  | 'acid'
  | 'water'
  | 'biter'
  | 'bladder'
  | 'dispenser'
  | 'waitingBoulder'
  | 'chasingBoulder'
  | 'ghost'
  | 'ghostRemains'
  | 'replicator'
  | 'belt'
  | 'bomb'
  | 'rocket'
  | 'workingHammer'
  | 'trappedDiamond'
  | 'inbox'
  | 'birth'
  | 'closedExit'
  | 'player'
  | 'armedPlayer'
  | 'stirringPlayer'
  | 'hammeringPlayer';

export interface Row<Kind extends string = string> {
  /** What players call it. */
  title: Phrase;
  /** One line. */
  help: Phrase;
  /** Kinds that it brings about by itself, besides the `next` of its forms and what the cave's settings name. */
  makes?: readonly Kind[];
  turn: TurnName;
  traits: number;
  /** A fresh cell has no other traits. */
  traitsWhenFresh?: number;
  /** What it adds to the length of a tick, in microseconds. */
  load?: number;
  /** The setting that says what fills its blast. */
  explodesTo?: SettingOf<string>;
  look: CellAppearance | ((phase: number, count: number) => CellAppearance);
  /** For what shows the state of the game, such as a switch. It must choose among fixed objects. */
  lookNow?: (game: Game, phase: number) => CellAppearance;
  /** It passes for something else, and nothing on screen may give it away. */
  isDisguised?: true;
  forms: readonly Form[];
}

/** A form's `traits` are added to those of its row. Its `turn` and `load` replace the row's. */
export interface Form<Name extends string = string> extends Partial<Pick<Row, 'turn' | 'traits' | 'load'>> {
  /** It stands for the element in frames and in a cave's definition, and so must never change. */
  char: string;
  /** BDCFF's. */
  name: Name;
  /** What tells it from the other forms, besides a facing or a stage's number. */
  note?: Phrase;
  facing?: Direction;
  /** From 1. */
  stage?: number;
  /** The character of what it turns into: the next stage, a weight's other form, or what a wall holds. */
  next?: string;
  /** In place of `next`: the setting that names it. */
  becomes?: SettingOf<string>;
}

type Extras = Omit<Form, 'char' | 'name'>;

export function form<const Name extends string>(char: string, name: Name, extras?: Extras): Form<Name> {
  return { char, name, ...extras };
}

export function only<const Name extends string>(char: string, name: Name, extras?: Extras): Form<Name>[] {
  return [form(char, name, extras)];
}

/** `chars` face left, up, right and down. */
export function facings<const Name extends string>(
  chars: string,
  name: Name,
): Form<`${Name}${'l' | 'u' | 'r' | 'd'}`>[] {
  return DIRECTIONS.map((facing) =>
    form(chars[facing], `${name}${(['l', 'u', 'r', 'd'] as const)[facing]}`, { facing }),
  );
}

/** Each becomes the next, and `last` says what follows. */
export function stages<const Name extends string>(
  chars: string,
  name: Name,
  last: Extras,
  first?: Extras,
): Form<`${Name}${number}`>[] {
  return [...chars].map((char, index) => {
    const stage = index + 1;
    return form(char, `${name}${stage}`, {
      stage,
      ...(index === 0 && first),
      ...(stage < chars.length ? { next: chars[stage] } : last),
    });
  });
}

/** Resting, and then falling. */
export function weight<const Name extends string>(
  [resting, falling]: string,
  name: Name,
  atRest = ROUND,
  fallingLoad?: number,
): Form<Name | `${Name}f`>[] {
  return [
    form(resting, name, { traits: atRest, next: falling }),
    form(falling, `${name}f`, {
      note: phrase('falling'),
      turn: 'falling',
      traits: FALLING,
      load: fallingLoad,
      next: resting,
    }),
  ];
}

const SLOPES = [
  ['UPRIGHT', UP, RIGHT, phrase('slope at the top right')],
  ['UPLEFT', UP, LEFT, phrase('slope at the top left')],
  ['DOWNLEFT', DOWN, LEFT, phrase('slope at the bottom left')],
  ['DOWNRIGHT', DOWN, RIGHT, phrase('slope at the bottom right')],
] as const;

export function slopes<const Name extends string>(
  chars: string,
  name: Name,
): Form<`${Name}${(typeof SLOPES)[number][0]}`>[] {
  return SLOPES.map(([sides, one, other, note], index) =>
    form(chars[index], `${name}${sides}`, { note, traits: (1 << one) | (1 << other) }),
  );
}

export function ground(texture: RequiredTexture): CellAppearance {
  return { texture, layer: 'ground' };
}

export function thing(texture: RequiredTexture, manner?: CellAppearance['manner']): CellAppearance {
  return { texture, layer: 'mover', ...(manner && { manner }) };
}

/** What never moves, and hides whatever passes through it. */
export function fixture(texture: RequiredTexture, preferred?: TextureName): CellAppearance {
  return { texture, layer: 'cover', ...(preferred && { prefers: [preferred] }) };
}

/** By direction: how to turn a picture that faces right. */
export const TURNED_TO: readonly Pick<CellAppearance, 'degrees' | 'mirrored'>[] = [
  { mirrored: true },
  { degrees: 270 },
  {},
  { degrees: 90 },
];

export function pointing(texture: RequiredTexture): Row['look'] {
  return (facing) => ({ ...thing(texture), ...TURNED_TO[facing] });
}

/** In the order of `slopes`. */
export function sloped(texture: RequiredTexture): Row['look'] {
  const turns = [{}, { mirrored: true }, { degrees: 180 }, { degrees: 180, mirrored: true }] as const;
  return (phase) => ({ ...fixture(texture), ...turns[phase] });
}

export const EMPTY_LOOK: CellAppearance = { texture: 'Empty', layer: 'backdrop' };
export const BRICK_LOOK = ground('Wall');
export const STEEL_LOOK = ground('SolidWall');
export const STONE_LOOK = thing('Stone', 'rolls');
export const HEART_LOOK = thing('Heart', 'beats');
