import { phrase } from '../../words/phrase.ts';
import type { ManualEntry } from '../engine.ts';

export const MANUAL: readonly ManualEntry[] = [
  {
    textures: ['Heart', 'ExitOpen'],
    title: phrase('Hearts and the exit'),
    text: phrase('Gather the quota and get out in time. A shut or hidden exit passes for steel.'),
  },
  {
    textures: ['Stone'],
    title: phrase('Stones'),
    text: phrase('Stones and hearts fall, roll and crush. Keep pushing a stone, and it gives way.'),
  },
  {
    textures: ['Firefly'],
    title: phrase('Firefly'),
    text: phrase('It keeps the wall on its left, and explodes beside you or under a falling stone.'),
  },
  {
    textures: ['Butterfly'],
    title: phrase('Butterfly'),
    text: phrase('As deadly, but it keeps the wall on its right, and bursts into hearts.'),
  },
  {
    textures: ['Amoeba'],
    title: phrase('Amoeba'),
    text: phrase('It spreads, and sets off flies. Shut in, it turns to hearts; grown too large, to stones.'),
  },
  {
    textures: ['MagicWall'],
    title: phrase('Magic wall'),
    text: phrase('Brick until something falls on it. For a while it then swaps stones and hearts.'),
  },
  {
    textures: ['Slime'],
    title: phrase('Slime'),
    text: phrase('Stones and hearts seep through it, sooner or later.'),
  },
  {
    textures: ['Wall', 'SolidWall'],
    title: phrase('Brick and steel'),
    text: phrase('Blasts break only brick. Some brick grows into any gap beside it.'),
  },
  {
    textures: ['Voodoo'],
    title: phrase('Voodoo doll'),
    text: phrase('If a fly reaches it, you are lost. Some catch hearts, or cost time if crushed.'),
  },
];
