// The rules of playing a set as one game: lives, a running score, intermissions and rounds.

import { DIFFICULTIES } from './delve/cave-definition.ts';
import { differsByDifficulty } from './delve/difficulty.ts';
import { DEFAULT_BONUS_LIVES, DEFAULT_LIVES, type Lives } from './delve/lives.ts';
import { engineOf, startOf } from './engines.ts';
import { canBeWon, type DelveLevel, type PackLevel } from './level.ts';

export type SetCave = PackLevel<DelveLevel>;

/** A set as a game plays it. */
export interface GameSet {
  /** Those that can be played, and have a hero and an exit. Never empty. */
  caves: SetCave[];
  lives: Lives;
}

/** Where a game stands between two tries. */
export interface Standing {
  /** The number of the cave that is to be played. */
  cave: number;
  /** How many times the game has come to the first cave. */
  round: number;
  difficulty: number;
  /** The one in play is counted. With none, the game is over. */
  lives: number;
  score: number;
  cavesWon: number;
}

/** A file may make a heart worth billions. */
const MOST_SCORE = 999_999_999_999;
/** How far ahead a cave is played, to see whether its hero lives to make a move. */
const MOST_HATCHING_TICKS = 200;

/** Nothing if the pack has no Deep Delve cave that can be won. */
export function gameSetOf(pack: { levels: readonly PackLevel[]; lives?: Lives }): GameSet | undefined {
  const caves = pack.levels.filter((level): level is SetCave => level.rules === 'boulder' && canBeWon(level));
  return caves.length > 0 ? { caves, lives: pack.lives ?? DEFAULT_LIVES } : undefined;
}

export function hasDifficulties({ caves }: GameSet): boolean {
  return caves.some(({ cave }) => differsByDifficulty(cave));
}

export function isIntermission({ cave }: SetCave): boolean {
  return cave.settings.intermission === true;
}

export function caveAt({ caves }: GameSet, { cave }: Standing): SetCave {
  return caves.find(({ number }) => number >= cave) ?? caves[0];
}

export function firstStanding(set: GameSet, difficulty: number): Standing {
  return beginning(set, { cave: 0, round: 1, difficulty, lives: set.lives.atStart, score: 0, cavesWon: 0 });
}

/** With the points of a try, and the lives that they bring. A try whose points come to less than nothing adds none. */
export function withPoints(set: GameSet, standing: Standing, points: number): Standing {
  const score = Math.min(MOST_SCORE, standing.score + Math.max(0, points));
  const { bonusEvery } = set.lives;
  const earned = bonusEvery > 0 ? Math.floor(score / bonusEvery) - Math.floor(standing.score / bonusEvery) : 0;
  return withMoreLives(set, { ...standing, score }, earned);
}

export function afterWin(set: GameSet, standing: Standing, points: number): Standing {
  const won = { ...withPoints(set, standing, points), cavesWon: standing.cavesWon + 1 };
  return goingOn(set, withBonusLife(set, won, 'onWinning'));
}

export function afterLoss(set: GameSet, standing: Standing, points: number): Standing {
  const lost = withPoints(set, standing, points);
  return isIntermission(caveAt(set, standing)) ? goingOn(set, lost) : { ...lost, lives: lost.lives - 1 };
}

function goingOn(set: GameSet, standing: Standing): Standing {
  const next = caveAfter(set, caveAt(set, standing).number, standing.difficulty);
  if (next) return entering(set, standing, next);
  const difficulty = Math.min(DIFFICULTIES.length, standing.difficulty + Number(hasDifficulties(set)));
  return beginning(set, { ...standing, round: standing.round + 1, difficulty });
}

function beginning(set: GameSet, standing: Standing): Standing {
  return entering(set, standing, caveAfter(set, 0, standing.difficulty) ?? set.caves[0]);
}

function caveAfter({ caves }: GameSet, number: number, difficulty: number): SetCave | undefined {
  // A random board counts as fair if either of two deals is.
  const isFair = (cave: SetCave): boolean => [0, 1].some((seed) => !isLostAtOnce(cave, difficulty, seed));
  return caves.find((cave) => cave.number > number && isFair(cave));
}

/** Some sets have a picture whose hero is lost before he can move. It would take every life. */
function isLostAtOnce(cave: SetCave, difficulty: number, freshSeed: number): boolean {
  let position = startOf(cave, engineOf(cave).deal?.(cave, difficulty, freshSeed));
  while (position.isHatching && position.tick < MOST_HATCHING_TICKS) position = position.after('.');
  return position.outcome === 'lost';
}

function entering(set: GameSet, standing: Standing, { number }: SetCave): Standing {
  return withBonusLife(set, { ...standing, cave: number }, 'onEntering');
}

function withBonusLife(set: GameSet, standing: Standing, when: 'onEntering' | 'onWinning'): Standing {
  const cave = caveAt(set, standing);
  return withMoreLives(set, standing, Number(isIntermission(cave) && (cave.bonusLives ?? DEFAULT_BONUS_LIVES)[when]));
}

/** It takes none away from a saved game whose set has since been given a lower limit. */
function withMoreLives({ lives: { most } }: GameSet, standing: Standing, count: number): Standing {
  return { ...standing, lives: Math.max(standing.lives, Math.min(most, standing.lives + count)) };
}
