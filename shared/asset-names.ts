/** XNADash's names, so that its texture folders work, and the bubble. The game ships each of these. */
export const REQUIRED_TEXTURES = [
  'Empty',
  'Grass',
  'Wall',
  'SolidWall',
  'Stone',
  'Heart',
  'Exit',
  'ExitOpen',
  'Player',
  'Bomb',
  'Boom',
  'Plasm',
  'Balloon',
  'LTunnel',
  'RTunnel',
  'PTunnel',
  'Bubble',
] as const;

/** Used when a player supplies them. */
const OPTIONAL_TEXTURES = [
  'PLTunnel',
  'PRTunnel',
  'ExitWithPlayer',
  'BubbleBlue',
  'BubblePurple',
  'BubbleGreen',
  'BubbleYellow',
  'BubbleRed',
] as const;

export const TEXTURE_NAMES = [...REQUIRED_TEXTURES, ...OPTIONAL_TEXTURES] as const;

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

export type RequiredTexture = (typeof REQUIRED_TEXTURES)[number];
export type TextureName = (typeof TEXTURE_NAMES)[number];
export type EffectName = (typeof EFFECT_NAMES)[number];
