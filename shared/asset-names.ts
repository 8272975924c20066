/**
 * Each plain picture, which the game always has, with the optional ones that belong to it. Whoever supplies the plain
 * picture supplies all of them. The names are XNADash's where it has one, so that its folders work.
 */
export const TEXTURE_FAMILIES = {
  Empty: [],
  Grass: [],
  Wall: [],
  SolidWall: [],
  Stone: [],
  Heart: [],
  Exit: [],
  ExitOpen: ['ExitWithPlayer'],
  Player: [],
  Bomb: ['BombLit'],
  Boom: [],
  Plasm: [],
  Balloon: [],
  LTunnel: [],
  RTunnel: [],
  PTunnel: ['PLTunnel', 'PRTunnel'],
  Bubble: ['BubbleBlue', 'BubblePurple', 'BubbleGreen', 'BubbleYellow', 'BubbleRed'],
} as const;

export type RequiredTexture = keyof typeof TEXTURE_FAMILIES;
export type TextureName = RequiredTexture | (typeof TEXTURE_FAMILIES)[RequiredTexture][number];

export const REQUIRED_TEXTURES = Object.keys(TEXTURE_FAMILIES) as RequiredTexture[];
export const TEXTURE_NAMES: TextureName[] = [...REQUIRED_TEXTURES, ...Object.values(TEXTURE_FAMILIES).flat()];

/** These fill more than a cell, so they keep their shape and more of their pixels. */
export const WIDE_TEXTURES: readonly TextureName[] = [];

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
] as const;

export type EffectName = (typeof EFFECT_NAMES)[number];
