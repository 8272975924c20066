// Whether a cave has what any win needs.
import { type CaveDefinition, DIFFICULTIES, type Mix, settingsAt } from './cave-definition.ts';
import { cellOfChar, ELEMENTS } from './elements.ts';
import type { Game } from './game.ts';
import { startGame } from './start.ts';

const ESSENTIALS = { exit: ['closedExit', 'openExit'], hero: ['inbox', 'playerBirth', 'player'] };

/** Reports a missing hero or exit only if it is missing at every difficulty and with every seed. */
export function whatItLacks(cave: CaveDefinition): { lacks?: keyof typeof ESSENTIALS } {
  const boards: Game['cells'][] = [];
  function has(kinds: string[]): boolean {
    const chars = ELEMENTS.filter(({ kind }) => kinds.includes(kind)).map(({ char }) => char);
    if (leftToChance(cave).some((char) => chars.includes(char))) return true;
    return DIFFICULTIES.some((difficulty) => {
      boards[difficulty] ??= startGame(cave, { difficulty }).cells;
      return chars.some((char) => boards[difficulty].includes(cellOfChar(char)));
    });
  }
  const lacks = (['exit', 'hero'] as const).find((thing) => !has(ESSENTIALS[thing]));
  return lacks ? { lacks } : {};
}

/** The elements that a random fill may place, or an amoeba turn into. */
function leftToChance(cave: CaveDefinition): string[] {
  const { oversizedAmoebaBecomes, enclosedAmoebaBecomes } = settingsAt(cave, 1);
  const mixes: Mix[] = cave.objects.flatMap((object) => (object.type === 'random' ? object.mix : []));
  if (!Array.isArray(cave.ground)) mixes.push(cave.ground);
  const placed = mixes.flatMap(({ base, limits }) => [
    base,
    ...limits.flatMap(([char, limit]) => (limit > 0 ? char : [])),
  ]);
  return [oversizedAmoebaBecomes, enclosedAmoebaBecomes, ...placed];
}
