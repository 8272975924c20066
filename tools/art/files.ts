import type { Canvas } from '@napi-rs/canvas';
import type { LaterTexture, TextureName } from '../../shared/asset-names.ts';
import { FRAME } from './frame.ts';
import * as moods from './hero/moods.ts';
import * as moves from './hero/moves.ts';
import { at, type Drawing, fill, picture, roomyTile, tile } from './kit/brush.ts';
import { times } from './kit/chance.ts';
import { edges } from './kit/edges.ts';
import { box } from './kit/shapes.ts';
import { CELL, type Material } from './kit/surfaces.ts';
import { LATER_DRAWINGS } from './later-textures.ts';
import { ICON, LOGO } from './logo.ts';
import { MAP_FILES } from './map/files.ts';
import { BLAST, BOOM } from './things/blast.ts';
import * as creatures from './things/creatures.ts';
import { AMOEBA, AMOEBA_RIM } from './things/liquids.ts';
import { oddBlocks } from './things/odd-blocks.ts';
import * as passages from './things/passages.ts';
import { BALLOON, BALLOON_SWAY, bubble, HEART, HEART_BEAT } from './things/treasures.ts';
import { BOMB, LIT_BOMB, STONE_LIGHT } from './things/weights.ts';
import { ABYSS } from './worlds/abyss.ts';
import { AERIE } from './worlds/aerie.ts';
import { AURORA } from './worlds/aurora.ts';
import { CLOCKWORK } from './worlds/clockwork.ts';
import { FOUNDRY } from './worlds/foundry.ts';
import { GEODE } from './worlds/geode.ts';
import { MEADOW } from './worlds/meadow.ts';
import { MINE } from './worlds/mine.ts';
import { QUARRY } from './worlds/quarry.ts';
import type { MaterialName, World } from './worlds/world.ts';

export const WORLDS = {
  Meadow: MEADOW,
  Quarry: QUARRY,
  Foundry: FOUNDRY,
  Aerie: AERIE,
  Abyss: ABYSS,
  Aurora: AURORA,
  Geode: GEODE,
  Clockwork: CLOCKWORK,
};

/** The worlds of Deep Delve's caves also have look-alikes of their own ground and walls. */
const DELVE_WORLDS = { Geode: GEODE, Clockwork: CLOCKWORK };

/** What a player finds in `textures`, to paint over. The rest of the game's own lies in `worlds`. */
const IN_TEXTURES =
  /^(Empty|Grass|Wall|SolidWall|Plasm|Stone|Heart|Bomb|Boom|Balloon|Exit|ExitOpen|Player|[LRP]Tunnel|Bubble)$/;

/** A texture's frames, each drawn when it is asked for. */
type Frames = (() => Canvas)[];

type Textures<Name extends TextureName> = Record<Name, Frames>;

const cells = (...frames: Drawing[]): Frames => frames.map((draw) => () => tile(draw));
const roomy = (...frames: Drawing[]): Frames => frames.map((draw) => () => roomyTile(draw));

/** The game's own look. Its type demands a drawing for every texture name. */
const GAME_TEXTURES: Record<TextureName, Frames> = {
  ...sceneryTextures(MINE),
  ...stoneTextures(MINE.stone),
  ...materialTextures(MINE.materials),
  ...laterTextures(),
  Player: cells(moods.STANDING),
  PlayerIdle: cells(...moods.IDLE),
  PlayerWalk: cells(...moves.WALK),
  PlayerUp: cells(...moves.UP),
  PlayerDown: cells(...moves.DOWN),
  PlayerDig: cells(...moves.DIG),
  PlayerDigUp: cells(...moves.DIG_UP),
  PlayerDigDown: cells(...moves.DIG_DOWN),
  PlayerPush: cells(...moves.PUSH),
  PlayerFlinch: cells(...moods.FLINCH),
  // Twice the size, since the end of a pack shows him large.
  PlayerWin: moods.CHEER.map((draw) => () => picture(100, 100, 2.56, draw)),
  PlayerLost: cells(moods.KNOCKED_OUT),
  PlayerHatch: cells(...moods.HATCH),
  Heart: cells(HEART),
  HeartBeat: cells(...HEART_BEAT),
  Bomb: cells(BOMB),
  BombLit: cells(...LIT_BOMB),
  Boom: cells(BOOM),
  BoomBlast: roomy(...BLAST),
  Balloon: cells(BALLOON),
  BalloonSway: cells(...BALLOON_SWAY),
  Exit: cells(passages.EXIT),
  ExitOpening: cells(...passages.EXIT_OPENING),
  ExitOpen: cells(passages.OPEN_EXIT[1]),
  ExitOpenGlow: cells(...passages.OPEN_EXIT),
  ExitWithPlayer: cells(...passages.HERO_IN_EXIT),
  LTunnel: cells(passages.tunnel(-1)),
  RTunnel: cells(passages.tunnel(1)),
  PTunnel: cells(passages.SOMEONE_IN_TUNNEL),
  PLTunnel: cells(passages.heroInTunnel(-1)),
  PRTunnel: cells(passages.heroInTunnel(1)),
  Inbox: cells(...passages.INBOX),
  Firefly: cells(...creatures.FIREFLY),
  Butterfly: cells(...creatures.BUTTERFLY),
  Amoeba: cells(...AMOEBA),
  AmoebaEdges: roomy(...edges(AMOEBA_RIM)),
  MagicWall: cells(creatures.magic(0.4)),
  MagicWallActive: cells(...times(4, (i) => creatures.magic(1, i / 4))),
  Slime: cells(...creatures.SLIME),
  Voodoo: cells(...creatures.VOODOO),
  Gravestone: cells(creatures.GRAVESTONE),
  // Greys only, because the game tints it. The body stays below white so that the gloss shows.
  Bubble: cells(bubble('#dedede', '#f0f0f0', '#9c9c9c')),
  BubbleBlue: cells(bubble('#3d96ff', '#8fe6ff', '#2a4fd0')),
  BubblePurple: cells(bubble('#b567ff', '#f0b0ff', '#7030cf')),
  BubbleGreen: cells(bubble('#3fe08b', '#c8ffa8', '#129a72')),
  BubbleYellow: cells(bubble('#ffdb3d', '#fffbc0', '#f0921a')),
  BubbleRed: cells(bubble('#ff4560', '#ffa890', '#bd1450')),
};

function laterTextures(): Textures<LaterTexture> {
  const entries = Object.entries(LATER_DRAWINGS).map(([name, frames]) => [
    name,
    (name.endsWith('Edges') ? roomy : cells)(...[frames].flat()),
  ]);
  return Object.fromEntries(entries);
}

function sceneryTextures({
  accent,
  air,
  backdrop,
  surround,
}: World): Textures<'Empty' | 'Backdrop' | 'Surround' | 'Accent'> {
  return {
    Empty: cells((brush) => fill(brush, CELL, air)),
    // A blur fades the very edge of a layer, so the backdrop is enlarged to put that edge outside the picture.
    Backdrop: [() => picture(1000, 600, 1, (brush) => at(brush, { x: -8, y: -5, scale: 1.016 }, backdrop))],
    Surround: [() => picture(1600, 900, 0.9, surround)],
    Accent: cells((brush) => {
      for (const [half, colour] of accent.entries()) fill(brush, box(half * 50, 0, 50, 100), colour);
    }),
  };
}

function stoneTextures(stone: Drawing): Textures<'Stone' | 'StoneLight'> {
  return { Stone: cells(stone), StoneLight: cells(STONE_LIGHT) };
}

function materialTextures(
  materials: Record<MaterialName, Material>,
): Textures<`${MaterialName}${'' | 'Variants' | 'Edges'}`> {
  const plain = (name: MaterialName): Frames => cells((brush) => materials[name].surface(brush, 0));
  const variants = (name: MaterialName): Frames =>
    times(materials[name].variants, (i) => () => tile((brush) => materials[name].surface(brush, i + 1)));
  const rim = (name: MaterialName): Frames => roomy(...edges(materials[name].rim));
  return {
    Grass: plain('Grass'),
    GrassVariants: variants('Grass'),
    GrassEdges: rim('Grass'),
    Wall: plain('Wall'),
    WallVariants: variants('Wall'),
    WallEdges: rim('Wall'),
    SolidWall: plain('SolidWall'),
    SolidWallVariants: variants('SolidWall'),
    SolidWallEdges: rim('SolidWall'),
    Plasm: plain('Plasm'),
    PlasmVariants: variants('Plasm'),
    PlasmEdges: rim('Plasm'),
  };
}

function texturesOf(world: World): Record<string, Frames> {
  const { stone, materials } = world;
  return {
    ...sceneryTextures(world),
    ...(stone && stoneTextures(stone)),
    ...(materials && materialTextures(materials)),
  };
}

function strip(frames: Canvas[]): Canvas {
  const [{ width, height }] = frames;
  return picture(width * frames.length, height, 1, (brush) => {
    for (const [i, frame] of frames.entries()) brush.drawImage(frame, i * width, 0);
  });
}

/** How to draw every picture, by its path in the repository. */
export function artFiles(): Map<string, () => Canvas> {
  const files = new Map([
    ['tools/icon/icon.png', () => picture(128, 128, 8, ICON)],
    ['renderer/public/icon.png', () => picture(128, 128, 2, ICON)],
    ['renderer/art/frame.png', () => picture(200, 200, 2, FRAME)],
    ['renderer/art/logo.png', () => picture(760, 190, 1.8, LOGO)],
    ...MAP_FILES,
  ]);
  const add = (folder: string, name: string, frames: Frames): void => {
    const file = frames.length > 1 ? `${name}_strip${frames.length}` : name;
    files.set(`${folder}/${file}.png`, () => strip(frames.map((draw) => draw())));
  };
  for (const [name, frames] of Object.entries(GAME_TEXTURES))
    add(IN_TEXTURES.test(name) ? 'textures' : 'worlds', name, frames);
  for (const [world, look] of Object.entries(WORLDS)) {
    for (const [name, frames] of Object.entries(texturesOf(look))) add(`worlds/${world}`, name, frames);
  }
  for (const [world, look] of Object.entries(DELVE_WORLDS)) {
    for (const [name, draw] of Object.entries(oddBlocks(look))) add(`worlds/${world}`, name, cells(draw));
  }
  return files;
}
