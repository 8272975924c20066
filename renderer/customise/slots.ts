// What a player can replace, under the names that the game's own pages use for it.

import type { EffectName, RequiredTexture, TEXTURE_FAMILIES } from '../../shared/asset-names.ts';
import type { CallArgument } from '../../shared/contract.ts';
import { type Phrase, phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';

type BubbleColour = (typeof TEXTURE_FAMILIES)['Bubble'][number];

export type Slot = CallArgument<'replaceAsset'>['asset'];

export const PICTURE_SLOTS = {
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
} satisfies Record<RequiredTexture | BubbleColour | 'Backdrop', Phrase>;

export type PictureSlot = keyof typeof PICTURE_SLOTS;

export const EFFECT_SLOTS: Record<EffectName, Phrase> = {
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
