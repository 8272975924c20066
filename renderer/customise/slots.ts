// What a player can replace, under the names that the game's own pages use for it.

import type { EffectName, RequiredTexture, TEXTURE_FAMILIES } from '../../shared/asset-names.ts';
import type { CallArgument } from '../../shared/contract.ts';
import { type Phrase, phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';

type BubbleColour = (typeof TEXTURE_FAMILIES)['Bubble'][number];

export type Slot = CallArgument<'replaceAsset'>['asset'];

const EVERYDAY_PICTURES = {
  Player: phrase('Hero'),
  Heart: phrase('Heart'),
  Stone: phrase('Stone'),
  Grass: phrase('Grass'),
  Wall: phrase('Brick'),
  SolidWall: phrase('Metal'),
  Plasm: phrase('Plasma'),
  Backdrop: phrase('Backdrop'),
  Bomb: phrase('Bomb'),
  Boom: phrase('Explosion'),
  Balloon: phrase('Balloon'),
  Exit: phrase('Closed exit'),
  ExitOpen: phrase('Open exit'),
  LTunnel: phrase('Left tunnel'),
  RTunnel: phrase('Right tunnel'),
  PTunnel: phrase('Hero in a tunnel'),
  Firefly: phrase('Firefly'),
  Butterfly: phrase('Butterfly'),
  Amoeba: phrase('Amoeba'),
  Slime: phrase('Slime'),
  MagicWall: phrase('Magic wall'),
  Voodoo: phrase('Voodoo doll'),
  Gravestone: phrase('Gravestone'),
  Inbox: phrase('Entrance'),
  Bubble: phrase('Every bubble'),
  BubbleBlue: phrase('Blue bubble'),
  BubblePurple: phrase('Purple bubble'),
  BubbleGreen: phrase('Green bubble'),
  BubbleYellow: phrase('Yellow bubble'),
  BubbleRed: phrase('Red bubble'),
  Empty: phrase('Tiled backdrop'),
  Surround: phrase('Scenery'),
  Accent: phrase('Menu colours'),
};

const FINDS = {
  RoundKey: phrase('Round key'),
  RoundDoor: phrase('Round door'),
  SquareKey: phrase('Square key'),
  SquareDoor: phrase('Square door'),
  TriangleKey: phrase('Triangle key'),
  TriangleDoor: phrase('Triangle door'),
  HeartKey: phrase('Heart key'),
  TrappedHeart: phrase('Caged heart'),
  Clock: phrase('Clock'),
  Sweet: phrase('Sweet'),
  Box: phrase('Box'),
  Skeleton: phrase('Skeleton'),
  Nut: phrase('Nut'),
  Nitro: phrase('Nitro'),
  FlyingHeart: phrase('Flying heart'),
  GluedHeart: phrase('Glued heart'),
  Hammer: phrase('Hammer'),
  Launcher: phrase('Rocket launcher'),
  Rocket: phrase('Rocket'),
};

const CREATURES = {
  Biter: phrase('Biter'),
  Bladder: phrase('Bubble // that floats in a cave'),
  Ghost: phrase('Ghost'),
  GhostBlast: phrase('Ghost blast'),
  SecondFirefly: phrase('Contrary firefly'),
  SecondButterfly: phrase('Contrary butterfly'),
  Stonefly: phrase('Stonefly'),
  Dragonfly: phrase('Dragonfly'),
  Cow: phrase('Cow'),
  SecondAmoeba: phrase('Rival amoeba'),
  ChasingStone: phrase('Chasing stone'),
  GluedPlayer: phrase('Glued hero'),
};

const TERRAIN = {
  Acid: phrase('Acid'),
  Lava: phrase('Lava'),
  Water: phrase('Water'),
  MegaStone: phrase('Heavy stone'),
  FlyingStone: phrase('Flying stone'),
  GluedStone: phrase('Glued stone'),
  WeakMetal: phrase('Weak steel'),
  EdibleMetal: phrase('Edible steel'),
  SlopedMetal: phrase('Sloped steel'),
  SquareBrick: phrase('Square brick'),
  EdibleBrick: phrase('Edible brick'),
  SlopedBrick: phrase('Sloped brick'),
  SecondGrass: phrase('Rough grass'),
  GluedGrass: phrase('Glued grass'),
  SlopedGrass: phrase('Sloped grass'),
  GrassBall: phrase('Ball of grass'),
  LooseGrass: phrase('Loose grass'),
};

const MACHINES = {
  Teleporter: phrase('Teleporter'),
  FlySwitch: phrase('Fly switch'),
  WallSwitch: phrase('Wall switch'),
  BiterSwitch: phrase('Biter switch'),
  GravitySwitch: phrase('Gravity switch'),
  Gravity: phrase('Gravity’s arrow'),
  Pot: phrase('Pot'),
  BladderDispenser: phrase('Bubble jar'),
  Replicator: phrase('Replicator'),
  ReplicatorSwitch: phrase('Replicator switch'),
  Belt: phrase('Belt'),
  BeltSwitch: phrase('Belt switch'),
  BeltTurnSwitch: phrase('Belt reverser'),
};

export const PICTURE_SLOTS = { ...EVERYDAY_PICTURES, ...FINDS, ...CREATURES, ...TERRAIN, ...MACHINES } satisfies Record<
  RequiredTexture | BubbleColour | 'Backdrop',
  Phrase
>;

export type PictureSlot = keyof typeof PICTURE_SLOTS;

/** A page shows one group at a time. */
export interface SlotGroup<Name extends string> {
  title: Phrase;
  slots: Partial<Record<Name, Phrase>>;
}

export const PICTURE_GROUPS: SlotGroup<PictureSlot>[] = [
  { title: phrase('Everyday'), slots: EVERYDAY_PICTURES },
  { title: phrase('Finds'), slots: FINDS },
  { title: phrase('Creatures'), slots: CREATURES },
  { title: phrase('Terrain'), slots: TERRAIN },
  { title: phrase('Machines'), slots: MACHINES },
];

const EVERYDAY_EFFECTS = {
  Dig: phrase('Digging'),
  Heart: phrase('Taking a heart'),
  Push: phrase('Pushing'),
  Stone: phrase('A stone lands'),
  Fuse: phrase('A bomb is lit'),
  Bomb: phrase('Explosion'),
  Tunnel: phrase('Tunnel'),
  Open: phrase('The exit opens'),
  Exit: phrase('Winning'),
  Lose: phrase('Losing'),
  Fanfare: phrase('Fanfare'),
  Select: phrase('Choosing bubbles'),
  Pop: phrase('Popping bubbles'),
  Click: phrase('A button'),
  Hatch: phrase('The hero hatches'),
  MagicWall: phrase('Magic wall'),
  GrowingWall: phrase('A wall grows'),
  Amoeba: phrase('Amoeba spreads'),
  Transform: phrase('Amoeba changes'),
  Slime: phrase('Slime'),
  Voodoo: phrase('Voodoo doll'),
  TimeLow: phrase('Time runs out'),
};

const RARER_EFFECTS = {
  TakeKey: phrase('Taking a key'),
  Unlock: phrase('Opening a door'),
  TakeClock: phrase('Taking a clock'),
  TakeItem: phrase('Taking anything else'),
  PushBox: phrase('Pushing a box'),
  ThrowSwitch: phrase('A switch'),
  FliesTurn: phrase('The flies turn round'),
  Bite: phrase('A biter eats'),
  BladderPop: phrase('A bubble becomes a clock'),
  AcidSpread: phrase('Acid spreads'),
  GhostBlast: phrase('Ghost blast'),
  NutCrack: phrase('A nut cracks'),
  GravityTurn: phrase('Gravity turns'),
  Stir: phrase('Stirring a pot'),
  Teleport: phrase('Teleporter'),
  LavaSink: phrase('Sinking in lava'),
  WaterFlow: phrase('Water flows'),
  Replicate: phrase('Replicator'),
  Hammering: phrase('Hammer'),
  RocketLaunch: phrase('Firing a rocket'),
};

export const EFFECT_SLOTS: Record<EffectName, Phrase> = { ...EVERYDAY_EFFECTS, ...RARER_EFFECTS };

export const EFFECT_GROUPS: SlotGroup<EffectName>[] = [
  { title: phrase('Everyday'), slots: EVERYDAY_EFFECTS },
  { title: phrase('Rarer things'), slots: RARER_EFFECTS },
];

export function isPictureSlot(name: string | undefined): name is PictureSlot {
  return name !== undefined && Object.hasOwn(PICTURE_SLOTS, name);
}

export function slotLabel({ folder, name }: Slot): string {
  return folder === 'sounds' ? t(EFFECT_SLOTS[name]) : isPictureSlot(name) ? t(PICTURE_SLOTS[name]) : name;
}

/** The slot on the Make it yours page that a file is dropped on. */
export function slotOf(target: EventTarget | null): Slot | undefined {
  const { folder, name } = (target instanceof Element && target.closest<HTMLElement>('[data-folder]')?.dataset) || {};
  return name ? ({ folder, name } as Slot) : undefined;
}
