// Whether a cave has what any win needs.
import { charsOfMix, surprisesOf } from './cast.ts';
import { type CaveDefinition, DIFFICULTIES } from './cave-definition.ts';
import { cellOfChar } from './elements.ts';
import { type Game, isExit, isPlayer } from './game.ts';
import { startGame } from './start.ts';

const ESSENTIALS = { exit: isExit, hero: isPlayer };

/** Reports a missing hero or exit only if it is missing at every difficulty and with every seed. */
export function whatItLacks(cave: CaveDefinition): { lacks?: keyof typeof ESSENTIALS } {
  const boards: Game['cells'][] = [];
  function has(matches: (cell: number) => boolean): boolean {
    const isOnBoard = (difficulty: number): boolean => {
      boards[difficulty] ??= startGame(cave, { difficulty }).cells;
      return boards[difficulty].some(matches);
    };
    return DIFFICULTIES.some(isOnBoard) || leftToChance(cave).some(matches);
  }
  const lacks = (['exit', 'hero'] as const).find((thing) => !has(ESSENTIALS[thing]));
  return lacks ? { lacks } : {};
}

/** The cells that a random fill or a maze may place, or that something may turn into. */
function leftToChance(cave: CaveDefinition): number[] {
  const placed = cave.objects.flatMap((object) => {
    if (object.type === 'maze') return [object.wall, object.path];
    return object.type === 'random' ? charsOfMix(object.mix) : [];
  });
  if (!Array.isArray(cave.ground)) placed.push(...charsOfMix(cave.ground));
  return [...placed.filter(Boolean).map(cellOfChar), ...surprisesOf(cave)];
}
