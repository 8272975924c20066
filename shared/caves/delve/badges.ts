// What the status bar shows of a game besides its counters: what is carried, and how gravity stands.
import { phrase } from '../../words/phrase.ts';
import type { Badge } from '../appearance.ts';
import type { Cast } from './cast.ts';
import { GRAVITIES } from './cave-definition.ts';
import { elementOf, KINDS } from './elements.ts';
import type { Game } from './game.ts';
import { type Direction, DOWN, turned } from './grid.ts';
import { KEY_TEXTURES } from './table/items.ts';
import { GRAVITY_WORDS } from './twists.ts';

const KEY_NAMES = [phrase('Round keys'), phrase('Square keys'), phrase('Triangular keys')];

export function badgesOf(game: Game, cast: Cast): Badge[] {
  const { keys, skeletons, setup } = game;
  const { holds } = elementOf(game.cells[game.focus]).look;
  const badges: Badge[] = keys.flatMap((value, number) =>
    value > 0 ? { name: KEY_NAMES[number], icon: KEY_TEXTURES[number], value } : [],
  );
  if (holds) badges.push({ name: KINDS[holds === 'Bomb' ? 'bomb' : 'launcher'].title, icon: holds });
  if (game.sweetEaten) badges.push({ name: KINDS.sweet.title, icon: 'Sweet' });
  if (game.hasHammer) badges.push({ name: KINDS.hammer.title, icon: 'Hammer' });
  if (cast.has('pot') && setup.potPrice > 0) {
    badges.push({ name: phrase('Skeletons for the pot'), icon: 'Skeleton', value: skeletons, goal: setup.potPrice });
  }
  return [...badges, ...gravityBadges(game, cast)];
}

function gravityBadges(game: Game, cast: Cast): Badge[] {
  const { gravity, gravityOff, gravityCountdown, gravitySwitchArmed } = game;
  if (gravity === DOWN && !cast.has('gravitySwitch') && !cast.has('stirringPlayer')) return [];
  const badges = [gravityOff ? { ...arrow(gravity), name: phrase('Gravity is off'), isFaint: true } : arrow(gravity)];
  if (gravityCountdown > 0) {
    const name = phrase('Seconds until gravity turns this way');
    badges.push({
      ...arrow(game.nextGravity),
      name,
      value: Math.ceil(gravityCountdown / game.setup.second),
      isFaint: true,
    });
  } else if (cast.has('gravitySwitch')) {
    const name = gravitySwitchArmed ? phrase('The gravity switch is ready') : phrase('The gravity switch is not ready');
    badges.push({
      name,
      icon: 'GravitySwitch',
      ...(gravitySwitchArmed ? { pose: 'GravitySwitchOn' } : { isFaint: true }),
    });
  }
  return badges;
}

/** The picture points down. */
function arrow(direction: Direction): Badge {
  return { name: GRAVITY_WORDS[GRAVITIES[direction]], icon: 'Gravity', degrees: 90 * turned(direction, -DOWN) };
}
