import { PNG } from 'pngjs';
import { REQUIRED_TEXTURES, type RequiredTexture } from '../../shared/asset-names.ts';
import { BUBBLE } from './bubble.ts';
import { ICON } from './emblem.ts';
import { player } from './hero.ts';
import { LOGO } from './logo.ts';
import { balloon, bomb, boom, heart, stone } from './objects.ts';
import { exit, exitOpen, tunnel, tunnelWithHero } from './passages.ts';
import { type Sprite, TILE } from './sprite.ts';
import { empty, grass, plasm, solidWall, wall } from './terrain.ts';
import { rasterise } from './vector.ts';

const SPRITES: Record<Exclude<RequiredTexture, 'Bubble'>, () => Sprite> = {
  Empty: empty,
  Grass: grass,
  Wall: wall,
  SolidWall: solidWall,
  Stone: stone,
  Heart: heart,
  Exit: exit,
  ExitOpen: exitOpen,
  Player: player,
  Bomb: bomb,
  Boom: boom,
  Plasm: plasm,
  Balloon: balloon,
  LTunnel: () => tunnel(-1),
  RTunnel: () => tunnel(1),
  PTunnel: tunnelWithHero,
};

function texture(name: RequiredTexture): Buffer {
  if (name === 'Bubble') return rasterise(BUBBLE, TILE);
  const png = new PNG({ width: TILE, height: TILE });
  png.data.set(SPRITES[name]().toRgba());
  return PNG.sync.write(png);
}

/** Every picture, by its path in the repository. */
export function artFiles(): Map<string, Buffer> {
  return new Map([
    ...REQUIRED_TEXTURES.map((name): [string, Buffer] => [`textures/${name}.png`, texture(name)]),
    ['tools/icon/icon.png', rasterise(ICON, 1024)],
    ['renderer/public/icon.png', rasterise(ICON, 256)],
    ['renderer/art/logo.svg', Buffer.from(LOGO)],
  ]);
}
