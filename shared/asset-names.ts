/** The pictures of Deep Delve's later elements. Most caves have none of them, so ours are decoded when first drawn. */
const LATER_FAMILIES = {
  RoundKey: [],
  RoundDoor: [],
  SquareKey: [],
  SquareDoor: [],
  TriangleKey: [],
  TriangleDoor: [],
  HeartKey: [],
  TrappedHeart: [],
  Clock: [],
  Sweet: [],
  Skeleton: [],
  Box: [],
  Gravity: [],
  Biter: [],
  Bladder: [],
  Ghost: [],
  GhostBlast: [],
  Cow: [],
  SecondFirefly: [],
  SecondButterfly: [],
  Stonefly: [],
  Dragonfly: [],
  ChasingStone: [],
  MegaStone: [],
  FlyingStone: [],
  FlyingHeart: [],
  Nut: ['NutCrack'],
  Nitro: [],
  GluedStone: [],
  GluedHeart: [],
  GluedPlayer: [],
  WeakMetal: [],
  EdibleMetal: [],
  EdibleBrick: [],
  SquareBrick: [],
  SlopedBrick: [],
  SlopedMetal: [],
  SlopedGrass: [],
  SecondGrass: [],
  GluedGrass: [],
  GrassBall: [],
  LooseGrass: [],
  Acid: ['AcidEdges'],
  Lava: ['LavaEdges'],
  Water: ['WaterEdges'],
  SecondAmoeba: ['SecondAmoebaEdges'],
  FlySwitch: ['FlySwitchOn'],
  WallSwitch: ['WallSwitchOn'],
  BiterSwitch: [],
  GravitySwitch: ['GravitySwitchOn'],
  ReplicatorSwitch: ['ReplicatorSwitchOn'],
  BeltSwitch: ['BeltSwitchOn'],
  BeltTurnSwitch: ['BeltTurnSwitchOn'],
  Teleporter: [],
  BladderDispenser: [],
  Replicator: ['ReplicatorActive'],
  Belt: ['BeltActive'],
  Pot: ['PotWithPlayer'],
  Hammer: ['HammerActive'],
  Launcher: [],
  Rocket: [],
} as const;

/**
 * Each plain picture, which the game always has, with the optional pictures that belong to it. The optional ones never
 * come from a lower layer than the plain one. The names are XNADash's where it has one, so that its folders work.
 */
export const TEXTURE_FAMILIES = {
  Empty: ['Backdrop'],
  Grass: ['GrassEdges', 'GrassVariants'],
  Wall: ['WallEdges', 'WallVariants'],
  SolidWall: ['SolidWallEdges', 'SolidWallVariants'],
  Stone: ['StoneLight'],
  Heart: ['HeartBeat'],
  Exit: [],
  ExitOpen: ['ExitOpening', 'ExitOpenGlow', 'ExitWithPlayer'],
  Player: [
    'PlayerIdle',
    'PlayerWalk',
    'PlayerUp',
    'PlayerDown',
    'PlayerDig',
    'PlayerDigUp',
    'PlayerDigDown',
    'PlayerPush',
    'PlayerFlinch',
    'PlayerWin',
    'PlayerLost',
    'PlayerHatch',
  ],
  Bomb: ['BombLit', 'BombFuse'],
  Boom: ['BoomBlast'],
  Plasm: ['PlasmEdges', 'PlasmVariants'],
  Balloon: ['BalloonSway'],
  LTunnel: [],
  RTunnel: [],
  PTunnel: ['PLTunnel', 'PRTunnel'],
  Bubble: ['BubbleBlue', 'BubblePurple', 'BubbleGreen', 'BubbleYellow', 'BubbleRed'],
  Firefly: [],
  Butterfly: [],
  Amoeba: ['AmoebaEdges'],
  Slime: [],
  MagicWall: ['MagicWallActive'],
  Voodoo: [],
  Gravestone: [],
  Inbox: [],
  Surround: [],
  Accent: [],
  ...LATER_FAMILIES,
} as const;

export type RequiredTexture = keyof typeof TEXTURE_FAMILIES;
export type TextureName = RequiredTexture | (typeof TEXTURE_FAMILIES)[RequiredTexture][number];

export const REQUIRED_TEXTURES = Object.keys(TEXTURE_FAMILIES) as RequiredTexture[];
export const TEXTURE_NAMES: TextureName[] = [...REQUIRED_TEXTURES, ...Object.values(TEXTURE_FAMILIES).flat()];

type LaterPlain = keyof typeof LATER_FAMILIES;
export type LaterTexture = LaterPlain | (typeof LATER_FAMILIES)[LaterPlain][number] | 'BombFuse';
export const LATER_TEXTURES = [...Object.entries(LATER_FAMILIES).flat(2), 'BombFuse'] as readonly TextureName[];

/** Optional pictures that are shown only in motion. They make up most of a theme's frames. */
export const MOTION_TEXTURES: readonly TextureName[] = (
  ['Player', 'Heart', 'ExitOpen', 'Bomb', 'Boom', 'Balloon', 'PTunnel', 'MagicWall'] as const
).flatMap((plain) => TEXTURE_FAMILIES[plain]);

/** Optional pictures that appear only in a cave, and so are never drawn larger than a cell. */
export const CAVE_ONLY_TEXTURES: readonly TextureName[] = REQUIRED_TEXTURES.flatMap((plain): readonly TextureName[] =>
  plain === 'Empty' || plain === 'Bubble' ? [] : TEXTURE_FAMILIES[plain],
).filter((name) => name !== 'PlayerWin');

/** These fill more than a cell, so they keep their shape and more of their pixels. */
export const WIDE_TEXTURES: readonly TextureName[] = ['Backdrop', 'Surround'];

/** A picture of one of these that is not square is cropped to fill its cell. Any other is shown whole. */
export const FILLING_TEXTURES: readonly TextureName[] = [
  ...(['Empty', 'Grass', 'Wall', 'SolidWall', 'Plasm', 'Amoeba', 'Slime', 'MagicWall'] as const),
  ...(['WeakMetal', 'SquareBrick', 'SecondGrass', 'GluedGrass', 'Acid', 'Lava', 'Water', 'SecondAmoeba'] as const),
].flatMap((plain) => [plain, ...TEXTURE_FAMILIES[plain]]);

/** A picture, with the optional ones that would hide it. Each colour of bubble is a choice of its own. */
export function withItsExtras(name: TextureName): TextureName[] {
  return name === 'Bubble' ? [name] : [name, ...(TEXTURE_FAMILIES[name as RequiredTexture] ?? [])];
}

/** The game's own pictures of these show its hero, so they are left out when somebody supplies another. */
export const SHOWS_HERO: readonly TextureName[] = ['ExitWithPlayer', 'PLTunnel', 'PRTunnel', 'PotWithPlayer'];

/** The effects of the later elements. Ours are decoded when first played. */
export const LATER_EFFECTS = [
  'TakeKey',
  'Unlock',
  'TakeClock',
  'TakeItem',
  'PushBox',
  'ThrowSwitch',
  'FliesTurn',
  'Bite',
  'BladderPop',
  'AcidSpread',
  'GhostBlast',
  'NutCrack',
  'GravityTurn',
  'Stir',
  'Teleport',
  'LavaSink',
  'WaterFlow',
  'Replicate',
  'Hammering',
  'RocketLaunch',
] as const;

export const EFFECT_NAMES = [
  'Heart',
  'Stone',
  'Bomb',
  'Exit',
  'Select',
  'Pop',
  'Dig',
  'Push',
  'Fuse',
  'Open',
  'Tunnel',
  'Lose',
  'Click',
  'Fanfare',
  'Hatch',
  'MagicWall',
  'GrowingWall',
  'Amoeba',
  'Slime',
  'Transform',
  'Voodoo',
  'TimeLow',
  ...LATER_EFFECTS,
] as const;

export type EffectName = (typeof EFFECT_NAMES)[number];

export function isLaterEffect(name: string): boolean {
  return LATER_EFFECTS.some((later) => later === name);
}
